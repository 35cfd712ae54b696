import type { Bytes, Call } from '../../shared/host/calls.ts';
import { maxFileBytes, tooLarge, type LevelFile } from '../../shared/host/files.ts';
import type { AssetAccess, ExportAccess, LevelAccess, PreferenceAccess } from '../../shared/host/host.ts';
import { success, type HostResult } from '../../shared/host/result.ts';

type FileAccess = Omit<
  LevelAccess & AssetAccess & ExportAccess & PreferenceAccess,
  'readDropped' | 'adoptDroppedAsset'
>;

export function handleOf(level: LevelFile | null): string | null {
  return level?.handle ?? null;
}

export function textOf(bytes: HostResult<Bytes>): HostResult<string> {
  return bytes.ok ? success(new TextDecoder().decode(bytes.value)) : bytes;
}

/** The part of the host that is the same over IPC and over HTTP. */
export function fileAccess(call: Call): FileAccess {
  return {
    initialFile: () => call('initialFile', {}),
    read: ({ handle }) => call('read', { handle }).then(textOf),
    async save({ handle, name }, text, { overwrite = false } = {}) {
      const bytes = new TextEncoder().encode(text);
      if (bytes.length > maxFileBytes) return { ok: false, problem: tooLarge(name) };
      return call('save', { handle, overwrite, bytes });
    },
    checkFile: ({ handle }) => call('checkFile', { handle }),
    chooseAgain: ({ handle }) => call('chooseAgain', { handle }),
    recentFiles: () => call('recentFiles', {}),
    chooseRecent: (path) => call('chooseRecent', { path }),
    recallExportTarget: (path) => call('recallExportTarget', { path }),
    async writeExport({ handle, name }, outputs) {
      const blobs = outputs.map(({ contents }) => new Blob([contents]));
      const whole = new Blob(blobs);
      if (whole.size > maxFileBytes) return { ok: false, problem: tooLarge(name) };
      const files = outputs.map((file, at) => ({ name: file.name, size: blobs[at].size }));
      return call('writeExport', { handle, files, bytes: new Uint8Array(await whole.arrayBuffer()) });
    },
    readPreferences: () => call('readPreferences', {}),
    writePreference: (key, value) =>
      call('writePreference', { key, bytes: new TextEncoder().encode(JSON.stringify(value)) }),
    folderOf: (level) => call('folderOf', { level: handleOf(level) }),
    readAsset: (level, path) => call('readAsset', { level: handleOf(level), path }),
    writeSidecar: (level, modelPath, bytes) =>
      call('writeSidecar', { level: handleOf(level), modelPath, bytes }),
  };
}
