import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Bytes } from '../../shared/host/calls.ts';

// Contents, not times: `git checkout` touches files that it leaves alike, and some disks keep
// times too coarsely to show a quick edit.

export async function fingerprintOf(bytes: Bytes): Promise<string> {
  return Buffer.from(await crypto.subtle.digest('SHA-256', bytes)).toString('hex');
}

export async function fingerprintOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}
