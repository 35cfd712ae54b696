import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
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

/** Changes with every write, unless two fall within one tick of the disk's clock. */
export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string =>
  `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** The coarsest tick, which is FAT's. */
const tickMilliseconds = 2000;

/** Fingerprints one file over and over, and reads it only if it may have changed. */
export class FingerprintWatch {
  #last: { stamp: string; changedBy: number; readAt: number; fingerprint: string } | undefined;

  /** Null for what is not a file. */
  async of(path: string): Promise<string | null> {
    const stats = await stat(path);
    if (!stats.isFile()) return null;
    const [stamp, now] = [stampOf(stats), Date.now()];
    const last = this.#last?.stamp === stamp ? this.#last : undefined;
    if (last && last.readAt - last.changedBy > tickMilliseconds) return last.fingerprint;
    const fingerprint = await fingerprintOfFile(path);
    this.#last = {
      stamp,
      changedBy: last?.changedBy ?? Math.min(stats.ctimeMs, now),
      readAt: now,
      fingerprint,
    };
    return fingerprint;
  }
}
