import type { Bounds } from '../../math/bounds.ts';
import type { Plane } from '../../math/plane.ts';
import type { Vec3 } from '../../math/vector.ts';
import { outlineAround, type Extent, type Outline, type Point } from '../outline.ts';

/** Anything convex that stops a player. */
export interface Obstacle {
  readonly corners: readonly Vec3[];
  readonly faces: readonly { readonly corners: readonly number[]; readonly side?: Plane }[];
  readonly bounds: Bounds;
  readonly id: string;
  readonly hidden?: boolean;
}

/** A plane that is not upright: its height is `[0] · x + [1] · z + [2]`. */
export type Incline = readonly [number, number, number];

export const LEVEL: Incline = [0, 0, 0];

export const inclineOf = ({ normal: [x, y, z], offset }: Plane): Incline => [-x / y, -z / y, offset / y];

export const heightOn = (incline: Incline, point: Point): number =>
  incline[0] * point[0] + incline[1] * point[1] + incline[2];

export const planOf = (point: Vec3): Point => [point[0], point[2]];

export const planExtentOf = ({ min, max }: Bounds): Extent => [min[0], min[2], max[0], max[2]];

const wholeShadows = new WeakMap<Obstacle, { readonly outline: Outline; readonly isPrism: boolean }>();

/** The plan of the part of an obstacle that lies between two heights above an incline. */
export function shadowOf(obstacle: Obstacle, incline: Incline, low: number, high: number): Outline {
  const { corners, faces, bounds } = obstacle;
  if (incline[0] === 0 && incline[1] === 0) {
    const [least, most] = [bounds.min[1] - incline[2], bounds.max[1] - incline[2]];
    if (least >= high || most <= low) return [];
    let whole = wholeShadows.get(obstacle);
    if (!whole) {
      const isPrism = faces.every(({ side }) => side && Math.abs(side.normal[1]) % 1 === 0);
      wholeShadows.set(obstacle, (whole = { outline: outlineAround(corners.map(planOf)), isPrism }));
    }
    if (whole.isPrism || (least >= low && most <= high)) return whole.outline;
  }
  const heights = corners.map(([x, y, z]) => y - incline[0] * x - incline[1] * z - incline[2]);
  if (heights.every((height) => height <= low) || heights.every((height) => height >= high)) return [];
  const points = corners.filter((_, at) => heights[at] >= low && heights[at] <= high).map(planOf);
  for (const { corners: loop } of faces) {
    let from = loop.at(-1)!;
    for (const to of loop) {
      for (const limit of [low, high]) {
        // Each edge is run both ways, so one of them is enough.
        if (heights[from] >= limit || heights[to] <= limit) continue;
        const share = (limit - heights[from]) / (heights[to] - heights[from]);
        const [a, b] = [corners[from], corners[to]];
        points.push([a[0] + share * (b[0] - a[0]), a[2] + share * (b[2] - a[2])]);
      }
      from = to;
    }
  }
  return outlineAround(points);
}
