import type { Host } from '../../shared/host/host.ts';
import { success } from '../../shared/host/result.ts';
import { autosaveAccess } from './autosave-access.ts';
import { droppedBytes, droppedText } from './dropped-files.ts';
import { fileAccess, handleOf } from './file-access.ts';
import { callOverHttp, holdAutosave, post } from './http-call.ts';

export function browserHost(): Host {
  const call = callOverHttp();
  return {
    kind: 'browser',
    ...fileAccess(call),
    ...autosaveAccess(call, async (args, text) => {
      await holdAutosave(args.id);
      return post('writeAutosave', args, text);
    }),
    picker: {
      kind: 'listing',
      list: (folder) => call('list', { folder }),
      chooseLevel: (path, known) => call('chooseLevel', { path, known }),
      chooseSaveTarget: (path, { replace = false } = {}) => call('chooseSaveTarget', { path, replace }),
      chooseExportTarget: (path, extension, replace) =>
        call('chooseExportTarget', { path, extension, replace }),
      chooseAsset: (level, path) => call('chooseAsset', { level: handleOf(level), path }),
    },
    async readDropped(dropped) {
      const text = await droppedText(dropped);
      return text.ok ? success({ file: null, text: text.value }) : text;
    },
    async adoptDroppedAsset(level, dropped) {
      const bytes = await droppedBytes(dropped);
      if (!bytes.ok) return bytes;
      const files = dropped.map(({ name, size }) => ({ name, size }));
      return call('storeAsset', { level: handleOf(level), files, bytes: bytes.value });
    },
    setDocument(state) {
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
