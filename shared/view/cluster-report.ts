import type { PatchState } from '../detail/detail-layer.ts';
import { NO_GROUP } from '../geometry/hierarchy.ts';
import { triangleCountOf } from '../geometry/shape.ts';
import type { Ray } from '../math/ray.ts';
import { castRay } from '../math/tree-queries.ts';
import { distance as metresBetween } from '../math/vector.ts';
import { meetCluster, unitRay } from '../residency/unit-space.ts';
import { ITEM_FIELDS } from './draw-list.ts';
import { loadSolid, newEyeBox } from './eye-box.ts';
import { featurePixelsAt } from './feature-size.ts';
import { REASONS, type Reason } from './reasons.ts';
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
    slotsOnRay.set(slot, unitRay(world.boxOf(world.document.at(slot)!), ray));
    return Infinity;
  });

  let nearest = Infinity;
  let nearestItem = -1;
  let lastSlot = -1;
  let slotRay: Ray | undefined;
  for (let item = 0; item < surfaces.itemCount; item++) {
    const slot = surfaces.read(item, ITEM_FIELDS.slot);
    if (slot !== lastSlot) slotRay = slotsOnRay.get((lastSlot = slot));
    if (!slotRay) continue;
    const distance = meetCluster(
      world.shapeAt(slot)!.shape,
      surfaces.read(item, ITEM_FIELDS.cluster),
      slotRay,
    );
    if (distance < nearest) [nearest, nearestItem] = [distance, item];
  }
  return nearestItem < 0 ? undefined : reportItem(view, nearestItem);
}

function reportItem({ world, surfaces, result }: WorldView, item: number): ClusterReport {
  const { eye, focalPixels, orthographic } = result!.viewpoint;
  const slot = surfaces.read(item, ITEM_FIELDS.slot);
  const cluster = surfaces.read(item, ITEM_FIELDS.cluster);
  const resident = world.shapeAt(slot)!;
  const { shape } = resident;
  const { firstTriangle, level, group, source } = shape.clusters;
  const box = newEyeBox();
  loadSolid(box, world.placements.table.floats, slot, Float64Array.from(eye));
  const sight = new SolidSight();
  sight.aim(box, resident);
  const distance = sight.distanceTo(shape, cluster);
  const isLeaf = source[cluster] === NO_GROUP;
  const faces = new Set(shape.triangleFaces.subarray(firstTriangle[cluster], firstTriangle[cluster + 1]));
  return {
    solidId: world.document.at(slot)!.id,
    cluster,
    level: level[cluster],
    group: group[cluster],
    faces: [...faces].map((face) => shape.faces[face].name),
    triangles: triangleCountOf(shape, cluster),
    vertices: new Set(shape.triangles.subarray(3 * firstTriangle[cluster], 3 * firstTriangle[cluster + 1]))
      .size,
    reason: REASONS[surfaces.read(item, ITEM_FIELDS.reason)],
    patchState: PATCH_STATES[surfaces.read(item, ITEM_FIELDS.patchState)],
    distance: orthographic ? distance - metresBetween(eye, orthographic.origin) : distance,
    featurePixels: featurePixelsAt(distance, focalPixels),
    errorMetres: isLeaf ? 0 : sight.errorMetres(shape, source[cluster]),
    errorPixels: isLeaf ? 0 : sight.errorAngle(shape, source[cluster]) * focalPixels,
  };
}
