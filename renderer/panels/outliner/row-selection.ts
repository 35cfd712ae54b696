import { groupIdOf, groupKey, recordsAt } from '../../../shared/level/groups/tree-keys.ts';
import { groupsAround } from '../../../shared/level/groups/census.ts';
import { openLevel } from '../../editor/open-level.ts';
import { enterAround, selectWithoutOwnParts } from '../../editor/scope.ts';
import { selectedGroups } from '../../editor/selected-units.ts';
import { selection } from '../../editor/selection.ts';
import type { Row } from './record-rows.ts';

// Unlike the viewport, the outliner selects what is hidden or locked too.

export function isRowSelected(key: string): boolean {
  const group = groupIdOf(key);
  return group === undefined ? selection().has(key) : selectedGroups().all.has(group);
}

const idsAt = (key: string): string[] => recordsAt(openLevel().document, key).map(({ id }) => id);

/** Selects these rows, and enters what holds them. */
export function selectRows(keys: readonly string[]): void {
  selectWithoutOwnParts(keys.flatMap(idsAt));
  enterAround(keys);
}

export function toggleRow(key: string): void {
  if (selection().size === 0) return selectRows([key]);
  const ids = new Set(idsAt(key));
  selectWithoutOwnParts(isRowSelected(key) ? selection().difference(ids) : selection().union(ids));
}

/** An expanded group stands for its members only at the end of a range. Elsewhere their own rows do. */
export function selectRange(rows: readonly Row[], adds: boolean): void {
  const keys = rows
    .filter(({ record, open }, at) => record || !open || at === rows.length - 1)
    .map(({ key }) => key);
  if (adds) return selectWithoutOwnParts([...selection(), ...keys.flatMap(idsAt)]);
  selectWithoutOwnParts(keys.flatMap(idsAt));
  enterAround(rows.map(({ key }) => key));
}

/** The row that stands for the first of the selection: its own, or that of the whole group that it is in. */
export function firstSelectedKey(): string | undefined {
  const { document } = openLevel();
  const [id] = selection();
  const record = id === undefined ? undefined : document.get(id);
  const { all } = selectedGroups();
  const group = groupsAround(document.groups, record?.group).findLast((each) => all.has(each));
  return group === undefined ? id : groupKey(group);
}
