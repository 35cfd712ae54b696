import { groupKey } from '../../shared/level/groups/tree-keys.ts';
import { unitsOf, wholeGroupIds, type Units } from '../../shared/level/groups/units.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from './open-level.ts';
import { scope } from './scope-state.ts';
import { selection, type Selection } from './selection.ts';

export function selectedRecords(): Solid[] {
  const { document } = openLevel();
  return [...selection()].flatMap((id) => document.get(id) ?? []);
}

/** The selection as whole groups and loose records. Costs its size. */
export const selectedUnits = (): Units =>
  unitsOf(openLevel().document.groups, selectedRecords(), scope().group);

interface SelectedGroups {
  /** Every group with all of its records selected, but those that have been entered. */
  readonly all: ReadonlySet<string>;
  readonly outermost: readonly string[];
  /** The group that is the whole of the selection. */
  readonly only: string | undefined;
}

const NONE: SelectedGroups = { all: new Set(), outermost: [], only: undefined };
const known = new WeakMap<Selection, { revision: number; open?: string; groups: SelectedGroups }>();

/** Costs the size of the selection once after it or the grouping changes, and nothing until the next time. */
export function selectedGroups(): SelectedGroups {
  const { groups, settings } = openLevel().document;
  const [ids, open] = [selection(), scope().group];
  if (settings.groups.length === 0) return NONE;
  const last = known.get(ids);
  if (last?.revision === groups.revision && last.open === open) return last.groups;
  const all = wholeGroupIds(groups, selectedRecords(), open);
  const outermost = [...all].filter((id) => !all.has(groups.get(id)!.parent ?? ''));
  const isAlone = outermost.length === 1 && groups.tallyOf(outermost[0]).records === ids.size;
  const found = { all, outermost, only: isAlone ? outermost[0] : undefined };
  known.set(ids, { revision: groups.revision, open, groups: found });
  return found;
}

/** The key of the selection, if it is one thing. */
export function onlySelectedKey(): string | undefined {
  const { only } = selectedGroups();
  if (only !== undefined) return groupKey(only);
  return selection().size === 1 ? selection().values().next().value : undefined;
}
