import { boundsTouch, centreOf, distanceToBounds, sizeOf, unionOf, type Bounds } from '../math/bounds.ts';
import { enterBox } from '../math/tree-queries.ts';
import { distance, subtract, type Vec3 } from '../math/vector.ts';
import type { BrickField } from './brick-field.ts';
import type { FillQueue } from './fill-queue.ts';
import { spacingOf, SURVEYED_SPACINGS } from './probe-layout.ts';
import type { Sources } from './tracing/radiance.ts';
import { sunlightOf, type Lamp } from './units.ts';

/** More places than this are taken as one. */
const MOST_PLACES = 8;
/** A solid that is this many times smaller than a brick's spacing is lost on it. */
const UNNOTICED = 8;

/** At most `MOST_PLACES` boxes around them all. */
export const fewPlaces = (places: Bounds[]): Bounds[] =>
  places.length > MOST_PLACES ? [places.reduce(unionOf)] : places;

/** Wakes the bricks beside a place where solids have changed, and those in its shadows. Light spreads on from them. */
export function wakeAround(
  field: BrickField,
  queue: FillQueue,
  place: Bounds,
  { lighting, lamps }: Sources,
): void {
  const toSun = lighting.sun.intensity > 0 ? sunlightOf(lighting.sun).toSun : undefined;
  const shadowed = lamps.filter(({ position, range }) => distanceToBounds(place, position) < range);
  const extent = Math.max(...sizeOf(place));
  const swollen = new Float32Array(6);
  for (const brick of field.all()) {
    const spacing = spacingOf(field.shape, brick.size);
    if (boundsTouch(place, field.boundsOf(brick, SURVEYED_SPACINGS * spacing))) {
      queue.wake(brick, true);
      continue;
    }
    if (extent * UNNOTICED < spacing) continue;
    const origin = centreOf(field.boundsOf(brick));
    for (let axis = 0; axis < 3; axis++) {
      swollen[axis] = place.min[axis] - 2 * spacing;
      swollen[3 + axis] = place.max[axis] + 2 * spacing;
    }
    const reach = (direction: Vec3): number => enterBox({ origin, direction }, swollen, 0);
    const isShadowedFrom = ({ position, range }: Lamp): boolean =>
      distance(origin, position) < range && reach(subtract(position, origin)) <= 1;
    if ((toSun && reach(toSun) < Infinity) || shadowed.some(isShadowedFrom)) queue.wake(brick);
  }
}

/** Wakes the bricks in the range of lamps that have come, gone or changed. */
export function wakeInRange(field: BrickField, queue: FillQueue, lamps: readonly Lamp[]): void {
  for (const brick of field.all()) {
    const bounds = field.boundsOf(brick);
    if (lamps.some(({ position, range }) => distanceToBounds(bounds, position) < range)) queue.wake(brick);
  }
}
