import { followCarving } from './carving-follow-ups.ts';
import type { LevelDocument } from './document.ts';
import type { Draft, EachEdited } from './draft.ts';
import { dropStrayFaces } from './faces.ts';
import { carryPivots, dropEmptiedGroups } from './groups/group-follow-ups.ts';
import { keyAtPlayhead } from './timeline/keying.ts';
import { followTracks } from './timeline/track-follow-ups.ts';
import { refuseUnworkable } from './workload.ts';

/** Runs after every edit, as part of it. `document` is still as the previous update of a drag left it. */
export type FollowUp = (draft: Draft, eachEdited: EachEdited, document: LevelDocument) => void;

/** What must hold whichever tool, field or script made the edit. */
export const FOLLOW_UPS: readonly FollowUp[] = [
  keyAtPlayhead,
  refuseUnworkable,
  followCarving,
  carryPivots,
  dropEmptiedGroups,
  dropStrayFaces,
  followTracks,
];
