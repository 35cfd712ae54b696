import type { Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Group } from '../change.ts';
import type { Draft } from '../draft.ts';
import { allowedPosition, EditRefused } from '../edits/limits.ts';
import { DEEPEST_NESTING } from '../read-settings.ts';
import { copyGroupTracks, dropTracks } from '../timeline/carry-tracks.ts';
import { groupsAround } from './census.ts';
import { groupKey } from './group-key.ts';
import { wholeGroupIds, type Units } from './units.ts';

/** Gives each group what `change` returns, in its place in the list. Undefined removes it. */
export function changeGroups(draft: Draft, change: (group: Group) => Group | undefined): void {
  const groups: Group[] = [];
  for (const group of draft.settings.groups) {
    const changed = change(group);
    if (changed) groups.push(changed);
  }
  draft.settings = { ...draft.settings, groups };
}

function addGroups(draft: Draft, groups: readonly Group[]): void {
  draft.settings = { ...draft.settings, groups: draft.settings.groups.concat(groups) };
}

const parentsOf = ({ groups, loose }: Units): Set<string | undefined> =>
  new Set([...groups.map(({ group }) => group.parent), ...loose.map(({ group }) => group)]);

/** Makes a group of the units, in the innermost group that holds them all. Returns its id. */
export function groupUnits(draft: Draft, units: Units, fields: Omit<Group, 'id' | 'parent'>): string {
  const [first = [], ...others] = [...parentsOf(units)].map((id) => groupsAround(draft.startGroups, id));
  const parent = first.find((id) => others.every((around) => around.includes(id)));
  const id = draft.newGroupId();
  addGroups(draft, [{ ...fields, id, parent }]);
  moveUnits(draft, units, id, groupsAround(draft.startGroups, parent).length + 1);
  return id;
}

/** Moves the units into a group, or with none to the top level. */
export function regroup(draft: Draft, units: Units, into: string | undefined): void {
  const around = groupsAround(draft.startGroups, into);
  if (units.groups.some(({ group }) => around.includes(group.id)))
    throw new EditRefused('A group cannot go inside itself.');
  moveUnits(draft, units, into, around.length);
}

/** How many levels of groups the wholes make. The innermost ones hold a record, or nothing at all. */
function heightOf(
  { settings, startGroups }: Draft,
  wholes: Units['groups'],
  ids: ReadonlySet<string>,
): number {
  if (wholes.length === 0) return 0;
  const innermost = new Set(wholes.flatMap(({ records }) => records.map(({ group }) => group)));
  for (const { id } of settings.groups) if (startGroups.countIn(id) === 0) innermost.add(id);
  const levelsTo = (id: string | undefined): number =>
    groupsAround(startGroups, id).findIndex((each) => ids.has(each)) + 1;
  return innermost.values().reduce((most, id) => Math.max(most, levelsTo(id)), 0);
}

function moveUnits(draft: Draft, { groups, loose }: Units, into: string | undefined, depth: number): void {
  if (loose.some(({ owner }) => owner !== undefined))
    throw new EditRefused('A cut or a part of a prefab cannot be in a group of its own.');
  const moved = new Set(groups.map(({ group }) => group.id));
  if (depth + heightOf(draft, groups, moved) > DEEPEST_NESTING)
    throw new EditRefused(`Groups can be nested at most ${DEEPEST_NESTING} deep.`);
  for (const record of loose) draft.put({ ...record, group: into });
  if (moved.size > 0)
    changeGroups(draft, (group) => (moved.has(group.id) ? { ...group, parent: into } : group));
}

/** Dissolves groups, none of which is inside another. What each held goes to the group around it. */
export function ungroup(draft: Draft, groups: Units['groups']): void {
  dropTracks(
    draft,
    groups.map(({ group }) => groupKey(group.id)),
    'the group is gone',
  );
  const parents = new Map<string | undefined, string | undefined>();
  for (const { group, records } of groups) {
    parents.set(group.id, group.parent);
    for (const record of records)
      if (record.group === group.id) draft.put({ ...record, group: group.parent });
  }
  changeGroups(draft, (group) => {
    if (parents.has(group.id)) return undefined;
    return parents.has(group.parent) ? { ...group, parent: parents.get(group.parent) } : group;
  });
}

/**
 * For an edit that copies `originals`: copies each group that is whole among them, with its pivot where
 * `pivotOf` puts it. Returns what gives the `group` for the copy of a record.
 */
export function copyGroups(
  draft: Draft,
  originals: readonly Solid[],
  pivotOf: (pivot: Vec3) => Vec3,
): (original: Solid) => string | undefined {
  const whole = wholeGroupIds(draft.startGroups, originals, draft.scope.group);
  const ids = new Map<string | undefined, string>(Array.from(whole, (id) => [id, draft.newGroupId()]));
  const copies = Array.from(whole, (id): Group => {
    const group = draft.startGroups.get(id)!;
    const parent = ids.get(group.parent) ?? group.parent;
    return { ...group, id: ids.get(id)!, parent, pivot: allowedPosition(pivotOf(group.pivot)) };
  });
  if (copies.length > 0) addGroups(draft, copies);
  for (const id of whole) copyGroupTracks(draft, id, ids.get(id)!);
  return ({ group }) => ids.get(group) ?? group;
}
