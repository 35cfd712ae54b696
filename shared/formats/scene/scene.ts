import { checkModels } from '../../inspect/check-models.ts';
import type { Group, LevelSettings } from '../../level/change.ts';
import { outermostId } from '../../level/parts.ts';
import { poseInto, type Pose } from '../../level/pose.ts';
import { findPrefab, titleOfPrefab } from '../../level/prefabs.ts';
import { show } from '../../level/problem.ts';
import { bindTracks, evaluate } from '../../level/timeline/bound-track.ts';
import { tracksOf } from '../../level/timeline/targets.ts';
import { DEFAULT_TIMELINE, isMotion, type Timeline, type Track } from '../../level/timeline/timeline.ts';
import { subtract, ZERO } from '../../math/vector.ts';
import { isAid, isMarker } from '../../solids/marker.ts';
import { isPlacement } from '../../solids/prefab.ts';
import { blocks, isSeen, type Solid } from '../../solids/solid.ts';
import { stairs } from '../../solids/stairs.ts';
import type { Surface } from '../../solids/surface.ts';
import { isTerrain } from '../../solids/terrain.ts';
import { during, type Steps } from '../../work/steps.ts';
import type { WriteRequest } from '../format.ts';
import { Looks } from './looks.ts';
import { addMerged } from './merge.ts';
import { readableId } from './names.ts';
import type { Profile } from './profiles.ts';
import { NO_PARENT, SceneBuilder, type SceneNode } from './scene-builder.ts';
import type { Models } from './template.ts';
import { terrainTemplate } from './terrain-template.ts';

/** A level as an engine is to get it, before it has the syntax of any file. */
export interface Scene {
  readonly settings: LevelSettings;
  readonly profile: Profile;
  readonly nodes: readonly SceneNode[];
  readonly looks: Looks;
  readonly notes: readonly string[];
}

const RECORDS_PER_STEP = 64;
const MOST_IDS_SHOWN = 3;

/**
 * Reads the level's models, and rejects with `UnusableSolids`. Later edits do not reach the scene.
 * If the format `isAnimated`, what has tracks keeps a node of its own, in the shape of their first keys.
 */
export async function prepareScene(
  request: WriteRequest,
  profile: Profile,
  isAnimated = false,
): Promise<Steps<Scene>> {
  const { document, files, executor, signal } = request;
  const settings = isAnimated ? document.settings : { ...document.settings, timeline: DEFAULT_TIMELINE };
  const records: Solid[] = [];
  for (const record of document.records()) {
    records.push(inFirstShape(record, settings.timeline));
    for (const slot of document.partSlotsOf(record)) records.push(document.at(slot)!);
  }
  const models = new Map<string, Surface>();
  await checkModels(document, files, executor, (path, surface) => {
    signal?.throwIfAborted();
    models.set(path, surface);
  });
  return sceneOf(settings, records, models, profile, request);
}

