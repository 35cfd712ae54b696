import { basename } from 'node:path';
import { z } from 'zod';
import type { FolderCalls } from '../../shared/host/calls.ts';
import { isLevelName, isMapName, levelExtension } from '../../shared/host/files.ts';
import { levelArgument, pathArgument, type Handlers } from '../dispatch.ts';
import { Refusal } from '../refusal.ts';
import { resolveRelative, sourceOfAsset } from './assets.ts';
import { withExtension } from './export-files.ts';
import { withLevelExtension, type LevelFiles } from './level-files.ts';
import { listFolder } from './list-folder.ts';
import { packedArguments, unpack } from './packed-files.ts';
import { admit } from './scope.ts';
import { storeAsset } from './store-asset.ts';

/** What the in-page picker needs in place of the desktop's dialogs. */
export function folderCalls(files: LevelFiles): Handlers<FolderCalls> {
  const { scope } = files;
  const locate = (path: string): string => resolveRelative(scope.folder, path);

  /** The page names this path itself, so it may lead to nothing but a level or a map, even through a link. */
  async function locateLevel(path: string): Promise<string> {
    const located = locate(path);
    const real = await admit(scope, located, path);
    const isNamed = isMapName(path) ? isMapName : isLevelName;
    if (isNamed(located) && isNamed(real) && !basename(located).startsWith('.')) return located;
    throw new Refusal('bad-request', `${path} is not a level: those are named like keep${levelExtension}.`);
  }

  return {
    list: {
      args: z.object({ folder: pathArgument }),
      run: ({ folder }) => listFolder(scope, locate(folder)),
    },
    chooseLevel: {
      args: z.object({ path: pathArgument, known: z.string().nullish() }),
      run: async ({ path, known }) => files.choose(await locateLevel(path), known),
    },
    chooseSaveTarget: {
      args: z.object({ path: pathArgument, replace: z.boolean() }),
      run: async ({ path, replace }) =>
        files.chooseSaveTarget(await locateLevel(withLevelExtension(path)), replace),
    },
    chooseExportTarget: {
      args: z.object({ path: pathArgument, extension: pathArgument, replace: z.boolean() }),
      run: ({ path, extension, replace }) =>
        files.exports.choose(locate(withExtension(path, extension)), replace),
    },
    chooseAsset: {
      args: z.object({ level: levelArgument, path: pathArgument }),
      run: ({ level, path }) => sourceOfAsset(scope, files.folderOf(level), locate(path)),
    },
    storeAsset: {
      args: packedArguments.safeExtend({ level: levelArgument }),
      async run({ level, ...packed }) {
        const folder = files.folderOf(level);
        await admit(scope, folder, basename(folder));
        return sourceOfAsset(scope, folder, await storeAsset(folder, unpack(packed)));
      },
    },
  };
}
