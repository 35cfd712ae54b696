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
  // A level of brushes clips thousands of times before this is optimised, so it keeps to plain loops.
  const old = polyhedron.corners;
  const heights: number[] = [];
  let isAnyOver = false;
  let isAnyUnder = false;
  for (let at = 0; at < old.length; at++) {
    const height = heightAbove(side, old[at]);
    heights.push(Math.abs(height) <= tolerance ? 0 : height);
    isAnyOver ||= height > tolerance;
    isAnyUnder ||= height < -tolerance;
  }
  if (!isAnyOver) return polyhedron;
  if (!isAnyUnder) return undefined;

  const corners = new KeptCorners(old, heights, side);
  const faces: PolyhedronFace<Side>[] = [];
  for (let at = 0; at < polyhedron.faces.length; at++) {
    const face = polyhedron.faces[at];
    const kept = corners.ofLoop(face.corners);
    if (kept) faces.push({ side: face.side, corners: kept });
  }
  const rim = rimOf(faces, corners.isOnPlane);
  while (rim.length > 0) faces.push({ side, corners: takeLoop(rim) });
  return { corners: corners.points, faces };
}

/** The corners that a clip leaves, numbered as they are first met. */
class KeptCorners {
  readonly points: Vec3[] = [];
  readonly isOnPlane: boolean[] = [];
  readonly #old: readonly Vec3[];
  readonly #heights: readonly number[];
  readonly #side: Plane;
  /** By the old corner, or for a split edge by its two, its new number. */
  readonly #numbers = new Map<number, number>();

  constructor(old: readonly Vec3[], heights: readonly number[], side: Plane) {
    this.#old = old;
    this.#heights = heights;
    this.#side = side;
  }

  /** What is left of a face, if any of it is under the plane. */
  ofLoop(loop: readonly number[]): number[] | undefined {
    const heights = this.#heights;
    let under = 0;
    while (under < loop.length && !(heights[loop[under]] < 0)) under++;
    if (under === loop.length) return undefined;
    const kept: number[] = [];
    for (let at = 0, from = loop[loop.length - 1]; at < loop.length; from = loop[at++]) {
      const to = loop[at];
      if (heights[from] < 0 && heights[to] > 0) kept.push(this.#split(from, to));
      else if (heights[from] > 0 && heights[to] < 0) kept.push(this.#split(to, from));
      if (heights[to] <= 0)
        kept.push(this.#numbers.get(to) ?? this.#add(to, this.#old[to], heights[to] === 0));
    }
    return kept;
  }

  #split(under: number, over: number): number {
    const heights = this.#heights;
    const key = (under + 1) * heights.length + over;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const near = -heights[under] < heights[over] ? under : over;
    const far = under + over - near;
    const share = heights[near] / (heights[near] - heights[far]);
    return this.#add(key, between(this.#old[near], this.#old[far], share, this.#side), true);
  }

  #add(key: number, point: Vec3, isOnPlane: boolean): number {
    this.#numbers.set(key, this.points.length);
    this.isOnPlane.push(isOnPlane);
    return this.points.push(point) - 1;
  }
}

/** Exactly on the plane, where that is along an axis. */
const between = (from: Vec3, to: Vec3, share: number, { normal, offset }: Plane): Vec3 =>
  perAxis((axis) =>
    Math.abs(normal[axis]) === 1 && normal[(axis + 1) % 3] === 0 && normal[(axis + 2) % 3] === 0
      ? offset * normal[axis] + 0
      : from[axis] + share * (to[axis] - from[axis]),
  );

interface Edge {
  readonly from: number;
  readonly to: number;
}

/** The edges that would close the faces. All of them lie on the plane. */
function rimOf(faces: readonly PolyhedronFace<unknown>[], isOnPlane: readonly boolean[]): Edge[] {
  const rim: Edge[] = [];
  for (let face = 0; face < faces.length; face++) {
    const { corners } = faces[face];
    for (let at = 0, from = corners[corners.length - 1]; at < corners.length; from = corners[at++]) {
      const to = corners[at];
      if (isOnPlane[from] && isOnPlane[to] && !takeEdge(rim, from, to)) rim.push({ from: to, to: from });
    }
  }
  return rim;
}

function takeEdge(edges: Edge[], from: number, to?: number): Edge | undefined {
  for (let at = 0; at < edges.length; at++) {
    if (edges[at].from === from && (to === undefined || edges[at].to === to)) return edges.splice(at, 1)[0];
  }
  return undefined;
}

/** As many edges leave each corner as reach it, so every walk returns. It takes them all, but for rounding. */
function takeLoop(edges: Edge[]): number[] {
  const { from, to } = edges.pop()!;
  const loop = [from];
  for (let at = to; at !== from; at = takeEdge(edges, at)!.to) loop.push(at);
  return loop;
}