function* sceneOf(
  settings: LevelSettings,
  records: readonly Solid[],
  models: Models,
  profile: Profile,
  { merged, tolerance }: WriteRequest,
): Steps<Scene> {
  const builder = new SceneBuilder(models, profile);
  const looks = new Looks(settings.materials, profile);
  const groups = addGroups(builder, settings.groups);
  const placements = new Map<string, { node: number; pose: Pose }>();
  const toMerge = new Map<string | undefined, Solid[]>();
  const remarks = new Map<string, string[]>();
  const remark = (text: string, { id }: Solid): void => append(remarks, text, id);
  const share = merged ? 0.1 : 1;

  for (let at = 0; at < records.length; at++) {
    if (at % RECORDS_PER_STEP === 0) yield (share * at) / records.length;
    const record = records[at];
    const owner = record.owner === undefined ? undefined : placements.get(record.owner);
    const group = record.group === undefined ? undefined : groups.get(record.group);
    const parent = owner?.node ?? group?.node ?? NO_PARENT;
    const pose = owner ? poseInto(owner.pose, record) : group ? about(group.group, record) : record;
    if (isMarker(record)) {
      if (isAid(record)) remark('Left out, as aids to the designer', record);
      else builder.add(record, parent, pose, { source: record });
    } else if (isPlacement(record)) {
      const name = record.name || titleOfPrefab(findPrefab(settings.prefabs, record.prefab)!);
      const node = builder.add({ id: record.id, name }, parent, pose, { source: record });
      placements.set(record.id, { node, pose: record });
    } else {
      if (isTerrain(record)) {
        const [from, to] = [at, at + 1].map((done) => (share * done) / records.length);
        const ground = yield* during(from, to, terrainTemplate(record, tolerance));
        builder.templates.provide(record, ground.template);
        if (ground.tolerance > (tolerance ?? record.tolerance))
          remark(`Coarsened to a tolerance of ${ground.tolerance} m, to keep the file small`, record);
        if (record.seaLevel !== undefined) remark('The sea is left out', record);
      }
      const template = builder.templates.of(record);
      if (template.parts.length === 0) {
        remark('Left out, as their cuts and clips leave nothing', record);
        continue;
      }
      if (profile.collision === 'hulls' && blocks(record) && !template.prototype)
        remark('No convex collision, so set "Use Complex Collision As Simple" on their meshes', record);
      if (builder.hasRamp(record) && isSteep(record))
        remark("Stairs steeper than the 45° that Godot's character climbs by default", record);
      const isTracked = tracksOf(settings.timeline, outermostId(record.id)).length > 0;
      if (!merged || !isSeen(record) || isTerrain(record) || isTracked)
        builder.addSolid(record, template, parent, pose);
      else {
        if (record.properties) remark('Properties left out, as merged solids have no nodes', record);
        append(toMerge, record.group, record);
      }
    }
  }

  let done = share;
  for (const [id, solids] of toMerge) {
    const { group, node = NO_PARENT } = (id !== undefined && groups.get(id)) || {};
    const end = done + ((1 - share) * solids.length) / records.length;
    yield* during(done, end, addMerged(builder, looks, solids, group, node));
    done = end;
  }
  const notes = [...remarks].map(([text, ids]) => noteOn(text, ids));
  return { settings, profile, nodes: builder.nodes, looks, notes };
}

function inFirstShape(record: Solid, timeline: Timeline): Solid {
  const tracks = tracksOf(timeline, record.id);
  if (tracks.length === 0) return record;
  const shaping = tracks.filter((track) => !isMotion(track));
  return evaluate(record, bindTracks(record, shaping), 0);
}

export const titleOfTrack = ({ solid, group, property }: Track): string => `${solid ?? group}: ${property}`;

export function noteOn(text: string, ids: readonly string[]): string {
  const shown = ids.slice(0, MOST_IDS_SHOWN).map((id) => show(readableId(id)));
  const more = ids.length - shown.length;
  return `${text}: ${shown.join(', ')}${more > 0 ? ` and ${more.toLocaleString('en')} more` : ''}.`;
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

const isSteep = ({ kind, size, turn }: Solid): boolean => kind === stairs.id && !turn && size![1] > size![2];

const about = ({ pivot }: Group, { position, rotation }: Pose): Pose => ({
  position: subtract(position, pivot),
  rotation,
});

/** Parents first. */
function addGroups(
  builder: SceneBuilder,
  all: readonly Group[],
): Map<string, { group: Group; node: number }> {
  const children = Map.groupBy(all, ({ parent }) => parent);
  const added = new Map<string, { group: Group; node: number }>();
  const queue = [...(children.get(undefined) ?? [])];
  for (const group of queue) {
    const parent = group.parent === undefined ? undefined : added.get(group.parent);
    const pose = { position: subtract(group.pivot, parent?.group.pivot ?? ZERO), rotation: ZERO };
    added.set(group.id, {
      group,
      node: builder.add(group, parent?.node ?? NO_PARENT, pose, { source: group }),
    });
    for (const child of children.get(group.id) ?? []) queue.push(child);
  }
  return added;
}
