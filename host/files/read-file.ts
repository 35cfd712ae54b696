import { isUtf8 } from 'node:buffer';
import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { mapTextOf } from '../../shared/formats/map/map-text.ts';
import type { Bytes } from '../../shared/host/calls.ts';
import { isMapName, maxFileBytes, tooLarge } from '../../shared/host/files.ts';
import { Refusal } from '../refusal.ts';
import { attempting } from './file-errors.ts';

/** Keeps out pipes and devices, which may never end. */
export function requireRegularFile(stats: Stats, name: string): void {
  if (stats.isFile()) return;
  throw new Refusal('bad-request', `${name} is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
}

/** `name` is what messages call the file. */
export function readWithinLimit(path: string, name: string): Promise<Bytes> {
  return attempting(`read ${name}`, async () => {
    const stats = await stat(path);
    requireRegularFile(stats, name);
    if (stats.size > maxFileBytes) throw new Refusal('too-large', tooLarge(name).message);
    return readFile(path);
  });
}

/** Decoding any other bytes would replace characters, and the next save would make that final. A map is never saved to, and is recoded. */
export async function readUtf8(path: string, name: string): Promise<Bytes> {
  const bytes = await readWithinLimit(path, name);
  if (isMapName(name) && !isUtf8(bytes)) return new TextEncoder().encode(mapTextOf(bytes));
  if (!isUtf8(bytes)) throw new Refusal('bad-request', `${name} is not UTF-8 text, as a level must be.`);
  return bytes;
}
