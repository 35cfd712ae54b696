import { hasSurface, namesFile } from '../solids/kinds.ts';
import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelSettings, Prefab } from './change.ts';
import { EMPTY_SETTINGS } from './format/level.ts';
import { idSource } from './free-id.ts';
import { groupKey } from './groups/group-key.ts';
import { splitPartId } from './parts.ts';
import { findPrefab, rewrittenPrefabs } from './prefabs.ts';
import { targetOf } from './timeline/targets.ts';

/** A level as plain data: some records, none of them a part, and all that they name. */
export interface Excerpt {
  readonly settings: LevelSettings;
  readonly records: readonly Solid[];
}

/**
 * The chosen records as a level of their own. Parts and cuts become plain solids where they stand. If `kept`
 * is given, the groups that are not in it stay behind.
 */
export function extractLevel(
  settings: LevelSettings,
  chosen: readonly Solid[],
  kept?: ReadonlySet<string>,
): Excerpt {
  const parents = new Map(settings.groups.map(({ id, parent }) => [id, parent]));
  const comes = (group: string | undefined): group is string =>
    group !== undefined && (kept?.has(group) ?? true);
  const records = freed(chosen).map((record) =>
    record.group !== undefined && !comes(record.group) ? { ...record, group: undefined } : record,
  );

  const [materials, groups, prefabs] = [new Set<unknown>(), new Set<unknown>(), new Set<Prefab>()];
  function gather(record: Solid): void {
    for (let id = record.group; comes(id) && !groups.has(id); id = parents.get(id)) groups.add(id);
    const prefab = isPlacement(record) ? findPrefab(settings.prefabs, record.prefab) : undefined;
    if (hasSurface(record)) materials.add(record.material);
    for (const face in record.faces) materials.add(record.faces[face].material);
    if (!prefab || prefabs.has(prefab)) return;
    prefabs.add(prefab);
    prefab.records.forEach(gather);
  }
  records.forEach(gather);
  return {
    records,
    settings: {
      ...EMPTY_SETTINGS,
      materials: settings.materials.filter(({ id }) => materials.has(id)),
      groups: settings.groups
        .filter(({ id }) => groups.has(id))
        .map((group) => (comes(group.parent) ? group : { ...group, parent: undefined })),
      prefabs: settings.prefabs.filter((prefab) => prefabs.has(prefab)),
    },
  };
}

/** The same for records of the open level, which bring their tracks and those of their groups. */
export function extractWithTracks(...[settings, chosen, kept]: Parameters<typeof extractLevel>): Excerpt {
  const level = extractLevel(settings, chosen, kept);
  if (settings.timeline.tracks.length === 0) return level;
  const targets = new Set([
    ...chosen.map(({ id }) => id),
    ...level.settings.groups.map(({ id }) => groupKey(id)),
  ]);
  const tracks = settings.timeline.tracks.filter((track) => targets.has(targetOf(track)));
  const timeline = tracks.length > 0 ? { ...settings.timeline, tracks } : level.settings.timeline;
  return { ...level, settings: { ...level.settings, timeline } };
}

/** Parts as records in their own right. One whose owner is chosen too is there already. */
export function freed(chosen: readonly Solid[]): Solid[] {
  if (chosen.every(({ owner }) => owner === undefined)) return [...chosen];
  const ids = new Set(chosen.map(({ id }) => id));
  const isHeld = (owner: string | undefined): boolean =>
    owner !== undefined && (ids.has(owner) || isHeld(splitPartId(owner)?.owner));
  const freeId = idSource(ids);
  return chosen
    .filter(({ owner }) => !isHeld(owner))
    .map((record) =>
      record.owner === undefined
        ? record
        : { ...record, id: freeId(splitPartId(record.id)!.key.replace(/^#/, 'cut-')), owner: undefined },
    );
}

export const rewrittenExcerpt = (
  { settings, records }: Excerpt,
  rewrite: (solid: Solid) => Solid,
): Excerpt => ({
  settings: rewrittenPrefabs(settings, rewrite),
  records: records.map(rewrite),
});

export const holdsModels = ({ settings, records }: Excerpt): boolean =>
  records.some(namesFile) || settings.prefabs.some((prefab) => prefab.records.some(namesFile));
