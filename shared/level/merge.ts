import { ZERO, type Vec3 } from '../math/vector.ts';
import { hasSurface, kindOf } from '../solids/kinds.ts';
import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { Group, LevelSettings, Prefab } from './change.ts';
import type { Draft, Scope } from './draft.ts';
import { allowedPosition, EditRefused } from './edits/limits.ts';
import { shiftedVector } from './edits/tidy.ts';
import type { Excerpt } from './extract.ts';
import { splitRecords } from './format/level.ts';
import { firstId, idSource } from './free-id.ts';
import { groupKey } from './groups/group-key.ts';
import { isSame } from './json/same.ts';
import { paletteOf, type Material } from './materials.ts';
import { partId } from './parts.ts';
import { poseInto } from './pose.ts';
import { findPrefab, withPrefab } from './prefabs.ts';
import { describeProblem } from './problem.ts';
import { checkSettings } from './read-settings.ts';
import { tellOfLostTracks } from './timeline/carry-tracks.ts';
import { setTracks, tracksOf } from './timeline/targets.ts';
import { DEFAULT_TIMELINE } from './timeline/timeline.ts';

/** Its group takes whatever is in none. With an owner, the records lose their groups, as a prefab holds none. */
export interface Destination extends Scope {
  readonly offset?: Vec3;
}

type Renames = ReadonlyMap<string | undefined, string | undefined>;

/** Adds a level to the draft and returns the ids of its records there. Nothing in the draft is overwritten. */
export function mergeLevel(draft: Draft, level: Excerpt, destination: Destination = draft.scope): string[] {
  const { offset = ZERO, group, owner } = destination;
  const { settings, translate } = mergeDefinitions(draft.settings, level.settings);
  draft.settings = settings;
  const records = level.records.map((record) => ({
    ...translate(record),
    position: allowedPosition(shiftedVector(record.position, offset)),
  }));
  const { timeline } = level.settings;
  if (owner !== undefined) {
    tellOfLostTracks(draft, timeline.tracks, 'a prefab holds no tracks');
    return addParts(draft, owner, records);
  }

  const groups = addGroups(draft, level.settings.groups, destination);
  const bringTracks = (from: string, to: string, rest?: Solid): void => {
    if (tracksOf(timeline, from).length > 0) setTracks(draft, to, tracksOf(timeline, from), rest);
  };
  // The first tracks of a level bring their length and their rate.
  if (timeline.tracks.length > 0 && isSame(draft.settings.timeline, DEFAULT_TIMELINE))
    draft.settings = { ...draft.settings, timeline: { ...timeline, tracks: [] } };
  for (const [from, to] of groups) bringTracks(groupKey(from!), groupKey(to!));
  return records.map((record, at) => {
    const id = draft.get(record.id) ? draft.newId(kindOf(record).id) : record.id;
    draft.put({ ...record, id, group: groups.get(record.group) ?? group });
    bringTracks(record.id, id, level.records[at]);
    return id;
  });
}

interface Definitions {
  readonly settings: LevelSettings;
  /** Makes a record of the other level name its materials and prefab as they are called here. */
  translate(record: Solid): Solid;
}

/** Adds the materials and prefabs of `from`. One that is here already is reused, and one that clashes renamed. */
export function mergeDefinitions(into: LevelSettings, from: LevelSettings): Definitions {
  const materials = new Shelf(paletteOf(into.materials).values(), isSameMaterial);
  const materialIds = new Map(from.materials.map((material) => [material.id, materials.admit(material)]));
  const prefabs = new Shelf(into.prefabs, hasSameContents);
  const prefabIds = new Map<string, string>();

  function prefabId(id: string): string {
    const prefab = findPrefab(from.prefabs, id);
    if (prefab && !prefabIds.has(id))
      prefabIds.set(id, prefabs.admit({ ...prefab, records: prefab.records.map(translate) }));
    return prefabIds.get(id) ?? id;
  }
  const translate = (record: Solid): Solid =>
    isPlacement(record) ? { ...record, prefab: prefabId(record.prefab) } : repainted(record, materialIds);
  for (const { id } of from.prefabs) prefabId(id);

  const settings = {
    ...into,
    materials: extended(into.materials, materials.added),
    prefabs: extended(into.prefabs, prefabs.added),
  };
  return { settings, translate };
}

