import type { Vec3 } from '../../math/vector.ts';
import { isTerrain } from '../../solids/terrain.ts';
import { heightOverWall, MOST_WALLS, packWall, SURVEYED_SPACINGS } from '../probe-layout.ts';
import { directionsOf } from './directions.ts';
import { BACK, INSIDE } from './form.ts';
import type { RayScene } from './ray-scene.ts';
import { newRay, RAY_END } from './ray-tree.ts';

const RAYS = 64;
/** Within a closed model, most rays meet the back of a face. */
const MOST_BACKS = 0.4 * RAYS;
/** In spacings along any axis, the cells around a probe. It lights farther ones only where no other does. */
const NEAR = 1.15;
/** The plane of a far surface counts only if it passes no closer than this. */
const FAR_CLEARANCE = 0.7;
/** A solid that is narrower than this hides too little to count. */
const SLIGHT = 0.4;
/** More than the rounding of a wall. */
const ON_WALL = 0.04;
const FAR_WORTH = 0.03;

const ray = newRay();
/** For each ray, in spacings from the probe: where it was stopped, and how far it got within the near cells. */
const stops = new Float64Array(3 * RAYS);
const clearings = new Float64Array(3 * RAYS);
/** What it is worth to hide what lies beyond each stop, and the same as far as it is still to be hidden. */
const worths = new Float64Array(RAYS);
const left = new Float64Array(RAYS);

const isBehind = (wall: number, points: Float64Array, at: number, depth: number): boolean =>
  heightOverWall(wall, points[3 * at], points[3 * at + 1], points[3 * at + 2]) < -depth;

/** The walls of a probe: a few planes that hide all that it cannot see nearby. Nothing, if it is buried. */
export function surveyProbe(scene: RayScene, position: Vec3, spacing: number): number[] | undefined {
  const directions = directionsOf(RAYS);
  const candidates: number[] = [];
  let backs = 0;
  ray.set(position);
  for (let at = 0; at < RAYS; at++) {
    const x = (ray[3] = directions[3 * at]);
    const y = (ray[4] = directions[3 * at + 1]);
    const z = (ray[5] = directions[3 * at + 2]);
    const toCellEdge = 1 / Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
    ray[RAY_END] = SURVEYED_SPACINGS * toCellEdge * spacing;
    const isStopped = scene.trace(ray);
    if (isStopped && (scene.side === INSIDE || (scene.side === BACK && ++backs > MOST_BACKS)))
      return undefined;
    const spacings = ray[RAY_END] / spacing;
    for (let part = 3 * at; part < 3 * at + 3; part++) {
      stops[part] = directions[part] * spacings;
      clearings[part] = directions[part] * Math.min(spacings, toCellEdge);
    }
    worths[at] = 0;
    // Whatever is beyond the ground is buried, and its planes would only hide the next slope.
    if (!isStopped || scene.breadth < SLIGHT * spacing || isTerrain(scene.solid)) continue;
    const { normal } = scene;
    const height = -spacings * (normal[0] * x + normal[1] * y + normal[2] * z);
    const isNear = spacings < NEAR * toCellEdge;
    worths[at] = isNear ? 1 : FAR_WORTH;
    const wall = packWall(normal[0], normal[1], normal[2], height);
    if ((isNear || height > FAR_CLEARANCE) && !candidates.includes(wall)) candidates.push(wall);
  }
  if (candidates.length <= 1) return candidates;
  const sparing = chooseWalls(candidates, 1);
  return left.includes(1) ? chooseWalls(candidates, 0) : sparing;
}

/** Greedily, by what each hides that should be hidden, against what it hides that the probe can see. */
function chooseWalls(candidates: readonly number[], care: number): number[] {
  const costs = candidates.map((wall) => {
    let hidden = 0;
    for (let at = 0; at < RAYS; at++) if (isBehind(wall, clearings, at, ON_WALL)) hidden++;
    return 1 + care * hidden;
  });
  const walls: number[] = [];
  left.set(worths);
  while (walls.length < MOST_WALLS) {
    let best = 0;
    let bestScore = 0;
    for (let index = 0; index < candidates.length; index++) {
      let worth = 0;
      for (let at = 0; at < RAYS; at++)
        if (left[at] > 0 && isBehind(candidates[index], stops, at, -ON_WALL)) worth += left[at];
      if (worth / costs[index] <= bestScore) continue;
      best = candidates[index];
      bestScore = worth / costs[index];
    }
    if (bestScore === 0) break;
    walls.push(best);
    for (let at = 0; at < RAYS; at++) if (isBehind(best, stops, at, -ON_WALL)) left[at] = 0;
  }
  return walls;
}
