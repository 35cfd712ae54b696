import { boundsOfPoints, centreOf, sizeOf, type Bounds } from '../math/bounds.ts';
import { heightAbove, type Plane } from '../math/plane.ts';
import { add, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../math/vector.ts';
import type { Side } from './body.ts';
import { planeSearchOf, type PlaneSearch } from './plane-search.ts';

/** A convex part of a side, anticlockwise about `normal`, which is the side's own or its opposite. */
export interface Facet {
  readonly side: Side;
  readonly normal: Vec3;
  readonly corners: readonly Vec3[];
  readonly bounds: Bounds;
}

/** A facet that lies in a plane is judged by the space just in front of it, or just behind. */
export type Lean = 1 | -1;
export const FRONT: Lean = 1;
export const BEHIND: Lean = -1;

export interface Parted {
  readonly inside: readonly Facet[];
  readonly outside: readonly Facet[];
}

type Corners = readonly Vec3[];

/** On a round solid, about this many planes count as a side's neighbours. */
const NEIGHBOURS = 64;

const facetOn = ({ side, normal }: Pick<Facet, 'side' | 'normal'>, corners: Corners): Facet => ({
  side,
  normal,
  corners,
  bounds: boundsOfPoints(corners),
});

export const flipped = ({ side, normal, corners, bounds }: Facet): Facet => ({
  side,
  normal: scale(normal, -1),
  corners: corners.toReversed(),
  bounds,
});

/** Two unit vectors in the plane, which turn anticlockwise about the normal. */
export function axesAcross(normal: Vec3): [Vec3, Vec3] {
  const across = normalise(cross(Math.abs(normal[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0], normal));
  return [across, cross(normal, across)];
}

/** The faces of a cell. A side that cuts nothing off has none. */
export function facetsOf(cell: readonly Side[], tolerance: number): Facet[] {
  const sidesOver = searchOf(cell);
  return cell.flatMap((side) => {
    const { normal, body } = side;
    const middle = subtract(body.centre, scale(normal, heightAbove(side, body.centre)));
    const [u, v] = axesAcross(normal).map((axis) => scale(axis, 2 * body.radius));
    const spokes = [add(u, v), subtract(v, u), scale(add(u, v), -1), subtract(u, v)];
    let corners: Corners | undefined = spokes.map((spoke) => add(middle, spoke));
    // Once the sides that face nearly its way have cut it to size, few of the others come near it.
    const neighbours = sidesOver?.(normal, 0, 1 - NEIGHBOURS / cell.length) ?? cell;
    corners = under(corners, normal, neighbours, BEHIND, tolerance);
    if (corners && sidesOver) {
      const bounds = boundsOfPoints(corners);
      const near = sidesOver(centreOf(bounds), 1, -length(sizeOf(bounds)) / 2);
      corners = under(corners, normal, near, BEHIND, tolerance);
    }
    return corners ? facetOn({ side, normal }, corners) : [];
  });
}

const searches = new WeakMap<readonly Side[], PlaneSearch<Side>>();

/** Only for a cell with so many sides that it pays. */
function searchOf(cell: readonly Side[]): PlaneSearch<Side> | undefined {
  if (cell.length > NEIGHBOURS && !searches.has(cell)) searches.set(cell, planeSearchOf(cell));
  return searches.get(cell);
}

/** A facet that misses the cell stays whole. */
export function partByCell(facet: Facet, whole: readonly Side[], lean: Lean, tolerance: number): Parted {
  const { bounds } = facet;
  const cell = searchOf(whole)?.(centreOf(bounds), 1, -length(sizeOf(bounds)) / 2 - 2 * tolerance) ?? whole;
  const within = under(facet.corners, facet.normal, cell, lean, tolerance);
  if (!within) return { inside: [], outside: [facet] };
  if (within === facet.corners) return { inside: [facet], outside: [] };
  const outside: Facet[] = [];
  let rest = facet.corners;
  for (const plane of cell) {
    const borders = within.some((corner) => heightAbove(plane, corner) >= -tolerance);
    if (!borders || placeOf(rest, plane, tolerance) !== 'across') continue;
    outside.push(facetOn(facet, half(rest, plane, 1, tolerance)));
    rest = half(rest, plane, -1, tolerance);
  }
  return { inside: [facetOn(facet, rest)], outside };
}

function under(
  corners: Corners,
  normal: Vec3,
  planes: readonly Plane[],
  lean: Lean,
  tolerance: number,
): Corners | undefined {
  let rest = corners;
  for (const plane of planes) {
    const place = placeOf(rest, plane, tolerance);
    if (place === 'over' || (place === 'on' && lean * dot(normal, plane.normal) > 0)) return undefined;
    if (place === 'across') rest = half(rest, plane, -1, tolerance);
  }
  return rest;
}

function placeOf(corners: Corners, plane: Plane, tolerance: number): 'over' | 'under' | 'on' | 'across' {
  let isOver = false;
  let isUnder = false;
  for (const corner of corners) {
    const height = heightAbove(plane, corner);
    if (height > tolerance) isOver = true;
    else if (height < -tolerance) isUnder = true;
  }
  if (isOver) return isUnder ? 'across' : 'over';
  return isUnder ? 'under' : 'on';
}

/** The part over the plane, or with −1 the part under it. */
function half(corners: Corners, plane: Plane, sign: 1 | -1, tolerance: number): Vec3[] {
  const kept: Vec3[] = [];
  let from = corners[corners.length - 1];
  let before = heightAbove(plane, from);
  for (const to of corners) {
    const height = heightAbove(plane, to);
    if (Math.min(before, height) < -tolerance && Math.max(before, height) > tolerance) {
      kept.push(add(from, scale(subtract(to, from), before / (before - height))));
    }
    if (sign * height >= -tolerance) kept.push(to);
    from = to;
    before = height;
  }
  return kept;
}

/** About its narrowest width. */
export function widthOf({ corners, normal, bounds }: Facet): number {
  let twiceArea = 0;
  for (let at = 2; at < corners.length; at++) {
    twiceArea += dot(normal, cross(subtract(corners[at - 1], corners[0]), subtract(corners[at], corners[0])));
  }
  return twiceArea / length(sizeOf(bounds));
}
