import { keyOfCut } from '../../carving/face-names.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { groupKey } from '../groups/group-key.ts';
import { wholeGroupIds } from '../groups/units.ts';
import { isSame } from '../json/same.ts';
import { show, type JsonPath } from '../problem.ts';
import { PART_MARK } from '../value-types.ts';
import { bindTracks } from './bound-track.ts';
import { isPose, numberAt, propertyAt, rebased } from './follow-paths.ts';
import { draftTracksOf, fittedTracksOf, hasTracks, setTracks } from './targets.ts';
import type { Track } from './timeline.ts';

/** Where a cut is in the record of the file that holds it. None for a part of a prefab, or what has gone. */
export function stepsToPart(root: Solid, id: string): JsonPath | undefined {
  const steps: (string | number)[] = [];
  let { cuts } = root;
  for (const key of id.split(PART_MARK).slice(1)) {
    const index = cuts?.findIndex((cut, at) => keyOfCut(cut, at) === key) ?? -1;
    if (index < 0) return undefined;
    steps.push('cuts', index);
    ({ cuts } = cuts![index]);
  }
  return steps;
}

/** Gives a copy, which is in the draft, the tracks of its original. */
export function copyTracks(draft: Draft, original: Solid, copyId: string): void {
  if (!hasTracks(draft)) return;
  const [rootId] = original.id.split(PART_MARK);
  if (draftTracksOf(draft, rootId).length === 0) return;
  if (original.owner === undefined)
    return setTracks(draft, copyId, fittedTracksOf(draft, rootId, original), original);

  const root = draft.get(rootId)!;
  const [from, to] = [original.id, copyId].map((id) => stepsToPart(root, id));
  if (!from || !to) return;
  const kept = fittedTracksOf(draft, rootId, root);
  const copies = bindTracks(root, kept)
    .filter(({ steps }) => isSame(steps.slice(0, from.length), from))
    .map(({ track, value, steps: old }): Track => {
      const steps = [...to, ...old.slice(from.length)];
      const keys = isPose(steps) ? rebased(track.keys, value, numberAt(root, steps)) : track.keys;
      return { ...track, property: propertyAt(root, steps), keys };
    });
  setTracks(draft, rootId, [...kept, ...copies]);
}

export function copyGroupTracks(draft: Draft, id: string, copyId: string): void {
  const tracks = draftTracksOf(draft, groupKey(id));
  if (tracks.length > 0) setTracks(draft, groupKey(copyId), tracks);
}

/** `reason` completes "…, as". */
export function tellOfLostTracks(draft: Draft, lost: readonly Track[], reason: string): void {
  if (lost.length === 0) return;
  const [{ solid, group, property }] = lost;
  const title = solid === undefined ? draft.startGroups.get(group!)?.name : draft.startOf(solid)?.name;
  const first = `The track ${show(property)} of ${show(title ?? solid ?? group)}`;
  const subject = lost.length > 1 ? `${first} and ${lost.length - 1} more were` : `${first} was`;
  draft.remarks.push(`${subject} removed, as ${reason}.`);
}

/** For what lives on in a form that cannot have tracks. Unlike a deletion, that must be told. */
export function dropTracks(draft: Draft, targets: readonly string[], reason: string): void {
  if (!hasTracks(draft)) return;
  const tracked = targets.filter((target) => draftTracksOf(draft, target).length > 0);
  const lost = tracked.flatMap((target) => draftTracksOf(draft, target));
  for (const target of tracked) setTracks(draft, target, []);
  tellOfLostTracks(draft, lost, reason);
}

/** The records, and the groups that go when they do. */
export const targetsIn = (draft: Draft, records: readonly Solid[], staying?: string): string[] => [
  ...records.map(({ id }) => id),
  ...Array.from(wholeGroupIds(draft.startGroups, records, staying), groupKey),
];
