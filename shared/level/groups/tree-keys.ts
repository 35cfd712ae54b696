import { isPlacement } from '../../solids/prefab.ts';
import type { Solid } from '../../solids/solid.ts';
import type { LevelDocument } from '../document.ts';
import { findPrefab } from '../prefabs.ts';
import { PART_MARK } from '../value-types.ts';
import { groupIdOf, groupKey } from './group-key.ts';

// A level is a tree of groups, records and their parts. A key names one node of it: a record or a part by
// its id, and a group by its `groupKey`.

export { groupIdOf, groupKey };

export function parentKeyOf(document: LevelDocument, key: string): string | undefined {
  const id = groupIdOf(key);
  const record = id === undefined ? document.get(key) : undefined;
  const group = id === undefined ? record?.group : document.groups.get(id)?.parent;
  return record?.owner ?? (group === undefined ? undefined : groupKey(group));
}

/** From the top level down to the key itself. */
export function pathTo(document: LevelDocument, key: string | undefined): string[] {
  const path: string[] = [];
  for (let at = key; at !== undefined; at = parentKeyOf(document, at)) path.push(at);
  return path.reverse();
}

export function hasKey(document: LevelDocument, key: string): boolean {
  const id = groupIdOf(key);
  return (id === undefined ? document.get(key) : document.groups.get(id)) !== undefined;
}

/** What selecting the node selects. */
export function recordsAt(document: LevelDocument, key: string): Solid[] {
  const id = groupIdOf(key);
  return id === undefined ? [document.get(key) ?? []].flat() : document.groups.recordsIn(id);
}

/** What a record is called on screen. */
export function titleOfRecord(document: LevelDocument, record: Solid): string {
  const prefab = isPlacement(record) ? findPrefab(document.settings.prefabs, record.prefab) : undefined;
  return record.name || prefab?.name || record.id.slice(record.id.lastIndexOf(PART_MARK) + 1);
}

export function titleAt(document: LevelDocument, key: string): string {
  const id = groupIdOf(key);
  if (id !== undefined) return document.groups.get(id)?.name || id;
  const record = document.get(key);
  return record ? titleOfRecord(document, record) : '';
}
