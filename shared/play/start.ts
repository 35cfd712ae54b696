import type { LevelDocument } from '../level/document.ts';
import type { PlayerMetrics } from '../level/players.ts';
import type { Ray } from '../math/ray.ts';
import { basisFromRotation, RADIANS_PER_DEGREE, rotate } from '../math/rotation.ts';
import { add, type Vec3 } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import type { World } from '../residency/world.ts';
import { blocks } from '../solids/solid.ts';
import { isTerrain } from '../solids/terrain.ts';

export interface Start {
  readonly feet: Vec3;
  /** Degrees to the left of −Z. */
  readonly yaw: number;
}

export const yawOf = ([x, , z]: Vec3): number =>
  Math.hypot(x, z) < 1e-9 ? 0 : Math.atan2(-x, -z) / RADIANS_PER_DEGREE;

/** The first spawn, or the first of those whose ids are preferred. */
export function startAtSpawn(document: LevelDocument, preferred?: ReadonlySet<string>): Start | undefined {
  const spawns = document.markers().filter(({ marker }) => marker === 'spawn');
  const spawn = spawns.find(({ id }) => preferred?.has(id)) ?? spawns.at(0);
  return spawn && { feet: spawn.position, yaw: yawOf(rotate(basisFromRotation(spawn.rotation), [0, 0, -1])) };
}

/** On the floor that a ray meets, before the wall, or under the ceiling. */
export function startAlong(world: World, ray: Ray, { width, height }: PlayerMetrics): Start | undefined {
  const hit = pick(world, ray, blocks);
  if (!hit) return undefined;
  const [x, y, z] = hit.normal;
  const clear: Vec3 = y > 0.5 ? [0, 0, 0] : [(x * width) / 2, y < -0.5 ? -height : 0, (z * width) / 2];
  return { feet: add(hit.point, clear), yaw: yawOf(ray.direction) };
}

/** A terrain has no inside, so a start that a hill has grown over is found from the sky. */
export function groundAbove(world: World, [x, y, z]: Vec3): Vec3 | undefined {
  const sky = (world.bounds?.max[1] ?? y) + 1;
  const hit = pick(
    world,
    { origin: [x, sky, z], direction: [0, -1, 0] },
    (solid) => isTerrain(solid) && blocks(solid),
  );
  return hit && hit.point[1] > y ? hit.point : undefined;
}
