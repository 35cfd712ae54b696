import type { Call } from './calls.ts';
import type { LevelFile } from './files.ts';
import type { DroppedFile } from './host.ts';
import type { HostResult } from './result.ts';

export const bridgeName = 'formworkBridge';
export const callChannel = 'formwork:call';
export const eventChannel = 'formwork:event';

export type DesktopEvent =
  | { readonly kind: 'command'; readonly id: string }
  | { readonly kind: 'open'; readonly file: LevelFile }
  | { readonly kind: 'save-before-close' };

/** What Electron's preload gives the page. */
export interface DesktopBridge {
  readonly call: Call;
  droppedLevel(file: DroppedFile): Promise<HostResult<LevelFile | null>>;
  droppedAsset(level: string | null, file: DroppedFile): Promise<HostResult<string>>;
  /** Returns the function that stops listening. */
  listen(listener: (event: DesktopEvent) => void): () => void;
}
