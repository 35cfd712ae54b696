import { snapTo, tidy } from '../../shared/level/edits/tidy.ts';
import type { Excerpt } from '../../shared/level/extract.ts';
import { expand } from '../../shared/level/parts.ts';
import { boundsOfBox, centreOf, unionOf, type Bounds } from '../../shared/math/bounds.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { add, dot, normalise, perAxis, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { pick } from '../../shared/residency/pick.ts';
import { isMesh } from '../../shared/solids/mesh.ts';
import { isPlacement } from '../../shared/solids/prefab.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { activeCamera } from '../editor/panes.ts';
import { longestAxis, stepMetres } from './grid.ts';
import { groundUnder, UP } from './ground.ts';

const OFF_WALL_METRES = 0.01;

let throughPointer: () => Ray | undefined = () => undefined;

/** `read` gives the ray through the pointer while that is over the viewport. */
export function followPointer(read: () => Ray | undefined): void {
  throughPointer = read;
}

export function rayAhead(): Ray {
  const { eye, target } = activeCamera();
  return { origin: eye, direction: normalise(subtract(target, eye)) };
}

export const pointerRay = (): Ray => throughPointer() ?? rayAhead();

/**
 * The offset that stands the level's records against what the ray meets. Along that surface they move by whole
 * grid steps, and so keep their place on the grid. An orthographic view gives no depth, so there they keep their own.
 */
export function landingOffset(level: Excerpt, ray: Ray): Vec3 {
  const bounds = boundsOf(level);
  if ('span' in activeCamera()) {
    const toPointer = subtract(ray.origin, centreOf(bounds));
    return perAxis((axis) => (ray.direction[axis] === 0 ? snapTo(toPointer[axis], stepMetres()) : 0));
  }
  const hit = pick(openLevel().world, ray);
  const surface = hit?.point ?? groundUnder(ray);
  const depth = dot(subtract(activeCamera().target, ray.origin), ray.direction);
  const point = surface ?? add(ray.origin, scale(ray.direction, depth));
  const normal = hit?.normal ?? UP;
  const out = longestAxis(normal);
  const isFlush = surface !== undefined && tidy(Math.abs(normal[out])) === 1;
  const offset = perAxis((axis) => {
    const from = axis !== out ? centreOf(bounds) : normal[out] > 0 ? bounds.min : bounds.max;
    const metres = point[axis] - from[axis];
    return axis === out && isFlush ? tidy(metres) : snapTo(metres, stepMetres());
  });
  if (out === 1) return offset;
  const least = tidy(floorUnder(add(point, scale(normal, OFF_WALL_METRES))) - bounds.min[1]);
  return [offset[0], Math.max(offset[1], least), offset[2]];
}

/** What lands low on a wall must not sink into this. */
function floorUnder(origin: Vec3): number {
  const ray: Ray = { origin, direction: scale(UP, -1) };
  return (pick(openLevel().world, ray)?.point ?? groundUnder(ray))?.[1] ?? -Infinity;
}

function boundsOf({ settings, records }: Excerpt): Bounds {
  const all = records.flatMap((record) =>
    isPlacement(record) ? [record, ...expand(record, settings.prefabs)] : record,
  );
  const shown = all.filter((record) => !isPlacement(record));
  return (shown.length > 0 ? shown : all).map(boundsOfRecord).reduce(unionOf);
}

/** A model that is not loaded here has no size yet, and stands on its origin. */
function boundsOfRecord(record: Solid): Bounds {
  const { world } = openLevel();
  const isPoint = isPlacement(record) || (isMesh(record) && !world.models.find(record.source)?.bounds);
  return isPoint ? { min: record.position, max: record.position } : boundsOfBox(world.boxOf(record));
}
