import { AXES, subtract, type Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft, EachEdited } from '../draft.ts';
import { allowedPosition } from '../edits/limits.ts';
import { shiftedVector } from '../edits/tidy.ts';
import { isSame } from '../json/same.ts';
import { poseInto, poseOutOf } from '../pose.ts';
import { GroupCensus, groupChanges, groupsAround } from './census.ts';
import { changeGroups } from './group-edits.ts';
import { wholeGroupIds } from './units.ts';

/** Members move as one if they take the pivot to within this of one point. Poses are rounded. */
const AGREEMENT_METRES = 1e-4;

type Motion = readonly [before: Solid, after: Solid];

const carried = (point: Vec3, [before, after]: Motion): Vec3 =>
  isSame(before.rotation, after.rotation)
    ? shiftedVector(point, subtract(after.position, before.position))
    : poseOutOf(after, poseInto(before, { position: point, rotation: before.rotation })).position;

/** A group that is moved or turned as one body takes its pivot along, unless the edit has set that itself. */
export function carryPivots(draft: Draft, eachEdited: EachEdited): void {
  if (draft.settings.groups.length === 0) return;
  const moved: Motion[] = [];
  eachEdited((before, after) => {
    if (before?.group !== undefined && before.group === after?.group && isSame(before.size, after.size))
      moved.push([before, after]);
  });
  if (moved.length === 0) return;
  const groups = draft.startGroups;
  const motions = Map.groupBy(moved, ([{ group }]) => group);
  const pivots = new Map<string, Vec3>();
  const records = moved.map(([before]) => before);
  for (const id of wholeGroupIds(groups, records)) {
    const { pivot, parent } = groups.get(id)!;
    const own = motions.get(id) ?? [];
    if (own.length < groups.countIn(id)) continue;
    const [first, ...others] = own.map((motion) => carried(pivot, motion));
    if (others.some((other) => AXES.some((axis) => Math.abs(other[axis] - first[axis]) > AGREEMENT_METRES)))
      continue;
    if (!isSame(first, pivot)) pivots.set(id, allowedPosition(first));
    // To the group around it, a group that moved as one is like one record.
    if (motions.has(parent)) motions.get(parent)!.push(own[0]);
    else motions.set(parent, [own[0]]);
  }
  if (pivots.size === 0) return;
  changeGroups(draft, (group) => {
    const pivot = pivots.get(group.id);
    return pivot && group.pivot === groups.get(group.id)!.pivot ? { ...group, pivot } : group;
  });
}

/** A group goes with the last thing in it. One that was empty in the file stays. */
export function dropEmptiedGroups(draft: Draft, eachEdited: EachEdited): void {
  if (draft.settings.groups.length === 0) return;
  const now = new GroupCensus(draft.startGroups);
  eachEdited((before, after) => now.moveRecord(before?.group, after?.group));
  now.changeGroups(groupChanges(draft.startSettings.groups, draft.settings.groups));
  const emptied = new Set(now.emptied().filter((id) => now.get(id)));
  if (emptied.size === 0) return;
  const goes = (id: string): boolean =>
    now.countIn(id) === 0 && groupsAround(now, id).some((each) => emptied.has(each));
  changeGroups(draft, (group) => (goes(group.id) ? undefined : group));
}
