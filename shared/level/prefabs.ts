import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelSettings, Prefab } from './change.ts';

type Prefabs = readonly Prefab[];

interface Index {
  readonly byId: ReadonlyMap<string, Prefab>;
  readonly rows: Map<string, number>;
}

const indices = new WeakMap<Prefabs, Index>();

function indexOf(prefabs: Prefabs): Index {
  const index = indices.get(prefabs) ?? {
    byId: new Map(prefabs.map((each) => [each.id, each])),
    rows: new Map(),
  };
  indices.set(prefabs, index);
  return index;
}

export const findPrefab = (prefabs: Prefabs, id: string): Prefab | undefined => indexOf(prefabs).byId.get(id);

/** The slots that a record takes with all of its parts, found without expanding it. */
export function rowsOf(record: Solid, prefabs: Prefabs): number {
  if (!isPlacement(record)) return 1;
  const { byId, rows } = indexOf(prefabs);
  const count =
    rows.get(record.prefab) ??
    (byId.get(record.prefab)?.records ?? []).reduce((sum, part) => sum + rowsOf(part, prefabs), 1);
  rows.set(record.prefab, count);
  return count;
}

/** The ids of the prefabs that differ, and of those that hold a placement of one. */
export function changedPrefabs(before: Prefabs, after: Prefabs): ReadonlySet<string> {
  if (before === after) return new Set();
  const verdicts = new Map<string, boolean>();
  const differs = (id: string): boolean => {
    const prefab = findPrefab(after, id);
    const verdict =
      verdicts.get(id) ??
      (prefab?.records !== findPrefab(before, id)?.records ||
        (prefab?.records ?? []).some((record) => isPlacement(record) && differs(record.prefab)));
    verdicts.set(id, verdict);
    return verdict;
  };
  return new Set(after.map(({ id }) => id).filter(differs));
}

export const titleOfPrefab = ({ id, name }: Prefab): string => name || id;

/** With this prefab in place of the one that has its id. */
export const withPrefab = (settings: LevelSettings, prefab: Prefab): LevelSettings => ({
  ...settings,
  prefabs: settings.prefabs.map((each) => (each.id === prefab.id ? prefab : each)),
});

/** With every record in its prefabs rewritten. Whatever holds no changed record stays the same object. */
export function rewrittenPrefabs(settings: LevelSettings, rewrite: (solid: Solid) => Solid): LevelSettings {
  const prefabs = mapKeeping(settings.prefabs, (prefab) => {
    const records = mapKeeping(prefab.records, rewrite);
    return records === prefab.records ? prefab : { ...prefab, records };
  });
  return prefabs === settings.prefabs ? settings : { ...settings, prefabs };
}

function mapKeeping<Item>(items: readonly Item[], map: (item: Item) => Item): readonly Item[] {
  const mapped = items.map((item) => map(item));
  return mapped.every((item, at) => item === items[at]) ? items : mapped;
}