export const hasSameContents = (a: Prefab, b: Prefab): boolean =>
  isSame(splitRecords(a.records), splitRecords(b.records)) && isSame(a.properties, b.properties);

const isSameMaterial = (a: Material, b: Material): boolean =>
  isSame(
    { ...a, id: b.id, name: b.name, color: a.color.toLowerCase() },
    { ...b, color: b.color.toLowerCase() },
  );

const extended = <Item>(items: readonly Item[], added: readonly Item[]): readonly Item[] =>
  added.length > 0 ? [...items, ...added] : items;

/** Definitions by id, which takes in more without replacing any. */
class Shelf<Item extends { readonly id: string; readonly name?: string }> {
  readonly added: Item[] = [];
  readonly #byId: Map<string, Item>;
  readonly #isEqual: (a: Item, b: Item) => boolean;

  constructor(items: Iterable<Item>, isEqual: (a: Item, b: Item) => boolean) {
    this.#byId = new Map(Array.from(items, (item) => [item.id, item]));
    this.#isEqual = isEqual;
  }

  /** The id under which the item, or its equal, is found from now on. */
  admit(item: Item): string {
    const id = firstId(
      item.id,
      (each) => !this.#byId.has(each) || this.#isEqual(this.#byId.get(each)!, item),
    );
    if (this.#byId.has(id)) return id;
    const isNameTaken = item.name !== undefined && this.#byId.get(item.id)?.name === item.name;
    const name = isNameTaken ? `${item.name} ${id.slice(item.id.length + 1)}` : item.name;
    this.added.push({ ...item, id, name });
    this.#byId.set(id, this.added.at(-1)!);
    return id;
  }
}

/** The record with other materials, on its faces too. The same record, if none of them is in `renames`. */
function repainted(record: Solid, renames: Renames): Solid {
  const faces = Object.entries(record.faces ?? {});
  const isTouched = renames.has(record.material) || faces.some(([, face]) => renames.has(face.material));
  if (!isTouched || !hasSurface(record)) return record;
  return {
    ...record,
    material: renames.get(record.material) ?? record.material,
    faces:
      record.faces &&
      Object.fromEntries(
        faces.map(([name, face]) => [
          name,
          { ...face, material: renames.get(face.material) ?? face.material },
        ]),
      ),
  };
}

function addGroups(draft: Draft, groups: readonly Group[], { offset = ZERO, group }: Destination): Renames {
  if (groups.length === 0) return new Map();
  const freeId = idSource(draft.settings.groups.map(({ id }) => id));
  const ids: Renames = new Map(groups.map(({ id }) => [id, freeId(id)]));
  const added = groups.map((each) => ({
    ...each,
    id: ids.get(each.id)!,
    parent: ids.get(each.parent) ?? group,
    pivot: allowedPosition(shiftedVector(each.pivot, offset)),
  }));
  draft.settings = { ...draft.settings, groups: [...draft.settings.groups, ...added] };
  const fault = group === undefined ? undefined : checkSettings(draft.settings);
  if (fault) throw new EditRefused(describeProblem(fault));
  return ids;
}

/** All at once, since each single part that is put copies its prefab's list. */
function addParts(draft: Draft, owner: string, records: readonly Solid[]): string[] {
  const placement = draft.get(owner)!;
  const prefab = findPrefab(draft.settings.prefabs, placement.prefab as string)!;
  const freeId = idSource(prefab.records.map(({ id }) => id));
  const added = records.map((record) => {
    const { position, rotation } = poseInto(placement, record);
    return {
      ...record,
      id: freeId(record.id),
      position: allowedPosition(position),
      rotation,
      group: undefined,
    };
  });
  draft.settings = withPrefab(draft.settings, { ...prefab, records: [...prefab.records, ...added] });
  return added.map(({ id }) => partId(owner, id));
}
