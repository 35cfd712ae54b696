import { pointAlong, type Ray } from '../math/ray.ts';
import { castRay } from '../math/tree-queries.ts';
import type { Vec3 } from '../math/vector.ts';
import { raycastSolid, type SurfaceHit } from '../solids/analytic.ts';
import { isMesh } from '../solids/mesh.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import { isTerrain } from '../solids/terrain.ts';
import { raycastTerrain } from '../terrain/trace.ts';
import { raycastModel } from './pick-model.ts';
import type { World } from './world.ts';

export interface Hit extends SurfaceHit {
  /** The document's record, though it was met where the timeline has put it. */
  readonly solid: Solid;
  readonly slot: number;
  readonly point: Vec3;
}

/** The first solid that a ray enters, by its analytic form or full detail, never by the level of detail drawn. */
export function pick(
  world: World,
  ray: Ray,
  accept?: (solid: Solid) => boolean,
  tree = world.tree,
): Hit | undefined {
  let nearest: Hit | undefined;
  castRay(tree, ray, (slot) => {
    const solid = world.document.at(slot)!;
    if (accept?.(solid) === false) return Infinity;
    const posed = world.at(slot)!;
    const hit = isMesh(posed)
      ? raycastModel(world.shapeAt(slot)?.shape, world.boxOf(posed), ray)
      : isTerrain(posed)
        ? raycastTerrain(posed, ray)
        : raycastSolid(posed as SizedSolid, ray);
    if (!hit) return Infinity;
    if (!nearest || hit.distance < nearest.distance) {
      nearest = { ...hit, solid, slot, point: pointAlong(ray, hit.distance) };
    }
    return hit.distance;
  });
  return nearest;
}
