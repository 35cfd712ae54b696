import type { Vec3 } from '../math/vector.ts';
import type { JsonObject, Solid } from '../solids/solid.ts';
import type { Lighting } from './lighting.ts';
import type { Material } from './materials.ts';
import type { Player } from './players.ts';
import type { Timeline } from './timeline/timeline.ts';

export interface Group {
  readonly id: string;
  readonly name?: string;
  readonly parent?: string;
  /** In world space: the point about which it turns as a whole. */
  readonly pivot: Vec3;
  readonly properties?: JsonObject;
}

export interface Prefab {
  readonly id: string;
  readonly name?: string;
  readonly properties?: JsonObject;
  /** Its solids, markers and placements of other prefabs, in its own space. */
  readonly records: readonly Solid[];
}

/** A camera to come back to. */
export interface Bookmark {
  readonly id: string;
  readonly name?: string;
  readonly eye: Vec3;
  readonly target: Vec3;
  readonly fov: number;
  /** Makes it orthographic: the metres from the bottom of the picture to its top. */
  readonly span?: number;
}

/** All of a level but its solids and markers. */
export interface LevelSettings {
  /** Where a text editor finds the JSON Schema. */
  readonly $schema?: string;
  readonly name?: string;
  readonly player: Player;
  readonly lighting: Lighting;
  readonly materials: readonly Material[];
  readonly groups: readonly Group[];
  readonly prefabs: readonly Prefab[];
  readonly bookmarks: readonly Bookmark[];
  readonly timeline: Timeline;
  readonly properties?: JsonObject;
}

/** No `before` is an addition, and no `after` a removal. */
export interface SolidChange {
  readonly slot: number;
  readonly before: Solid | undefined;
  readonly after: Solid | undefined;
}

/** What an edit did. Each slot appears at most once. */
export interface Change {
  readonly solids: readonly SolidChange[];
  readonly settings?: { readonly before: LevelSettings; readonly after: LevelSettings };
}

export const isEmpty = (change: Change): boolean => change.solids.length === 0 && !change.settings;

export const inverseOf = ({ solids, settings }: Change): Change => ({
  solids: solids.map(({ slot, before, after }) => ({ slot, before: after, after: before })),
  settings: settings && { before: settings.after, after: settings.before },
});
