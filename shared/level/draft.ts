import type { Solid } from '../solids/solid.ts';
import type { LevelSettings } from './change.ts';
import type { GroupLookup } from './groups/census.ts';
import type { Pose } from './pose.ts';
import type { Track } from './timeline/timeline.ts';

/** Where the user is working: in a group, in a placement (`owner`), or with neither at the top level. */
export interface Scope {
  readonly group?: string;
  readonly owner?: string;
}

/** What an edit does to the timeline, which a follow-up then writes into the settings. */
interface Animation {
  /** By target: all of its tracks, and the record that they fit. */
  readonly changed: Map<string, { readonly rest: Pose; readonly tracks: readonly Track[] }>;
  /** The time at which changes to animated numbers become keys. Without one, they change the level at rest. */
  playhead?: number;
  /** The ids of the records that were put as they are at the playhead. */
  readonly posed: Set<string>;
}

/**
 * A working copy of the level. Records put into it must be valid. Cuts and the parts of a placed prefab
 * are got and put like any solid, in world space, and land in the record that owns them.
 */
export interface Draft {
  settings: LevelSettings;
  /** These three are as they were when the transaction began. */
  readonly startSettings: LevelSettings;
  readonly startGroups: GroupLookup;
  readonly scope: Scope;
  /** What the user should be told once the edit is made, as it did more than was asked. */
  readonly remarks: string[];
  readonly animation: Animation;
  get(id: string): Solid | undefined;
  /** A record of the file as it was when the transaction began. */
  startOf(id: string): Solid | undefined;
  /** Adds the solid, or replaces the one with its id. */
  put(solid: Solid): void;
  remove(id: string): void;
  /** An id that is not in use, such as `block-7`, or one for a part of `owner`. The same at every update. */
  newId(prefix: string, owner?: string): string;
  newGroupId(): string;
}

export type Edit = (draft: Draft) => void;

/** Visits each record that the edit put or removed, as it was when the transaction began and as it is now. */
export type EachEdited = (visit: (before: Solid | undefined, after: Solid | undefined) => void) => void;

/** The fields that put a new record into the group or the prefab that the user is working in. */
export const newPlace = (draft: Draft, prefix: string): Pick<Solid, 'id' | 'group' | 'owner'> => ({
  ...draft.scope,
  id: draft.newId(prefix, draft.scope.owner),
});
