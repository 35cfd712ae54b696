import { cross, dot, normalise, subtract, type Vec3 } from './vector.ts';

/** The half space `normal · p ≤ offset`, with a unit normal that points out of it. */
export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** The points run anticlockwise as seen from outside. */
export function planeThrough(a: Vec3, b: Vec3, c: Vec3): Plane {
  const normal = normalise(cross(subtract(b, a), subtract(c, a)));
  return { normal, offset: dot(normal, a) };
}

export const heightAbove = (plane: Plane, point: Vec3): number => dot(plane.normal, point) - plane.offset;
