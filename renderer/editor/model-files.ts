import type { LevelFile } from '../../shared/host/files.ts';
import type { ModelFiles } from '../../shared/models/model-source.ts';
import { host } from './host.ts';

/** `level` is asked each time, since Save As moves it. */
export const modelFilesBeside = (level: () => LevelFile | null): ModelFiles => ({
  read: (path) => host.readAsset(level(), path),
  writeSidecar: (modelPath, bytes) => host.writeSidecar(level(), modelPath, bytes),
});
