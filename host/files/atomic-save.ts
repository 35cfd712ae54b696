import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { access, constants, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode, Refusal } from '../refusal.ts';
import { attempting, unlessMissing } from './file-errors.ts';
import { fingerprintOfFile } from './fingerprint.ts';
import { requireRegularFile } from './read-file.ts';
import { resolveLinks } from './resolve-links.ts';

interface SaveOptions {
  /** The fingerprint that a file at the path must have, or null if none may be there. */
  readonly expected?: string | null;
}

/** Afterwards the path holds all of `contents`, or just what it held before. */
export function saveAtomically(
  path: string,
  contents: Uint8Array | string,
  { expected }: SaveOptions = {},
): Promise<void> {
  const name = basename(path);
  return attempting(`save ${name}`, async () => {
    const target = await resolveLinks(path);
    const old = await unlessMissing(stat(target));
    if (old) await requireWritable(target, old, name);
    const sibling = join(dirname(target), `.formwork-${randomUUID()}.tmp`);
    try {
      await writeSibling(sibling, contents, old);
      // Checked last, to leave another writer the least time.
      if (expected !== undefined) await requireUnchanged(target, expected, name);
      await renameWhenFree(sibling, target);
    } catch (error) {
      await rm(sibling, { force: true });
      throw error;
    }
  });
}

/** A rename would replace a read-only file. Version control locks files that way, so root is held to it too. */
async function requireWritable(target: string, old: Stats, name: string): Promise<void> {
  requireRegularFile(old, name);
  if ((old.mode & 0o222) === 0)
    throw new Refusal('not-permitted', `Could not save ${name}: it is read-only.`);
  await access(target, constants.W_OK);
}

async function writeSibling(path: string, contents: Uint8Array | string, old: Stats | null): Promise<void> {
  const file = await open(path, 'wx', old ? 0o600 : 0o666);
  try {
    // Unlike one `write`, this goes on after a short write, and so meets the error.
    await file.writeFile(contents);
    if (old) {
      await file.chown(old.uid, old.gid).catch(allowUnsupported);
      await file.chmod(old.mode).catch(allowUnsupported);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Only root may give a file away, and some disks have no owners or modes. */
function allowUnsupported(error: unknown): void {
  if (!['EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error) ?? '')) throw error;
}

/** A file that has gone is not a change: writing it again loses nobody's work. */
async function requireUnchanged(target: string, expected: string | null, name: string): Promise<void> {
  const found = await unlessMissing(fingerprintOfFile(target));
  if (found === null || found === expected) return;
  throw new Refusal('changed-on-disk', `${name} has been changed on disk since Formwork read it.`);
}

/** On Windows, virus scanners and indexers hold a new file for a moment. */
async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let waitMilliseconds = 10; ; waitMilliseconds *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      const held =
        process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      if (!held || waitMilliseconds > 2000) throw error;
      await setTimeout(waitMilliseconds);
    }
  }
}
