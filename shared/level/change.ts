import type { JsonObject, Solid } from '../solids/solid.ts';
import type { Material } from './materials.ts';

/** All of a level but its solids. */
export interface LevelSettings {
  /** Where a text editor finds the JSON Schema. */
  readonly $schema?: string;
  readonly name?: string;
  readonly materials: readonly Material[];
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
