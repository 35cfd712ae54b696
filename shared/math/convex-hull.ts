import { boundsOfPoints, sizeOf } from './bounds.ts';
import { polyhedronOf } from './convex.ts';
import { planeThrough, type Plane } from './plane.ts';
import { add, cross, distance, dot, length, perAxis, scale, subtract, type Vec3 } from './vector.ts';

export interface HullPlane extends Plane {
  /** The indices of the points that are its corners, in no order. */
  readonly points: readonly number[];
}

/**
 * The planes of the least convex solid that holds the points, or nothing if they enclose no volume.
 * About a point inside, each point stands for a plane, and each corner of their solid for a face of the hull.
 */
export function hullOf(points: readonly Vec3[]): HullPlane[] | undefined {
  if (points.length < 4) return undefined;
  const size = sizeOf(boundsOfPoints(points));
  if (size.includes(0)) return undefined;
  const inside = scale(points.reduce(add), 1 / points.length);
  const dual = polyhedronOf(
    points.flatMap((point, index) => {
      const spoke = perAxis((axis) => (point[axis] - inside[axis]) / size[axis]);
      const reach = length(spoke);
      return reach === 0 ? [] : [{ normal: scale(spoke, 1 / reach), offset: 1 / reach, index }];
    }),
  );
  if (typeof dual === 'string') return undefined;
  const pointsByFace = dual.corners.map((): number[] => []);
  for (const { side, corners } of dual.faces) for (const face of corners) pointsByFace[face].push(side.index);
  return pointsByFace
    .filter((indices) => indices.length >= 3)
    .map((indices) => ({
      ...planeAround(
        indices.map((index) => points[index]),
        inside,
      ),
      points: indices,
    }));
}

/** From a large triangle of the points themselves, so that points on a grid give an exact plane. */
function planeAround(points: readonly Vec3[], inside: Vec3): Plane {
  const greatest = (measure: (point: Vec3) => number): Vec3 =>
    points.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const a = points[0];
  const b = greatest((point) => distance(point, a));
  const c = greatest((point) => length(cross(subtract(b, a), subtract(point, a))));
  const plane = planeThrough(a, b, c);
  return dot(plane.normal, subtract(a, inside)) > 0 ? plane : planeThrough(a, c, b);
}
