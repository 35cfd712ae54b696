import type { LevelFile } from '../../shared/host/files.ts';
import { movedPath } from '../../shared/models/source-path.ts';
import { namesFile } from '../../shared/solids/kinds.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';

/** What a record becomes when it goes from one folder to another, so that it still names the same file. */
export const rewriteBetween =
  (from: string, to: string) =>
  (solid: Solid): Solid =>
    namesFile(solid) && from !== to
      ? { ...solid, source: movedPath(solid.source, from, to) ?? solid.source }
      : solid;

/** The same between two level files. Nothing, if they share a folder. `failure` heads any message. */
export async function rewriteForMove(
  from: LevelFile | null,
  to: LevelFile | null,
  hasModels: boolean,
  failure: string,
): Promise<((solid: Solid) => Solid) | undefined> {
  if (from === to) return undefined;
  const [oldFolder, newFolder] = await Promise.all([folderOf(from, failure), folderOf(to, failure)]);
  if (oldFolder === newFolder) return undefined;
  if (hasModels && movedPath('.', oldFolder, newFolder) === undefined) {
    throw new Failure(failure, 'A level must be on the same drive as its models.');
  }
  return rewriteBetween(oldFolder, newFolder);
}

export async function folderOf(level: LevelFile | null, failure: string): Promise<string> {
  const folder = await host.folderOf(level);
  if (!folder.ok) throw new Failure(failure, folder.problem.message);
  return folder.value;
}
