import { heightAbove, type Plane } from './plane.ts';
import { add, cross, dot, scale, subtract, type Vec3 } from './vector.ts';

/** Distances along a ray are multiples of `direction`, so they are metres when it is a unit vector. */
export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

export const pointAlong = (ray: Ray, distance: number): Vec3 =>
  add(ray.origin, scale(ray.direction, distance));

/** Where the ray enters the convex solid under `planes`. A ray that starts inside never enters. */
export function enterConvex<Side extends Plane>(
  ray: Ray,
  planes: readonly Side[],
): { distance: number; side: Side } | undefined {
  let enter = -Infinity;
  let leave = Infinity;
  let side: Side | undefined;
  for (const plane of planes) {
    const height = heightAbove(plane, ray.origin);
    const rate = dot(plane.normal, ray.direction);
    if (rate === 0) {
      if (height > 0) return undefined;
    } else if (rate > 0) {
      leave = Math.min(leave, -height / rate);
    } else if (-height / rate > enter) {
      enter = -height / rate;
      side = plane;
    }
  }
  return side && enter >= 0 && enter <= leave ? { distance: enter, side } : undefined;
}

/** The distance at which the ray meets the front of a triangle, or Infinity. */
export function meetTriangle(ray: Ray, a: Vec3, b: Vec3, c: Vec3): number {
  const ab = subtract(b, a);
  const ac = subtract(c, a);
  const normal = cross(ab, ac);
  const approach = -dot(ray.direction, normal);
  if (approach <= 0) return Infinity;
  const offset = subtract(ray.origin, a);
  const swept = cross(offset, ray.direction);
  const u = dot(ac, swept);
  const v = -dot(ab, swept);
  const height = dot(offset, normal);
  return u < 0 || v < 0 || u + v > approach || height < 0 ? Infinity : height / approach;
}
