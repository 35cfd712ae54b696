import type { DesktopBridge } from '../../shared/host/bridge.ts';
import { textActions } from '../../shared/host/calls.ts';
import { droppedAssetOf } from '../../shared/host/files.ts';
import type { Host } from '../../shared/host/host.ts';
import { success } from '../../shared/host/result.ts';
import { autosaveAccess } from './autosave-access.ts';
import { droppedText } from './dropped-files.ts';
import { fileAccess, handleOf } from './file-access.ts';

export function desktopHost(bridge: DesktopBridge): Host {
  const { call } = bridge;
  const files = fileAccess(call);
  return {
    kind: 'desktop',
    ...files,
    ...autosaveAccess(call, async (args, text) => {
      await call('holdAutosave', { id: args.id });
      return call('writeAutosave', { ...args, bytes: new Uint8Array(await text.arrayBuffer()) });
    }),
    picker: {
      kind: 'dialogs',
      chooseLevel: (current) => call('showOpenDialog', { level: handleOf(current) }),
      chooseSaveTarget: (current, suggestedName) =>
        call('showSaveDialog', { level: handleOf(current), suggestedName }),
      chooseExportTarget: (current, suggestedName, { title, extension }) =>
        call('showExportDialog', { level: handleOf(current), suggestedName, title, extension }),
      chooseAsset: (level, sort) => call('showAssetDialog', { level: handleOf(level), sort }),
    },
    async readDropped(dropped) {
      const file = await bridge.droppedLevel(dropped);
      if (!file.ok) return file;
      const text = await (file.value ? files.read(file.value) : droppedText(dropped));
      return text.ok ? success({ file: file.value, text: text.value }) : text;
    },
    async adoptDroppedAsset(level, dropped) {
      const model = droppedAssetOf(dropped);
      return model.ok ? bridge.droppedAsset(handleOf(level), model.value) : model;
    },
    setDocument: (state) => void call('setDocument', state),
    setMenu: (menus) => void call('setMenu', { menus }),
    quit: () => void call('quit', {}),
    onCommand: (listener) =>
      bridge.listen((event) => {
        if (event.kind !== 'command') return;
        const id = event.id === 'edit.pasteInPlace' ? 'edit.paste' : event.id;
        const action = textActions.find((name) => id === `edit.${name}`);
        if (action && isTyping()) void call('editText', { action });
        else listener(event.id);
      }),
    onOpenRequest(listener) {
      const stop = bridge.listen((event) => {
        if (event.kind === 'open') listener(event.file);
      });
      void call('listenForOpenRequests', {});
      return stop;
    },
    onSaveBeforeClose: (save) =>
      bridge.listen(async (event) => {
        if (event.kind !== 'save-before-close') return;
        let saved = false;
        try {
          saved = await save();
        } finally {
          void call('finishSaveBeforeClose', { saved });
        }
      }),
  };
}

function isTyping(): boolean {
  return document.activeElement?.matches(':read-write') ?? false;
}
