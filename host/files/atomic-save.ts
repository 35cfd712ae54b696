import type { Stats } from 'node:fs';
import { access, constants, open, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode, Refusal } from '../refusal.ts';
import { attempting, unlessMissing } from './file-errors.ts';
import { fingerprintOfFile, stampOf } from './fingerprint.ts';
import { requireRegularFile } from './read-file.ts';
import { resolveLinks } from './resolve-links.ts';
import { newSiblingIn, removeAbandonedSiblings } from './siblings.ts';

interface SaveOptions {
  /** The fingerprint that a file at the path must have, or null if none may be there. */
  readonly expected?: string | null;
}

interface FileToSave extends SaveOptions {
  readonly path: string;
  readonly contents: Uint8Array | string;
}

/** Afterwards the path holds all of `contents`, or just what it held before. */
export const saveAtomically = (
  path: string,
  contents: Uint8Array | string,
  options: SaveOptions = {},
): Promise<void> => saveTogether([{ path, contents, ...options }]);

/** No file is replaced until all are on the disk in full. The first, which may name the others, goes last. */
export async function saveTogether(files: readonly FileToSave[]): Promise<void> {
  const staged: { file: FileToSave; target: string; sibling: string }[] = [];
  try {
    for (const file of files) {
      const name = basename(file.path);
      await attempting(`save ${name}`, async () => {
        const target = await unlessMissing(resolveLinks(file.path));
        if (target === null)
          throw new Refusal('not-found', `Could not save ${name}: there is no folder ${dirname(file.path)}.`);
        const old = await unlessMissing(stat(target));
        if (old) await requireWritable(target, old, name);
        await removeAbandonedSiblings(dirname(target));
        const sibling = newSiblingIn(dirname(target));
        staged.unshift({ file, target, sibling });
        await writeSibling(sibling, file.contents, old);
      });
    }
    for (const { file, target, sibling } of staged) {
      const name = basename(file.path);
      await attempting(`save ${name}`, async () => {
        // Checked last, to leave another writer the least time.
        if (file.expected !== undefined) await requireUnchanged(target, file.expected, name);
        await renameWhenFree(sibling, target);
      });
    }
  } catch (error) {
    await Promise.allSettled(staged.map(({ sibling }) => rm(sibling, { force: true })));
    throw error;
  }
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
  const stamp = (): Promise<string | null> => unlessMissing(stat(target).then(stampOf));
  const before = await stamp();
  const found = await unlessMissing(fingerprintOfFile(target));
  // Reading a large file takes long enough for another program to replace it.
  if (found === null || (found === expected && (await stamp()) === before)) return;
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
