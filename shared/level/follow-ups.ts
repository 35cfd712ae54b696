import type { Solid } from '../solids/solid.ts';
import type { LevelDocument } from './document.ts';
import type { Draft } from './draft.ts';

/** Visits each record that the edit put or removed, as it was when the transaction began and as it is now. */
export type EachEdited = (visit: (before: Solid | undefined, after: Solid | undefined) => void) => void;

/** Runs after every edit, as part of it. `document` is still as the previous update of a drag left it. */
export type FollowUp = (draft: Draft, eachEdited: EachEdited, document: LevelDocument) => void;

/** What must hold whichever tool, field or script made the edit. */
export const FOLLOW_UPS: readonly FollowUp[] = [];
