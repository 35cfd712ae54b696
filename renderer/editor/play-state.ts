import { create } from 'zustand';
import type { Vec3 } from '../../shared/math/vector.ts';
import type { PlayEvent } from '../../shared/play/session.ts';

export interface PlayState {
  /** From the press of the key, before Rapier has loaded. */
  readonly isPlaying: boolean;
  readonly isFlying: boolean;
  /** It lasts from one walk to the next. */
  readonly isThirdPerson: boolean;
  readonly events: readonly PlayEvent[];
  /** What the designer should know about this walk. */
  readonly remarks: readonly string[];
  /** The last path walked in the open level. */
  readonly trail: readonly (readonly Vec3[])[];
}

export const usePlay = create<PlayState>(() => ({
  isPlaying: false,
  isFlying: false,
  isThirdPerson: false,
  events: [],
  remarks: [],
  trail: [],
}));

export const isPlaying = (): boolean => usePlay.getState().isPlaying;

export const NO_EDITS_IN_PLAY = 'The level cannot be changed during Play. Press Esc to stop.';
