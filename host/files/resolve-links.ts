import { lstat, readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { unlessMissing } from './file-errors.ts';

/** Like `realpath`, but also for a file that is not there yet, and for a link to one. */
export async function resolveLinks(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path));
  if (real !== null) return real;
  const folder = await realpath(dirname(path));
  const isLink = (await unlessMissing(lstat(path)))?.isSymbolicLink();
  if (!isLink) return join(folder, basename(path));
  // Joined as text, since `resolve` would cancel `link/..` and could so make a loop that is not there.
  const target = await readlink(path);
  return resolveLinks(isAbsolute(target) ? target : folder + sep + target);
}
