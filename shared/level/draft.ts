import type { Solid } from '../solids/solid.ts';
import type { LevelSettings } from './change.ts';

/**
 * A working copy of the level. Records put into it must be valid. Cuts and the parts of a placed prefab
 * are got and put like any solid, in world space, and land in the record that owns them.
 */
export interface Draft {
  settings: LevelSettings;
  get(id: string): Solid | undefined;
  /** Adds the solid, or replaces the one with its id. */
  put(solid: Solid): void;
  remove(id: string): void;
  /** An id that is not in use, such as `block-7`, or one for a part of `owner`. The same at every update. */
  newId(prefix: string, owner?: string): string;
}

export type Edit = (draft: Draft) => void;
