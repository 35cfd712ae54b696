import { cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import { normalise, perAxis, type Axis, type Vec3 } from '../math/vector.ts';
import type { NumberParameter } from './parameter.ts';
import type { Form, SizedSolid } from './solid.ts';

export interface RoundSolid extends SizedSolid {
  readonly sides: number;
}

export const SIDES: NumberParameter = {
  key: 'sides',
  label: 'Sides',
  description: 'Flat sides around the Y axis. Under 12, they are shaded as facets.',
  type: 'integer',
  default: 32,
  min: 3,
  max: 256,
};

/** A cylinder of 8 sides has 32 triangles, the fewest that a parent may have. */
const FEWEST_PARENT_SIDES = 8;

const ROUND_KINDS = new Set(['sphere', 'cylinder', 'cone']);

/** Uncarved, it is one piece of many planes, each of which has a face. */
export const isWholeRound = ({ kind, cuts, clips }: Form): boolean =>
  ROUND_KINDS.has(kind) && !cuts && !clips;

export const isFaceted = ({ sides }: RoundSolid): boolean => sides < 12;

/** Corners of a level ring, the first on +X, anticlockwise as seen from above. */
export const ringOf = (sides: number, radius: number, y: number): Vec3[] =>
  Array.from({ length: sides }, (_, corner) => {
    const degrees = (360 * corner) / sides;
    return [radius * cosineOfDegrees(degrees), y, -radius * sineOfDegrees(degrees)];
  });

/** The angle around Y in the sense of `ringOf`, from 0 to 2π. */
export const longitudeOf = ([x, , z]: Vec3): number => Math.PI + Math.atan2(z, -x);

/** The normal that `normal` becomes when the box from −1 to 1 is stretched to `size`. */
export const stretchNormal = (normal: Vec3, size: Vec3): Vec3 =>
  normalise(perAxis((axis) => normal[axis] / size[axis]));

/** How far a ring of so many sides strays from the ellipse with these diameters. */
export const ringError = (sides: number, width: number, depth: number): number =>
  (Math.max(width, depth) / 2) * (1 - Math.cos(Math.PI / sides));

/** Multiples of four, so that every parent still touches all sides of the box. */
export function coarserSides(solid: RoundSolid): number[] {
  const ladder: number[] = [];
  if (isFaceted(solid)) return ladder;
  for (let sides = solid.sides; sides > FEWEST_PARENT_SIDES; ladder.push(sides)) {
    sides = Math.max(FEWEST_PARENT_SIDES, 4 * Math.floor((sides * 0.75) / 4));
  }
  return ladder;
}

/** The first corner is on +X, so only an even ring has one on −X too. */
export const roundMirrorAxes = ({ sides }: RoundSolid): Axis[] => (sides % 2 === 0 ? [0, 1] : [1]);
