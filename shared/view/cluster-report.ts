import type { PatchState } from '../detail/detail-layer.ts';
import { NO_GROUP } from '../geometry/hierarchy.ts';
import { triangleCountOf } from '../geometry/shape.ts';
import type { Ray } from '../math/ray.ts';
import { castRay } from '../math/tree-queries.ts';
import { distance as metresBetween } from '../math/vector.ts';
import { meetCluster, unitRay } from '../residency/unit-space.ts';
import type { Viewpoint } from './camera.ts';
import { ITEM_FIELDS, TERRAIN_ITEM_FIELDS, type DrawList } from './draw-list.ts';
import { loadSolid, newEyeBox } from './eye-box.ts';
import { featurePixelsAt } from './feature-size.ts';
import { REASONS, type Reason } from './reasons.ts';
import type { PassSource } from './solid-pass.ts';
import { SolidSight } from './solid-sight.ts';
import { PATCH_STATES, type WorldView } from './world-view.ts';

/** A drawn cluster's numbers, as seen from the culling camera. */
export interface ClusterReport {
  readonly solidId: string;
  readonly cluster: number;
  /** 0 for a meshlet. */
  readonly level: number;
  readonly group: number;
  /** Those that its triangles belong to. A parent may span several. */
  readonly faces: readonly string[];
  readonly triangles: number;
  readonly vertices: number;
  readonly reason: Reason;
  readonly patchState: PatchState;
  readonly distance: number;
  readonly featurePixels: number;
  /** How far it strays from the full surface: 0 for a meshlet. */
  readonly errorMetres: number;
  readonly errorPixels: number;
}

/** The first drawn cluster that a ray meets. The view must give each cluster an item of its own. */
export function reportClusterAlong(view: WorldView, ray: Ray): ClusterReport | undefined {
  const { world, surfaces, result } = view;
  if (!result?.options.itemPerCluster) return undefined;
  const slotsOnRay = new Map<number, Ray>();
  castRay(world.tree, ray, (slot) => {
    slotsOnRay.set(slot, unitRay(world.placedAt(slot).box, ray));
    return Infinity;
  });

  const { patches } = world.terrains;
  const sources = [
    { from: world, list: surfaces, field: ITEM_FIELDS.slot, rayAt: (slot: number) => slotsOnRay.get(slot) },
    {
      from: patches,
      list: view.ground,
      field: TERRAIN_ITEM_FIELDS.patchSlot,
      rayAt: (slot: number) => unitRay(patches.placedAt(slot).box, ray),
    },
  ];
  let nearest = Infinity;
  let met: ListedItem | undefined;
  for (const { from, list, field, rayAt } of sources) {
    let lastSlot = -1;
    let slotRay: Ray | undefined;
    for (let item = 0; item < list.itemCount; item++) {
      const slot = list.read(item, field);
      if (slot !== lastSlot) slotRay = rayAt((lastSlot = slot));
      if (!slotRay) continue;
      const distance = meetCluster(from.shapeAt(slot)!.shape, list.read(item, ITEM_FIELDS.cluster), slotRay);
      if (distance < nearest) [nearest, met] = [distance, { from, list, item, slot }];
    }
  }
  return met && reportItem(result.viewpoint, met);
}

interface ListedItem {
  readonly from: PassSource;
  readonly list: DrawList;
  readonly item: number;
  readonly slot: number;
}

function reportItem(viewpoint: Viewpoint, { from, list, item, slot }: ListedItem): ClusterReport {
  const { eye, focalPixels, orthographic } = viewpoint;
  const cluster = list.read(item, ITEM_FIELDS.cluster);
  const resident = from.shapeAt(slot)!;
  const { shape } = resident;
  const { firstTriangle, level, group, source } = shape.clusters;
  const box = newEyeBox();
  loadSolid(box, from.placements.table.floats, slot, Float64Array.from(eye));
  const sight = new SolidSight();
  sight.aim(box, resident);
  const distance = sight.distanceTo(shape, cluster);
  const isLeaf = source[cluster] === NO_GROUP;
  const faces = new Set(shape.triangleFaces.subarray(firstTriangle[cluster], firstTriangle[cluster + 1]));
  return {
    solidId: from.placedAt(slot).solid.id,
    cluster,
    level: level[cluster],
    group: group[cluster],
    faces: [...faces].map((face) => shape.faces[face].name),
    triangles: triangleCountOf(shape, cluster),
    vertices: new Set(shape.triangles.subarray(3 * firstTriangle[cluster], 3 * firstTriangle[cluster + 1]))
      .size,
    reason: REASONS[list.read(item, ITEM_FIELDS.reason)],
    patchState: PATCH_STATES[list.read(item, ITEM_FIELDS.patchState)],
    distance: orthographic ? distance - metresBetween(eye, orthographic.origin) : distance,
    featurePixels: featurePixelsAt(distance, focalPixels),
    errorMetres: isLeaf ? 0 : sight.errorMetres(shape, source[cluster]),
    errorPixels: isLeaf ? 0 : sight.errorAngle(shape, source[cluster]) * focalPixels,
  };
}
