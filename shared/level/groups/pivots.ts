import type { Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { allowedPosition } from '../edits/limits.ts';
import { changeGroups } from './group-edits.ts';
import { wholeGroupIds } from './units.ts';

// The follow-up that carries pivots sees only rigid motions of records that were there before the edit.

type Carry = (pivot: Vec3) => Vec3;

function carry(draft: Draft, ids: ReadonlySet<string>, carried: Carry): void {
  if (ids.size === 0) return;
  changeGroups(draft, (group) =>
    ids.has(group.id) ? { ...group, pivot: allowedPosition(carried(group.pivot)) } : group,
  );
}

/** The groups around these records that this transaction has made by copying. */
export function newGroupIds(draft: Draft, records: readonly Solid[]): Set<string> {
  const ids = new Set<string>();
  if (draft.settings.groups === draft.startSettings.groups) return ids;
  const held = new Set(records.map(({ group }) => group));
  const made = new Map(
    draft.settings.groups.slice(draft.startSettings.groups.length).map((group) => [group.id, group]),
  );
  for (const first of held) {
    for (let group = made.get(first ?? ''); group; group = made.get(group.parent ?? '')) ids.add(group.id);
  }
  return ids;
}

export const carryNewPivots = (draft: Draft, records: readonly Solid[], carried: Carry): void =>
  carry(draft, newGroupIds(draft, records), carried);

export const carryAllPivots = (draft: Draft, records: readonly Solid[], carried: Carry): void =>
  carry(
    draft,
    new Set([...wholeGroupIds(draft.startGroups, records), ...newGroupIds(draft, records)]),
    carried,
  );
