import { groupIdOf, hasKey, parentKeyOf, pathTo, recordsAt } from '../../shared/level/groups/tree-keys.ts';
import { isSame } from '../../shared/level/json/same.ts';
import { outermostId, splitPartId } from '../../shared/level/parts.ts';
import { isPlacement } from '../../shared/solids/prefab.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel, useLevel } from './open-level.ts';
import { scopePath, useScope } from './scope-state.ts';
import { select, selection, useSelection } from './selection.ts';

// A group or a placement is taken as a whole until it is entered. The selection always lies inside
// what has been entered: selecting anything else leaves it.

export function isEnterable(key: string): boolean {
  const record = openLevel().document.get(key);
  return record ? isPlacement(record) : groupIdOf(key) !== undefined;
}

/** The key of what a click on the record takes: the outermost thing around it that has not been entered. */
export function unitOf(record: Solid): string {
  if (record.group === undefined && record.owner === undefined) return record.id;
  const entered = scopePath();
  return pathTo(openLevel().document, record.id).find((key, depth) => key !== entered[depth]) ?? record.id;
}

/** Whether the viewport and Select All may take it. */
export function isSelectable(record: Solid): boolean {
  const { document, world } = openLevel();
  const slot = document.slotOf(record.id);
  return !record.locked && !record.hidden && (slot === undefined || world.shows(slot));
}

export const selectableAt = (key: string): Solid[] =>
  recordsAt(openLevel().document, key).filter(isSelectable);

/** Whether the record is selected, by itself or with what it is a part of. */
export function isHeld(id: string | undefined, ids = selection()): boolean {
  return id !== undefined && (ids.has(id) || isHeld(splitPartId(id)?.owner, ids));
}

/** A part is left out beside its owner, or a move of both would move it twice. */
export function selectWithoutOwnParts(ids: Iterable<string>): void {
  const all = new Set(ids);
  select(all.values().filter((id) => !isHeld(splitPartId(id)?.owner, all)));
}

/** What is around all of the keys, among `path`. */
function sharedPath(path: readonly string[], keys: Iterable<string>): readonly string[] {
  const { document } = openLevel();
  const seen = new Set<string | undefined>();
  let shared = path;
  for (const key of keys) {
    if (shared.length === 0) break;
    const parent = parentKeyOf(document, key);
    if (seen.has(parent)) continue;
    seen.add(parent);
    const around = pathTo(document, parent);
    shared = shared.filter((each, depth) => each === around[depth]);
  }
  return shared;
}

const containersOf = (key: string): string[] =>
  pathTo(openLevel().document, key).slice(0, -1).filter(isEnterable);

function setPath(path: readonly string[]): void {
  if (!isSame(path, scopePath())) useScope.setState({ path });
}

/** Enters what holds these nodes, and no more. */
export function enterAround(keys: readonly string[]): void {
  setPath(keys.length > 0 ? sharedPath(containersOf(keys[0]), keys) : []);
}

/** Selects what a click would at this node, and enters what holds it. */
function selectUnit(key: string): void {
  select(selectableAt(key).map(({ id }) => id));
  enterAround([key]);
}

export function enter(key: string): void {
  select([]);
  setPath(pathTo(openLevel().document, key));
}

/** Keeps that many of the things entered, and selects the outermost of those that are left. */
export function leaveTo(depth: number): void {
  const left = scopePath().at(depth);
  if (left !== undefined) selectUnit(left);
}

/** All that can be selected in what has been entered. */
export function selectAll(): void {
  const { document, world } = openLevel();
  const key = scopePath().at(-1);
  const placement = key === undefined ? undefined : document.get(key);
  const ids = new Set<string>();
  const take = (slot: number): void => {
    const record = document.at(slot);
    if (record && record.owner === key && !record.locked && world.shows(slot)) ids.add(record.id);
  };
  if (key === undefined) for (let slot = 0; slot < document.slotCount; slot++) take(slot);
  else if (placement) document.partSlotsOf(placement).forEach(take);
  else for (const { id } of selectableAt(key)) ids.add(id);
  useSelection.setState({ ids });
}

/** Leaves what is gone or does not hold the selection. Selected parts enter their placement, so that it shows. */
function fitScope(): void {
  const { document } = openLevel();
  const [first] = selection();
  const placement =
    first !== undefined && first !== outermostId(first) ? containersOf(first).at(-1) : undefined;
  const innermost =
    placement !== undefined && groupIdOf(placement) === undefined
      ? placement
      : scopePath().findLast((key) => hasKey(document, key));
  setPath(sharedPath(pathTo(document, innermost), selection()));
}

let groupsRevision = 0;

useSelection.subscribe(fitScope);
useLevel.subscribe(({ level: { document } }) => {
  const key = scopePath().at(-1);
  if (key !== undefined && (groupsRevision !== document.groups.revision || !hasKey(document, key)))
    fitScope();
  groupsRevision = document.groups.revision;
});
