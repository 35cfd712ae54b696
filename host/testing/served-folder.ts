import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Call } from '../../shared/host/calls.ts';
import { createDispatch } from '../dispatch.ts';
import { fileCalls } from '../files/file-calls.ts';
import { folderCalls } from '../files/folder-calls.ts';
import { LevelFiles } from '../files/level-files.ts';
import { confinedTo } from '../files/scope.ts';
import { encode, valueOf } from './results.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** The browser host's calls, without HTTP. Names in `contents` start from the served folder, and may leave it. */
export function servedFolder(contents: Record<string, string | Uint8Array> = {}) {
  const inside = Object.entries({ '.keep': '', ...contents }).map(([name, text]) => [
    join('served', name),
    text,
  ]);
  const root = temporaryFolder(Object.fromEntries(inside));
  const folder = join(root, 'served');
  const files = new LevelFiles(confinedTo(folder), join(root, 'data'));
  const dispatch = createDispatch({ ...fileCalls(files, null), ...folderCalls(files) });
  const call = dispatch as Call;
  return {
    dispatch,
    call,
    at: (name: string) => join(folder, name),
    onDisk: (name: string) => readFileSync(join(folder, name), 'utf8'),
    async open(path: string) {
      const { handle } = valueOf(await call('chooseLevel', { path }));
      valueOf(await call('read', { handle }));
      return handle;
    },
    save: (handle: string, text: string, overwrite = false) =>
      call('save', { handle, overwrite, bytes: encode(text) }),
  };
}
