import type { Plane } from '../math/plane.ts';
import { dot, length, type Axis, type Vec3 } from '../math/vector.ts';
import type { PlaneEquation } from './solid.ts';

export function planeOfEquation([x, y, z, d]: PlaneEquation): Plane {
  const reach = length([x, y, z]);
  return { normal: [x / reach, y / reach, z / reach], offset: d / reach };
}

/** The same plane, with all of space moved by `by`. */
export const movedEquation = ([x, y, z, d]: PlaneEquation, by: Vec3): PlaneEquation => [
  x,
  y,
  z,
  d + dot([x, y, z], by),
];

/** The same plane, with all of space reflected along an axis. */
export function mirroredEquation(equation: PlaneEquation, axis: Axis): PlaneEquation {
  const [x, y, z, d] = equation.with(axis, 0 - equation[axis]);
  return [x, y, z, d];
}

const LARGEST_WHOLE_PART = 1024;
/** Far above the error of a few sums, and far below what tells two corners apart. */
const NOISE = 1e-11;

/**
 * As a person would write it: with the least whole numbers that give its normal, where there are any.
 * A plane through points on the grid is then exact in the file.
 */
export function tidyEquation([x, y, z, d]: PlaneEquation): PlaneEquation {
  const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  let whole = 1;
  for (const part of [x, y, z]) {
    if (whole <= LARGEST_WHOLE_PART) whole *= denominatorOf((whole * part) / longest, NOISE * whole);
  }
  if (whole <= LARGEST_WHOLE_PART) {
    const factor = whole / longest;
    const [a, b, c] = [x, y, z].map((part) => Math.round(part * factor) + 0);
    return [a, b, c, denoised(d * factor, whole)];
  }
  const { normal, offset } = planeOfEquation([x, y, z, d]);
  return [denoised(normal[0]), denoised(normal[1]), denoised(normal[2]), denoised(offset)];
}

/** Of the fraction that a value misses only by noise, found by its continued fraction. Too large, if none. */
function denominatorOf(value: number, noise: number): number {
  let [before, denominator, rest] = [0, 1, Math.abs(value) % 1];
  while (denominator <= LARGEST_WHOLE_PART) {
    if (Math.abs(value * denominator - Math.round(value * denominator)) < noise * denominator) break;
    [before, denominator, rest] = [denominator, Math.floor(1 / rest) * denominator + before, (1 / rest) % 1];
  }
  return denominator;
}

export const equationOfPlane = ({ normal, offset }: Plane): PlaneEquation =>
  tidyEquation([...normal, offset]);

/** The short decimal that a value misses only by rounding, or else the value. */
function denoised(value: number, magnified = 1): number {
  const short = Math.round(value * 1e7) / 1e7 + 0;
  return Math.abs(value - short) < NOISE * magnified ? short : value;
}
