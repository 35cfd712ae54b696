import { BOX_FLOATS, forEachTriangle, THINNEST_HALF_SIZE, type Shape } from '../geometry/shape.ts';
import type { OrientedBox } from '../math/bounds.ts';
import { meetTriangle, type Ray } from '../math/ray.ts';
import { unrotate } from '../math/rotation.ts';
import { enterBox } from '../math/tree-queries.ts';
import { perAxis, subtract, type Vec3 } from '../math/vector.ts';

/** The ray in the unit space of a solid's box. Distances along it stay what they were. */
export function unitRay({ centre, basis, halfSize }: OrientedBox, ray: Ray): Ray {
  const toUnit = (vector: Vec3): Vec3 => {
    const local = unrotate(basis, vector);
    return perAxis((axis) => local[axis] / Math.max(halfSize[axis], THINNEST_HALF_SIZE));
  };
  return { origin: toUnit(subtract(ray.origin, centre)), direction: toUnit(ray.direction) };
}

/** Where a unit-space ray first meets the front of a cluster's triangles, or Infinity. */
export function meetCluster(shape: Shape, cluster: number, ray: Ray): number {
  let nearest = Infinity;
  if (enterBox(ray, shape.clusters.boxes, cluster * BOX_FLOATS) === Infinity) return nearest;
  forEachTriangle(shape, cluster, (a, b, c) => (nearest = Math.min(nearest, meetTriangle(ray, a, b, c))));
  return nearest;
}
