import { boundsOfPoints, sizeOf, type Bounds } from './bounds.ts';
import { clipWithin, type Polyhedron } from './convex-clip.ts';
import type { Plane } from './plane.ts';
import { AXES, cross, dot, perAxis, subtract, type Vec3 } from './vector.ts';

export type { Polyhedron } from './convex-clip.ts';

/** A solid that reaches this far from its origin is taken to go on for ever. */
const HORIZON = 2 ** 22;
const EVERYWHERE: Bounds = { min: [-HORIZON, -HORIZON, -HORIZON], max: [HORIZON, HORIZON, HORIZON] };
/** A corner is on a plane within this share of the solid's thickness, or of its distance from the origin. */
const THICKNESS_TOLERANCE = 1e-7;
const ROUNDING_TOLERANCE = 4e-15;

/** By side of a box, −X, +X, −Y and so on. Corner `i` is high on axis `a` when bit `a` of `i` is set. */
const BOX_FACES = [
  [0, 4, 6, 2],
  [5, 1, 3, 7],
  [0, 1, 5, 4],
  [6, 7, 3, 2],
  [1, 0, 2, 3],
  [4, 5, 7, 6],
];
/** Stands for a side of the starting box that no plane has yet cut away. */
const OPEN: Plane = { normal: [0, 0, 0], offset: 0 };

/**
 * The solid under all the planes, whose normals are unit vectors. A plane that cuts nothing off has no
 * face, and of equal planes the first has it. A solid with no volume is empty.
 */
export function polyhedronOf<Side extends Plane>(
  planes: readonly Side[],
): Polyhedron<Side> | 'empty' | 'unbounded' {
  let start = boxWithin(EVERYWHERE, planes);
  if (!start) return 'empty';
  let tolerance = toleranceOf(start);
  let rough: Polyhedron<Side> | undefined;
  if (isOpen(start)) {
    // Corners cut from so large a box are inexact, so this pass only finds where the solid is.
    rough = clipByAll(start, planes, HORIZON * ROUNDING_TOLERANCE);
    if (!rough) return 'empty';
    if (isOpen(rough)) return 'unbounded';
    start = boxWithin(padded(boundsOfPoints(rough.corners)), planes);
    tolerance = toleranceOf(rough);
  }
  const exact = start && clipByAll(start, planes, tolerance);
  return (exact && isOpen(exact) ? rough : exact) ?? 'empty';
}

/** Leaves out the pieces that are empty or unbounded. */
export const polyhedraOf = <Side extends Plane>(pieces: readonly (readonly Side[])[]): Polyhedron<Side>[] =>
  pieces.map((planes) => polyhedronOf(planes)).filter((body) => typeof body !== 'string');

/** What lies under the plane: the same object if that is all of it, and nothing if it is none. */
export const clipPolyhedron = <Side extends Plane>(
  polyhedron: Polyhedron<Side>,
  side: Side,
): Polyhedron<Side> | undefined => clipWithin(polyhedron, side, toleranceOf(polyhedron));

export function volumeOf({ corners, faces }: Polyhedron): number {
  const spokes = corners.map((corner) => subtract(corner, corners[0]));
  let sum = 0;
  for (const { corners: loop } of faces) {
    for (let at = 2; at < loop.length; at++) {
      sum += dot(spokes[loop[0]], cross(spokes[loop[at - 1]], spokes[loop[at]]));
    }
  }
  return sum / 6;
}

function toleranceOf(polyhedron: Polyhedron): number {
  const bounds = boundsOfPoints(polyhedron.corners);
  const thickness = volumeOf(polyhedron) / Math.max(...sizeOf(bounds)) ** 2;
  const farthest = Math.max(...bounds.max, -Math.min(...bounds.min));
  return Math.max(thickness * THICKNESS_TOLERANCE, farthest * ROUNDING_TOLERANCE);
}

const isOpen = ({ faces }: Polyhedron): boolean => faces.some(({ side }) => side === OPEN);

function padded(bounds: Bounds): Bounds {
  const margin = Math.max(...sizeOf(bounds));
  return {
    min: perAxis((axis) => bounds.min[axis] - margin),
    max: perAxis((axis) => bounds.max[axis] + margin),
  };
}

function clipByAll<Side extends Plane>(
  start: Polyhedron<Side>,
  planes: readonly Side[],
  tolerance: number,
): Polyhedron<Side> | undefined {
  let polyhedron: Polyhedron<Side> | undefined = start;
  for (const plane of planes) polyhedron &&= clipWithin(polyhedron, plane, tolerance);
  return polyhedron;
}

/** The box, drawn in to the planes that face along an axis. Most planes of most brushes do. */
function boxWithin<Side extends Plane>(
  bounds: Bounds,
  planes: readonly Side[],
): Polyhedron<Side> | undefined {
  const offsets = BOX_FACES.map((_, at) => (at & 1 ? bounds.max[at >> 1] : -bounds.min[at >> 1]));
  const sides = offsets.map(() => OPEN as Side);
  for (const plane of planes) {
    const { normal, offset } = plane;
    const axis = normal[0] !== 0 ? 0 : normal[1] !== 0 ? 1 : 2;
    if (normal[(axis + 1) % 3] !== 0 || normal[(axis + 2) % 3] !== 0) continue;
    const at = 2 * axis + Number(normal[axis] > 0);
    if (!(offset < offsets[at])) continue;
    offsets[at] = offset;
    sides[at] = plane;
  }
  if (AXES.some((axis) => offsets[2 * axis] + offsets[2 * axis + 1] <= 0)) return undefined;
  const corners: Vec3[] = [];
  for (let corner = 0; corner < 8; corner++) {
    corners.push(perAxis((axis) => ((corner >> axis) & 1 ? offsets[2 * axis + 1] : 0 - offsets[2 * axis])));
  }
  return { corners, faces: BOX_FACES.map((loop, at) => ({ side: sides[at], corners: loop })) };
}
