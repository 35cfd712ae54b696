import type { Bytes } from '../../shared/host/calls.ts';
import { maxFileBytes, tooLarge } from '../../shared/host/files.ts';
import type { DroppedFile, Host } from '../../shared/host/host.ts';
import { failure, success, type HostResult } from '../../shared/host/result.ts';
import { windowTitle } from '../../shared/host/title.ts';
import { fileAccess, handleOf } from './file-access.ts';
import { callOverHttp } from './http-call.ts';

export function browserHost(): Host {
  const call = callOverHttp();
  return {
    kind: 'browser',
    ...fileAccess(call),
    picker: {
      kind: 'listing',
      list: (folder) => call('list', { folder }),
      chooseLevel: (path) => call('chooseLevel', { path }),
      chooseSaveTarget: (path, { replace = false } = {}) => call('chooseSaveTarget', { path, replace }),
      chooseModel: (level, path) => call('chooseModel', { level: handleOf(level), path }),
    },
    async readDropped(dropped) {
      const bytes = await bytesOf([dropped]);
      return bytes.ok ? success({ file: null, text: new TextDecoder().decode(bytes.value) }) : bytes;
    },
    async adoptDroppedModel(level, dropped) {
      const bytes = await bytesOf(dropped);
      if (!bytes.ok) return bytes;
      const files = dropped.map(({ name, size }) => ({ name, size }));
      return call('storeModel', { level: handleOf(level), files, bytes: bytes.value });
    },
    setDocument(state) {
      document.title = windowTitle(state);
      if (state.dirty) addEventListener('beforeunload', askBeforeLeaving);
      else removeEventListener('beforeunload', askBeforeLeaving);
    },
    // A tab has no native menu, is never asked to open a file, and can only be closed by its user.
    setMenu: ignore,
    quit: ignore,
    onCommand: () => ignore,
    onOpenRequest: () => ignore,
    onSaveBeforeClose: () => ignore,
  };
}

function ignore(): void {}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** The files' contents, one after another. */
async function bytesOf(files: readonly DroppedFile[]): Promise<HostResult<Bytes>> {
  const names = files.map((file) => file.name).join(' with ');
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > maxFileBytes) return { ok: false, problem: tooLarge(names) };
  try {
    const parts = await Promise.all(files.map((file) => file.arrayBuffer()));
    return success(new Uint8Array(await new Blob(parts).arrayBuffer()));
  } catch {
    return failure('failed', `${names} could not be read. Drop files, not a folder.`);
  }
}
