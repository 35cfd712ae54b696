import { isPlacement } from '../solids/prefab.ts';
import type { Prefab } from './change.ts';
import type { LevelDocument } from './document.ts';
import { EditRefused } from './edits/limits.ts';
import { findPrefab, rowsOf } from './prefabs.ts';
import { checkPrefabNesting, DEEPEST_NESTING } from './read-settings.ts';

export function requireSoundNesting(prefabs: readonly Prefab[]): void {
  if (checkPrefabNesting(prefabs))
    throw new EditRefused(`A prefab cannot be inside itself, or nested over ${DEEPEST_NESTING} deep.`);
}

/**
 * The rows that the document's placements would gain from these prefabs. Refuses a prefab that is inside itself,
 * and so comes before anything that walks into them.
 */
export function rowsGainedWith(prefabs: readonly Prefab[], document: LevelDocument): number {
  const old = document.settings.prefabs;
  if (prefabs === old) return 0;
  const isAlike = (prefab: Prefab): boolean => hasSameOutline(prefab, findPrefab(old, prefab.id));
  if (prefabs.length === old.length && prefabs.every(isAlike)) return 0;
  requireSoundNesting(prefabs);
  let gained = 0;
  for (const { id } of old) {
    for (const slot of document.placementSlotsOf(id)) {
      const placement = document.at(slot)!;
      if (placement.owner !== undefined) continue;
      const growth = rowsOf(placement, prefabs) - rowsOf(placement, old);
      if (growth === 0) break;
      gained += growth;
    }
  }
  return gained;
}

/** As many records, and the same prefabs placed. Dragging a part keeps this, and so needs no other check. */
const hasSameOutline = ({ records }: Prefab, old: Prefab | undefined): boolean =>
  records === old?.records ||
  (records.length === old?.records.length &&
    records.every((record, at) =>
      isPlacement(record) ? record.prefab === old.records[at].prefab : !isPlacement(old.records[at]),
    ));
