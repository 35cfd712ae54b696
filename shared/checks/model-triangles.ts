import { BOX_FLOATS, forEachTriangle, type Shape } from '../geometry/shape.ts';
import { boundsMeet, boundsOfBox, boxOfBounds, type Bounds } from '../math/bounds.ts';
import { rotate } from '../math/rotation.ts';
import { add, multiply, vectorAt, type Vec3 } from '../math/vector.ts';
import type { Placed } from './level-index.ts';

/** A placed model's full-detail triangles in world space, from the meshlets that touch `bounds`. */
export function trianglesOfModel(shape: Shape, { box }: Placed, bounds: Bounds): number[] {
  const toWorld = (unit: Vec3): Vec3 => add(box.centre, rotate(box.basis, multiply(unit, box.halfSize)));
  const { boxes } = shape.clusters;
  const triangles: number[] = [];
  for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++) {
    const at = meshlet * BOX_FLOATS;
    const { centre, halfSize } = boxOfBounds({ min: vectorAt(boxes, at), max: vectorAt(boxes, at + 3) });
    const own = boundsOfBox({
      centre: toWorld(centre),
      basis: box.basis,
      halfSize: multiply(halfSize, box.halfSize),
    });
    if (boundsMeet(own, bounds))
      forEachTriangle(shape, meshlet, (a, b, c) =>
        triangles.push(...toWorld(a), ...toWorld(b), ...toWorld(c)),
      );
  }
  return triangles;
}
