import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import {
  assetSortOf,
  endsInOneOf,
  EXPORT_EXTENSIONS,
  isLevelName,
  isMapName,
  type FolderEntry,
  type FolderListing,
} from '../../shared/host/files.ts';
import { attempting } from './file-errors.ts';
import { admit, type Scope } from './scope.ts';

const naturalOrder = new Intl.Collator('en', { numeric: true });

/** Lists only what the editor can use: folders, levels, maps, models and images, and none that is hidden. */
export async function listFolder(scope: Scope, folder: string): Promise<FolderListing> {
  const name = basename(folder);
  const real = await admit(scope, folder, name);
  const found = await attempting(`list ${name}`, () => readdir(real, { withFileTypes: true }));
  const entries = await Promise.all(
    found.filter((entry) => !entry.name.startsWith('.')).map((entry) => describe(scope, folder, entry)),
  );
  return {
    name,
    path: scope.shownPath(folder),
    parent: folder === scope.folder ? null : scope.shownPath(dirname(folder)),
    entries: entries.filter((entry) => entry !== null).toSorted(foldersFirst),
  };
}

async function describe(scope: Scope, folder: string, entry: Dirent): Promise<FolderEntry | null> {
  const { name } = entry;
  const path = join(folder, name);
  // A link that is broken or leads out of the folder is left out.
  const target = entry.isSymbolicLink()
    ? await admit(scope, path, name)
        .then(stat)
        .catch(() => null)
    : entry;
  const named = { name, path: scope.shownPath(path) };
  if (target?.isDirectory()) return { ...named, kind: 'folder' };
  if (!target?.isFile()) return null;
  if (isLevelName(name)) return { ...named, kind: 'level' };
  if (isMapName(name)) return { ...named, kind: 'map' };
  const kind = assetSortOf(name) ?? (endsInOneOf(name, EXPORT_EXTENSIONS) && 'export');
  return kind ? { ...named, kind } : null;
}

function foldersFirst(a: FolderEntry, b: FolderEntry): number {
  return Number(b.kind === 'folder') - Number(a.kind === 'folder') || naturalOrder.compare(a.name, b.name);
}
