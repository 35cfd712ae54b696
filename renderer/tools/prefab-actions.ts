import type { Prefab } from '../../shared/level/change.ts';
import {
  deletePrefab,
  makePrefab,
  makeUnique,
  placementOf,
  placePrefab,
  unpack,
} from '../../shared/level/edits/prefab-edits.ts';
import { requireRoomFor } from '../../shared/level/edits/limits.ts';
import { snapTo } from '../../shared/level/edits/tidy.ts';
import { outermostId } from '../../shared/level/parts.ts';
import { findPrefab, rowsOf, titleOfPrefab, withPrefab } from '../../shared/level/prefabs.ts';
import { centreOf } from '../../shared/math/bounds.ts';
import { perAxis } from '../../shared/math/vector.ts';
import { kindOf } from '../../shared/solids/kinds.ts';
import { isPlacement, type Placement } from '../../shared/solids/prefab.ts';
import type { Draft } from '../../shared/level/draft.ts';
import { ask } from '../editor/modals.ts';
import { openLevel } from '../editor/open-level.ts';
import { selectedGroups, selectedRecords } from '../editor/selected-units.ts';
import { select, selection, type Selection } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { counted } from '../ui/figures.ts';
import { editOnce } from './editing.ts';
import { landingOffset, rayAhead } from './landing.ts';
import { stepOnSelection } from './selection-actions.ts';

export const prefabWithId = (id: string): Prefab | undefined =>
  findPrefab(openLevel().document.settings.prefabs, id);

export const countOfCopies = (prefab: string): number => openLevel().document.placementSlotsOf(prefab).size;

const holdsPlacement = new WeakMap<Selection, boolean>();

/** Looks through a selection only once. */
export function hasSelectedPlacement(): boolean {
  const ids = selection();
  if (openLevel().document.settings.prefabs.length === 0) return false;
  if (!holdsPlacement.has(ids)) holdsPlacement.set(ids, selectedRecords().some(isPlacement));
  return holdsPlacement.get(ids)!;
}

/** The prefab of the selection, if that is one placement. */
export function selectedPrefab(): Prefab | undefined {
  const [record] = selection().size === 1 ? selectedRecords() : [];
  return record && isPlacement(record) ? prefabWithId(record.prefab) : undefined;
}

/**
 * It is named after its group, or else its first named solid, or else a kind. Its origin is the grid point
 * nearest to the middle of the selection's underside.
 */
export function makePrefabOfSelection(): void {
  const { gridMetres } = useToolSettings.getState();
  stepOnSelection(
    'Make Prefab',
    ({ bounds }) =>
      (draft, solids) => {
        const { only } = selectedGroups();
        const groupName = only === undefined ? undefined : draft.startGroups.get(only)?.name;
        const name = groupName || solids.find((solid) => solid.name)?.name || kindOf(solids[0]).title;
        const origin = perAxis((axis) =>
          snapTo((axis === 1 ? bounds.min : centreOf(bounds))[axis], gridMetres),
        );
        return [makePrefab(draft, solids, { name, origin, group: draft.scope.group })];
      },
    false,
  );
}

export function unpackSelection(): void {
  stepOnSelection('Unpack', () => (draft, solids) => {
    const unpacked = solids.flatMap((record) =>
      isPlacement(record) ? unpackIfThere(draft, record) : record.id,
    );
    return unpacked.filter((id) => draft.get(id));
  });
}

/** Two selected placements can be one record of the prefab that holds them. */
const unpackIfThere = (draft: Draft, placement: Placement): string[] =>
  draft.get(placement.id) ? unpack(draft, placement) : [];

export function makeSelectionUnique(): void {
  stepOnSelection('Make Unique', () => (draft, solids) => makeUnique(draft, solids.filter(isPlacement)));
}

/** Places a linked copy in the middle of the view. `prepare` returns the id of its prefab. */
export function placeAhead(prepare: (draft: Draft) => string): void {
  editOnce('Place Prefab', (draft) => {
    const id = prepare(draft);
    const sample = placementOf(id, id);
    // Before its parts are made, to be measured.
    requireRoomFor(rowsOf(sample, draft.settings.prefabs));
    const offset = landingOffset({ settings: draft.settings, records: [sample] }, rayAhead());
    return [placePrefab(draft, id, { ...draft.scope, offset })];
  });
}

export function renamePrefab(id: string, name: string): void {
  openLevel().history.transact('Rename Prefab', (draft) => {
    const prefab = findPrefab(draft.settings.prefabs, id);
    if (prefab) draft.settings = withPrefab(draft.settings, { ...prefab, name: name.trim() || undefined });
  });
}

/** A copy inside another prefab is selected by the placement that holds it. */
export function selectCopies(prefab: string): void {
  const { document } = openLevel();
  select(Array.from(document.placementSlotsOf(prefab), (slot) => outermostId(document.at(slot)!.id)));
}

export async function askAndDeletePrefab(prefab: Prefab): Promise<void> {
  const { document } = openLevel();
  const copies = countOfCopies(prefab.id);
  if (copies > 0) {
    const message = `That deletes ${counted(copies, 'placement')} too. To keep one as plain solids, unpack it first.`;
    const choice = await ask(`Delete the prefab ${titleOfPrefab(prefab)}?`, message, ['Delete', 'Cancel']);
    if (choice !== 'Delete' || openLevel().document !== document) return;
  }
  editOnce('Delete Prefab', (draft) => {
    deletePrefab(draft, document, prefab.id);
    return [...selection()].filter((id) => draft.get(id));
  });
}
