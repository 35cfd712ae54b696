import type { Call } from '../../shared/host/calls.ts';
import type { AutosaveAccess } from '../../shared/host/host.ts';
import { success, type HostResult } from '../../shared/host/result.ts';
import { handleOf, textOf } from './file-access.ts';

/** Holds the autosave for as long as the page lives, and writes it. Each host has its own way. */
type Write = (args: { id: string; level: string | null }, text: Blob) => Promise<HostResult<null>>;

export function autosaveAccess(call: Call, write: Write): AutosaveAccess {
  const ownId = crypto.randomUUID();
  return {
    writeAutosave: (level, text) => write({ id: ownId, level: handleOf(level) }, text as Blob),
    removeAutosave: (id = ownId) => call('removeAutosave', { id }),
    listAutosaves: () => call('listAutosaves', {}),
    async readAutosave(id) {
      const file = await call('chooseAutosavedFile', { id });
      if (!file.ok) return file;
      const text = textOf(await call('readAutosave', { id }));
      return text.ok ? success({ file: file.value, text: text.value }) : text;
    },
  };
}
