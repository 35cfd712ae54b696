import { boundsOfPoints, sizeOf } from './bounds.ts';
import { polyhedronOf } from './convex.ts';
import { planeThrough, type Plane } from './plane.ts';
import { add, cross, distance, dot, length, perAxis, scale, subtract, type Vec3 } from './vector.ts';

/**
 * The planes of the least convex solid that holds the points, or nothing if they enclose no volume.
 * About a point inside, each point stands for a plane, and each corner of their solid for a face of the hull.
 */
export function hullOf(points: readonly Vec3[]): Plane[] | undefined {
  if (points.length < 4) return undefined;
  const size = sizeOf(boundsOfPoints(points));
  if (size.includes(0)) return undefined;
  const inside = scale(points.reduce(add), 1 / points.length);
  const dual = polyhedronOf(
    points.flatMap((point) => {
      const spoke = perAxis((axis) => (point[axis] - inside[axis]) / size[axis]);
      const reach = length(spoke);
      return reach === 0 ? [] : [{ normal: scale(spoke, 1 / reach), offset: 1 / reach, point }];
    }),
  );
  if (typeof dual === 'string') return undefined;
  const pointsByFace = dual.corners.map((): Vec3[] => []);
  for (const { side, corners } of dual.faces) for (const face of corners) pointsByFace[face].push(side.point);
  return pointsByFace.filter((own) => own.length >= 3).map((own) => planeAround(own, inside));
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
