import { isSame } from '../../shared/level/json/same.ts';
import { pathTo } from '../../shared/level/groups/tree-keys.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from './open-level.ts';
import { useScope } from './scope-state.ts';
import { selectedRecords } from './selected-units.ts';
import { select, selection } from './selection.ts';

export type Flag = 'hidden' | 'locked';

const LABELS = { hidden: ['Show', 'Hide'], locked: ['Unlock', 'Lock'] } as const;

/** One undo step. What is hidden or locked leaves the selection, and undo brings it back. */
export function setFlag(records: readonly Solid[], flag: Flag, on: boolean): void {
  const { document, history } = openLevel();
  // A cut has no slot, and no flags but those of its solid.
  const own = records.filter(({ id }) => document.slotOf(id) !== undefined);
  history.transact(LABELS[flag][Number(on)], (draft) => {
    for (const record of own) draft.put({ ...record, [flag]: on || undefined });
    if (on) select(selection().difference(new Set(own.map(({ id }) => id))));
  });
}

/** Sets the flag on the selection, or clears it if all of the selection has it. */
export function toggleFlag(flag: Flag): void {
  openLevel().history.open?.cancel();
  const records = selectedRecords();
  setFlag(records, flag, !records.every((record) => record[flag]));
}

export function clearFlagEverywhere(flag: Flag): void {
  const { document, history } = openLevel();
  const cleared = (record: Solid): Solid => (record[flag] ? { ...record, [flag]: undefined } : record);
  history.open?.cancel();
  const flagged = document.records().filter((record) => record[flag]);
  history.transact(`${LABELS[flag][0]} All`, (draft) => {
    for (const record of flagged) draft.put(cleared(record));
    const prefabs = draft.settings.prefabs.map((prefab) =>
      prefab.records.some((record) => record[flag])
        ? { ...prefab, records: prefab.records.map(cleared) }
        : prefab,
    );
    if (!isSame(prefabs, draft.settings.prefabs)) draft.settings = { ...draft.settings, prefabs };
  });
}

export const isIsolating = (): boolean => useScope.getState().isolated !== undefined;

/** Shows only the selection, and what is made from now on. A cut is shown with its solid. */
export function isolateSelection(): void {
  const { document, world } = openLevel();
  const slots = selectedRecords().flatMap((record) => {
    const ids = record.owner === undefined ? [record.id] : pathTo(document, record.id);
    return [...ids.flatMap((id) => document.slotOf(id) ?? []), ...document.partSlotsOf(record)];
  });
  world.isolate(slots);
  useScope.setState({ isolated: selection().size });
}

export function endIsolation(): void {
  if (!isIsolating()) return;
  openLevel().world.isolate(undefined);
  useScope.setState({ isolated: undefined });
}
