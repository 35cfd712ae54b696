import type { Group } from '../../shared/level/change.ts';
import { allowedPosition, EditRefused } from '../../shared/level/edits/limits.ts';
import { snapTo } from '../../shared/level/edits/tidy.ts';
import { GROUP_TYPE } from '../../shared/level/format/level.ts';
import { changeGroups, groupUnits, regroup, ungroup } from '../../shared/level/groups/group-edits.ts';
import { groupsAround } from '../../shared/level/groups/census.ts';
import { groupIdOf } from '../../shared/level/groups/tree-keys.ts';
import type { Units, WholeGroup } from '../../shared/level/groups/units.ts';
import { describeProblem, show } from '../../shared/level/problem.ts';
import { copyOf } from '../../shared/level/read-solid.ts';
import { reachOf } from '../../shared/math/bounds.ts';
import { perAxis, type Vec3 } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from './open-level.ts';
import { scope } from './scope-state.ts';
import { selectedUnits } from './selected-units.ts';
import { labelOfChange, updateSolid, type Fields } from './solid-edits.ts';
import { useToolSettings } from './tool-settings.ts';

// Each of these is one undo step, and throws what to tell the user if it is refused.

/** The grid point nearest to the middle of the records' underside. */
function pivotUnder(records: readonly Solid[]): Vec3 {
  const boxes = records.map((record) => openLevel().world.boxOf(record));
  return perAxis((axis) => {
    const least = boxes.reduce((low, box) => Math.min(low, box.centre[axis] - reachOf(box, axis)), Infinity);
    const most = boxes.reduce(
      (high, box) => Math.max(high, box.centre[axis] + reachOf(box, axis)),
      -Infinity,
    );
    return snapTo(axis === 1 ? least : (least + most) / 2, useToolSettings.getState().gridMetres);
  });
}

export function wholeGroup(id: string): WholeGroup {
  const { groups } = openLevel().document;
  const group = groups.get(id);
  if (!group) throw new Error(`No group has the id ${show(id)}.`);
  return { group, records: groups.recordsIn(id) };
}

/** With `fields`, spelt as in a file, checked as a file is. */
function revised(group: Group, fields: Fields): Group {
  const value = { ...group, ...fields };
  const fault = GROUP_TYPE.check(value, 'group');
  if (fault) throw new Error(describeProblem({ cause: fault.cause, fix: fault.fix }));
  return GROUP_TYPE.read(copyOf(value)) as unknown as Group;
}

/** Returns the new group's id. */
export function makeGroup(units: Units, fields: Fields = {}): string {
  const records = [...units.groups.flatMap((whole) => whole.records), ...units.loose];
  if (records.length === 0) throw new EditRefused('A group needs something in it.');
  const { name, pivot, properties } = revised({ id: 'new', pivot: pivotUnder(records) }, fields);
  let id = '';
  openLevel().history.transact('Group', (draft) => {
    id = groupUnits(draft, units, { name, pivot: allowedPosition(pivot), properties });
  });
  return id;
}

export function dissolveGroups(groups: Units['groups']): void {
  openLevel().history.transact('Ungroup', (draft) => ungroup(draft, groups));
}

/** A field set to undefined goes back to its default. */
export function updateGroup(id: string, fields: Fields): void {
  const whole = wholeGroup(id);
  const group = revised(whole.group, fields);
  if (group.parent !== undefined) wholeGroup(group.parent);
  openLevel().history.transact(labelOfChange(fields), (draft) => {
    if (group.parent !== whole.group.parent) regroup(draft, { groups: [whole], loose: [] }, group.parent);
    changeGroups(draft, (each) => (each.id === id ? group : each));
  });
}

export function renameAt(key: string, text: string): void {
  const id = groupIdOf(key);
  const name = text || undefined;
  if (id === undefined) updateSolid(key, { name });
  else updateGroup(id, { name });
}

export function moveIntoGroup(units: Units, into: string | undefined): void {
  openLevel().history.transact('Regroup', (draft) => regroup(draft, units, into));
}

/** Takes the selection out of the group that has been entered, to the one around that. */
export function moveSelectionOut(): void {
  moveIntoGroup(selectedUnits(), groupsAround(openLevel().document.groups, scope().group)[1]);
}

/** Puts the rest of the selection into the one group that is selected. */
export function joinSelectedGroup(): void {
  const { groups, loose } = selectedUnits();
  moveIntoGroup({ groups: [], loose }, groups[0].group.id);
}
