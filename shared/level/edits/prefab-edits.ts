import { scale, type Vec3 } from '../../math/vector.ts';
import { isPlacement, prefab as prefabKind, type Placement } from '../../solids/prefab.ts';
import type { Solid } from '../../solids/solid.ts';
import type { LevelSettings, Prefab } from '../change.ts';
import type { LevelDocument } from '../document.ts';
import type { Draft } from '../draft.ts';
import { extractLevel, freed, type Excerpt } from '../extract.ts';
import { EMPTY_SETTINGS } from '../format/level.ts';
import { firstId, slugOf } from '../free-id.ts';
import { hasSameContents, mergeDefinitions, mergeLevel, type Destination } from '../merge.ts';
import { newSolid } from '../new-solid.ts';
import { expand } from '../parts.ts';
import { requireSoundNesting } from '../prefab-limits.ts';
import { findPrefab, titleOfPrefab, withPrefab } from '../prefabs.ts';
import { dropTracks, targetsIn, tellOfLostTracks } from '../timeline/carry-tracks.ts';
import type { Track } from '../timeline/timeline.ts';
import { allowedPosition, EditRefused } from './limits.ts';
import { shiftedVector } from './tidy.ts';

const addRecords = (draft: Draft, records: readonly Solid[], destination: Destination): string[] =>
  mergeLevel(draft, { settings: EMPTY_SETTINGS, records }, destination);

/** Adds a prefab under a name that no other has, and returns its id. */
function addPrefab(draft: Draft, wantedName: string, contents: Omit<Prefab, 'id'>): string {
  const { prefabs } = draft.settings;
  const names = new Set(prefabs.map(titleOfPrefab));
  let name = wantedName;
  for (let copy = 2; names.has(name); copy++) name = `${wantedName.replace(/ \d+$/, '')} ${copy}`;
  const id = firstId(slugOf(name) ?? prefabKind.id, (each) => !findPrefab(prefabs, each));
  draft.settings = { ...draft.settings, prefabs: [...prefabs, { ...contents, id, name }] };
  return id;
}

/** A linked copy at the origin. */
export const placementOf = (prefab: string, id: string): Placement =>
  newSolid(prefabKind.id, { id, prefab }) as Placement;

/** Adds a linked copy whose origin is at the destination's offset, and returns its id. */
export const placePrefab = (draft: Draft, prefab: string, destination: Destination): string =>
  addRecords(draft, [placementOf(prefab, draft.newId(prefabKind.id))], destination)[0];

/** Replaces the records with one placement of a new prefab, and returns the placement's id. */
export function makePrefab(
  draft: Draft,
  chosen: readonly Solid[],
  { name, origin, group }: { readonly name: string; readonly origin: Vec3; readonly group?: string },
): string {
  const { owner } = chosen[0];
  if (chosen.some((record) => record.owner !== undefined && !isPlacement(draft.get(record.owner)!)))
    throw new EditRefused('A cut stays with its solid. Select the solid to make a prefab of both.');
  if (chosen.some((record) => record.owner !== owner))
    throw new EditRefused('What goes into a new prefab must be all outside other prefabs, or all in one.');
  const back = scale(origin, -1);
  const records = freed(chosen).map((record) => ({
    ...record,
    position: allowedPosition(shiftedVector(record.position, back)),
    group: undefined,
  }));
  dropTracks(draft, targetsIn(draft, chosen, group), 'a prefab holds no tracks');
  for (const { id } of chosen) draft.remove(id);
  return placePrefab(draft, addPrefab(draft, name, { records }), { offset: origin, group, owner });
}

/** Replaces a placement with what its prefab holds, and returns their ids. Prefabs within it stay linked. */
export function unpack(draft: Draft, placement: Placement): string[] {
  const { id, group, owner } = placement;
  const parts = expand(placement, draft.settings.prefabs).filter((part) => part.owner === id);
  dropTracks(draft, [id], 'the placement is gone');
  draft.remove(id);
  return addRecords(draft, freed(parts), { group, owner });
}

/** Links the placements to copies of their prefabs. Those that shared a prefab share its copy. */
export function makeUnique(draft: Draft, placements: readonly Placement[]): void {
  for (const [id, linked] of Map.groupBy(placements, ({ prefab }) => prefab)) {
    const original = findPrefab(draft.settings.prefabs, id)!;
    const prefab = addPrefab(draft, titleOfPrefab(original), original);
    for (const placement of linked) draft.put({ ...placement, prefab });
  }
}

/** Removes a prefab with all its placements, in the level and in other prefabs. */
export function deletePrefab(draft: Draft, document: LevelDocument, id: string): void {
  for (const slot of document.placementSlotsOf(id)) {
    const placement = document.at(slot)!;
    if (placement.owner === undefined) draft.remove(placement.id);
  }
  const places = (record: Solid): boolean => isPlacement(record) && record.prefab === id;
  const prefabs = draft.settings.prefabs
    .filter((each) => each.id !== id)
    .map((each) =>
      each.records.some(places) ? { ...each, records: each.records.filter((one) => !places(one)) } : each,
    );
  draft.settings = { ...draft.settings, prefabs };
}

/** The prefab as an ordinary level, whose origin is the prefab's. */
export function prefabAsLevel(settings: LevelSettings, prefab: Prefab): Excerpt {
  const level = extractLevel(settings, prefab.records);
  return {
    ...level,
    settings: { ...level.settings, name: titleOfPrefab(prefab), properties: prefab.properties },
  };
}

/** A level as a prefab that is not yet among `settings`, which have gained all that it names. */
export interface Arrival {
  readonly settings: LevelSettings;
  readonly prefab: Prefab & { readonly name: string };
  /** The prefab here that holds the very same. */
  readonly equal: Prefab | undefined;
  /** The prefab here that has its name, and so may be an older version. */
  readonly namesake: Prefab | undefined;
  /** The level's, which a prefab cannot hold. */
  readonly tracks: readonly Track[];
}

export function levelAsPrefab(into: LevelSettings, level: Excerpt, fileStem: string): Arrival {
  const { settings, translate } = mergeDefinitions(
    into,
    extractLevel(level.settings, level.records).settings,
  );
  const name = level.settings.name || fileStem;
  const records = level.records.map((record) => ({ ...translate(record), group: undefined }));
  const prefab = { id: slugOf(name) ?? prefabKind.id, name, properties: level.settings.properties, records };
  const namesake = into.prefabs.find((each) => titleOfPrefab(each) === name);
  const equal = [...(namesake ? [namesake] : []), ...into.prefabs].find((each) =>
    hasSameContents(each, prefab),
  );
  return { settings, prefab, equal, namesake, tracks: level.settings.timeline.tracks };
}

/** Returns the id of the prefab that now holds the arrival. With `update`, that is its namesake. */
export function admitPrefab(draft: Draft, arrival: Arrival, update: boolean): string {
  const { settings, prefab, equal, namesake } = arrival;
  draft.settings = settings;
  tellOfLostTracks(draft, arrival.tracks, 'a prefab holds no tracks');
  if (equal) return equal.id;
  if (!update || !namesake) return addPrefab(draft, prefab.name, prefab);
  draft.settings = withPrefab(settings, { ...prefab, id: namesake.id, name: namesake.name });
  requireSoundNesting(draft.settings.prefabs);
  return namesake.id;
}
