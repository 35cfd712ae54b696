import { add, cross, length, normalise, scale, type Vec3 } from '../../../shared/math/vector.ts';
import { FIGURE_METRES } from '../../../shared/solids/marker.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { UP } from '../ground.ts';

/** Metres across and up. */
type Outline = readonly (readonly [number, number])[];

const HEAD_RADIUS = 0.115;

const circle = (height: number, radius: number): Outline =>
  Array.from({ length: 12 }, (_, at) => [
    radius * Math.cos((at * Math.PI) / 6),
    height + radius * Math.sin((at * Math.PI) / 6),
  ]);

// prettier-ignore
const RIGHT_HALF: Outline = [
  [0, 0.82], [0.045, 0], [0.17, 0], [0.17, 1.3], [0.2, 0.8], [0.27, 0.8], [0.25, 1.44], [0.19, 1.52], [0, 1.54],
];

export const PERSON: readonly Outline[] = [
  [
    ...RIGHT_HALF,
    ...RIGHT_HALF.slice(1, -1)
      .map(([x, y]) => [-x, y] as const)
      .toReversed(),
  ],
  circle(FIGURE_METRES - HEAD_RADIUS, HEAD_RADIUS),
];

// prettier-ignore
export const FLAG: readonly Outline[] = [
  [[-0.025, 0], [0.025, 0], [0.025, 1.25], [0.7, 1.52], [0.025, 1.8], [-0.025, 1.8]],
];

/** Stands the outlines upright at a point, turned toward the picture. */
export function standing(view: Viewpoint, feet: Vec3, outlines: readonly Outline[]): Vec3[][] {
  const level = cross(view.forward, UP);
  const across = length(level) > 1e-6 ? normalise(level) : view.right;
  return outlines.map((outline) => outline.map(([x, y]) => add(feet, add(scale(across, x), scale(UP, y)))));
}
