import type { LevelFile } from '../../shared/host/files.ts';
import { movedPath } from '../../shared/models/source-path.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';

/**
 * What a record becomes when its level is saved elsewhere, so that it still places the same model.
 * Nothing, if the folder stays the same.
 */
export async function rewriteForMove(
  from: LevelFile | null,
  to: LevelFile,
  hasModels: boolean,
): Promise<((solid: Solid) => Solid) | undefined> {
  if (from === to) return undefined;
  const [oldFolder, newFolder] = await Promise.all([from, to].map(folderOf));
  if (oldFolder === newFolder) return undefined;
  if (hasModels && movedPath('.', oldFolder, newFolder) === undefined) {
    throw new Failure('The level was not saved', 'A level must be on the same drive as its models.');
  }
  return (solid) =>
    isMesh(solid)
      ? { ...solid, source: movedPath(solid.source, oldFolder, newFolder) ?? solid.source }
      : solid;
}

async function folderOf(level: LevelFile | null): Promise<string> {
  const folder = await host.folderOf(level);
  if (!folder.ok) throw new Failure('The level was not saved', folder.problem.message);
  return folder.value;
}
