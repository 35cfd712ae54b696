import type { Lamp } from '../lighting/units.ts';
import { distance, dot, subtract } from '../math/vector.ts';
import type { Viewpoint } from './camera.ts';

/** Of the lamps whose range reaches into a perspective view, the nearest to its eye. */
export function nearestLamps(lamps: readonly Lamp[], { eye, frustum }: Viewpoint, most: number): Lamp[] {
  const reachesView = ({ position, range }: Lamp): boolean =>
    frustum.every((inward) => dot(subtract(position, eye), inward) > -range);
  return lamps
    .filter(reachesView)
    .toSorted((a, b) => distance(a.position, eye) - distance(b.position, eye))
    .slice(0, most);
}
