import { sep } from 'node:path';
import { z } from 'zod';
import type { FileCalls } from '../../shared/host/calls.ts';
import { bytesArgument, levelArgument, noArguments, pathArgument, type Handlers } from '../dispatch.ts';
import { readAsset, writeSidecar } from './assets.ts';
import type { LevelFiles } from './level-files.ts';
import { packedArguments, unpack } from './packed-files.ts';

/** The file service that both hosts mount. */
export function fileCalls(files: LevelFiles, initialPath: string | null): Handlers<FileCalls> {
  return {
    initialFile: {
      args: noArguments,
      run: () => (initialPath === null ? null : files.choose(initialPath)),
    },
    read: {
      args: z.object({ handle: z.string() }),
      run: ({ handle }) => files.read(handle),
    },
    save: {
      args: z.object({ handle: z.string(), overwrite: z.boolean(), bytes: bytesArgument }),
      run: ({ handle, bytes, overwrite }) => files.save(handle, bytes, overwrite).then(() => null),
    },
    checkFile: {
      args: z.object({ handle: z.string() }),
      run: ({ handle }) => files.check(handle),
    },
    chooseAgain: {
      args: z.object({ handle: z.string() }),
      run: ({ handle }) => files.choose(files.pathOf(handle)),
    },
    recentFiles: {
      args: noArguments,
      run: () => files.recentFiles(),
    },
    chooseRecent: {
      args: z.object({ path: pathArgument }),
      run: ({ path }) => files.chooseRecent(path),
    },
    recallExportTarget: {
      args: z.object({ path: pathArgument }),
      run: ({ path }) => files.exports.recall(path),
    },
    writeExport: {
      args: packedArguments.safeExtend({ handle: z.string() }),
      run: ({ handle, ...packed }) => files.exports.write(handle, unpack(packed)).then(() => null),
    },
    folderOf: {
      args: z.object({ level: levelArgument }),
      run: ({ level }) => files.scope.shownPath(files.folderOf(level)).replaceAll(sep, '/'),
    },
    readAsset: {
      args: z.object({ level: levelArgument, path: pathArgument }),
      run: ({ level, path }) => readAsset(files.scope, files.folderOf(level), path),
    },
    writeSidecar: {
      args: z.object({ level: levelArgument, modelPath: pathArgument, bytes: bytesArgument }),
      run: ({ level, modelPath, bytes }) =>
        writeSidecar(files.scope, files.folderOf(level), modelPath, bytes).then(() => null),
    },
  };
}
