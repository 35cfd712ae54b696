import { heightAbove, type Plane } from './plane.ts';
import { perAxis, type Vec3 } from './vector.ts';

export interface PolyhedronFace<Side> {
  /** The very plane that was given, with whatever else it carries. */
  readonly side: Side;
  /** Indices into the polyhedron's corners, anticlockwise as seen from outside. */
  readonly corners: readonly number[];
}

/** Convex and closed: every edge of a face is run back along by another face. */
export interface Polyhedron<Side extends Plane = Plane> {
  readonly corners: readonly Vec3[];
  readonly faces: readonly PolyhedronFace<Side>[];
}

/**
 * What lies under a plane: the same object if nothing lies over it, and nothing if all does.
 * Each corner is judged once and each edge is split once, and the cap is whatever rim that leaves,
 * so rounding can move a corner but never open the surface.
 */
export function clipWithin<Side extends Plane>(
  polyhedron: Polyhedron<Side>,
  side: Side,
  tolerance: number,
): Polyhedron<Side> | undefined {
  const heights = polyhedron.corners.map((corner) => {
    const height = heightAbove(side, corner);
    return Math.abs(height) <= tolerance ? 0 : height;
  });
  if (!heights.some((height) => height > 0)) return polyhedron;
  if (!heights.some((height) => height < 0)) return undefined;

  const corners: Vec3[] = [];
  const isOnPlane: boolean[] = [];
  const addCorner = (corner: Vec3, onPlane: boolean): number => {
    isOnPlane.push(onPlane);
    return corners.push(corner) - 1;
  };
  const renumbered = heights.map(() => -1);
  const keep = (old: number): number =>
    renumbered[old] >= 0
      ? renumbered[old]
      : (renumbered[old] = addCorner(polyhedron.corners[old], heights[old] === 0));
  const splits = new Map<number, number>();
  const split = (under: number, over: number): number => {
    const key = under * heights.length + over;
    let index = splits.get(key);
    if (index === undefined) {
      const [near, far] = -heights[under] < heights[over] ? [under, over] : [over, under];
      const share = heights[near] / (heights[near] - heights[far]);
      index = addCorner(between(polyhedron.corners[near], polyhedron.corners[far], share, side), true);
      splits.set(key, index);
    }
    return index;
  };

  const faces: PolyhedronFace<Side>[] = [];
  for (const face of polyhedron.faces) {
    if (!face.corners.some((corner) => heights[corner] < 0)) continue;
    const kept: number[] = [];
    let from = face.corners[face.corners.length - 1];
    for (const to of face.corners) {
      if (heights[from] < 0 && heights[to] > 0) kept.push(split(from, to));
      else if (heights[from] > 0 && heights[to] < 0) kept.push(split(to, from));
      if (heights[to] <= 0) kept.push(keep(to));
      from = to;
    }
    faces.push({ side: face.side, corners: kept });
  }
  for (const loop of loopsOf(rimOf(faces, isOnPlane))) faces.push({ side, corners: loop });
  return { corners, faces };
}

/** Exactly on the plane, where that is along an axis. */
const between = (from: Vec3, to: Vec3, share: number, { normal, offset }: Plane): Vec3 =>
  perAxis((axis) =>
    Math.abs(normal[axis]) === 1 && normal[(axis + 1) % 3] === 0 && normal[(axis + 2) % 3] === 0
      ? offset * normal[axis] + 0
      : from[axis] + share * (to[axis] - from[axis]),
  );

type Edge = readonly [from: number, to: number];

/** The edges that would close the faces. All of them lie on the plane. */
function rimOf(faces: readonly PolyhedronFace<unknown>[], isOnPlane: readonly boolean[]): Edge[] {
  const rim: Edge[] = [];
  for (const { corners } of faces) {
    let from = corners[corners.length - 1];
    for (const to of corners) {
      if (isOnPlane[from] && isOnPlane[to]) {
        const closed = indexOfEdge(rim, from, to);
        if (closed < 0) rim.push([to, from]);
        else rim.splice(closed, 1);
      }
      from = to;
    }
  }
  return rim;
}

const indexOfEdge = (edges: readonly Edge[], from: number, to?: number): number =>
  edges.findIndex((edge) => edge[0] === from && (to === undefined || edge[1] === to));

/** As many edges leave each corner as reach it, so every walk returns. One loop, but for rounding. */
function loopsOf(edges: Edge[]): number[][] {
  const loops: number[][] = [];
  for (let first = edges.pop(); first; first = edges.pop()) {
    const loop = [first[0]];
    for (let at = first[1]; at !== first[0]; at = edges.splice(indexOfEdge(edges, at), 1)[0][1]) {
      loop.push(at);
    }
    loops.push(loop);
  }
  return loops;
}
