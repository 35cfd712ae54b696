import { pointAlong, type Ray } from '../math/ray.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import type { SurfaceHit } from '../solids/analytic.ts';
import { localRay } from '../solids/solid.ts';
import type { Terrain } from '../solids/terrain.ts';
import { fieldOf, newSample, normalOf, rectangleOf, type Field, type FieldName } from './field.ts';
import type { Rectangle } from './pad-limits.ts';

const TOUCHING_METRES = 1e-7;
/** A ray that skims the ground for long is taken to touch it ever more readily, so every trace ends. */
const STEPS_PER_DOUBLING = 4096;

/** The distances between which a ray is over the rectangle, and from `low` to `high`. */
function spanWithin(
  { origin, direction }: Ray,
  area: Rectangle,
  low: number,
  high: number,
): [number, number] {
  const [min, max] = [
    [area.minX, low, area.minZ],
    [area.maxX, high, area.maxZ],
  ];
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    if (direction[axis] === 0) {
      if (origin[axis] < min[axis] || origin[axis] > max[axis]) return [Infinity, 0];
      continue;
    }
    const ends = [min, max].map((corner) => (corner[axis] - origin[axis]) / direction[axis]);
    enter = Math.max(enter, Math.min(...ends));
    leave = Math.min(leave, Math.max(...ends));
  }
  return [enter, leave];
}

/**
 * The distance at which a ray in local space first comes down onto the field within `area`. Each step is
 * as far as the steepest possible ground would allow, so none passes a crossing.
 */
export function traceField(field: Field, area: Rectangle, ray: Ray): number | undefined {
  const [enter, leave] = spanWithin(ray, area, field.low - 1, field.high + 1);
  const [[x, y, z], [towardX, towardY, towardZ]] = [ray.origin, ray.direction];
  const run = Math.hypot(towardX, towardZ);
  // A pad's rim is steep, but holds back only the steps that could reach it.
  const rims = field.padZones
    .map((zone) => ({ slope: zone.slope, span: spanWithin(ray, zone, -Infinity, Infinity) }))
    .filter(({ span }) => span[0] <= span[1]);
  let wasAbove = false;
  for (let distance = enter, steps = 0; distance <= leave && distance < Infinity; steps++) {
    const gap = y + distance * towardY - field.height(x + distance * towardX, z + distance * towardZ);
    const touching = TOUCHING_METRES * 2 ** Math.floor(steps / STEPS_PER_DOUBLING);
    if (Math.abs(gap) <= touching && steps === 0 && towardY < 0) return distance;
    if (gap > touching) wasAbove = true;
    else if (wasAbove) return distance;
    // A ray from below has to come out first, and is pushed through the surface when it gets there.
    const [room, closing] = wasAbove ? [gap, -towardY] : [Math.max(-gap, touching), towardY];
    let step = room / Math.max(0, field.land.slope * run + closing);
    for (const { slope, span } of rims) {
      if (span[1] >= distance)
        step = Math.min(step, Math.max(span[0] - distance, room / Math.max(0, slope * run + closing)));
    }
    distance += step;
  }
  return undefined;
}

/** Where a world-space ray first meets a terrain's face `top`, or its `sea`, which is drawn only. */
export function raycastTerrain(
  terrain: Terrain,
  worldRay: Ray,
  name: FieldName = 'drawn',
): SurfaceHit | undefined {
  const [ray, area, field] = [localRay(terrain, worldRay), rectangleOf(terrain), fieldOf(terrain, name)];
  const basis = basisFromRotation(terrain.rotation);
  const distance = traceField(field, area, ray);
  const { seaLevel } = terrain;
  if (name === 'drawn' && seaLevel !== undefined && ray.direction[1] < 0) {
    const [toSea, leave] = spanWithin(ray, area, seaLevel, seaLevel);
    const [x, , z] = pointAlong(ray, toSea);
    if (toSea <= leave && toSea < (distance ?? Infinity) && field.height(x, z) < seaLevel)
      return { distance: toSea, normal: rotate(basis, [0, 1, 0]), face: 'sea' };
  }
  if (distance === undefined) return undefined;
  const [x, , z] = pointAlong(ray, distance);
  return { distance, normal: rotate(basis, normalOf(field.sample(x, z, newSample()))), face: 'top' };
}
