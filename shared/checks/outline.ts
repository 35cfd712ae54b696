import { clamp } from '../math/clamp.ts';
import { flatHullOf, turn } from '../math/flat-hull.ts';

export type Point = readonly [number, number];
/** A convex polygon in a plane, with its inside to the left of each edge. It may be a line or a point. */
export type Outline = readonly Point[];
export type Extent = readonly [minU: number, minV: number, maxU: number, maxV: number];

const ROUNDING_METRES = 1e-7;
const MOST_ARC_RADIANS = Math.PI / 8 + 1e-6;

export const spanOf = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const mix = (a: Point, b: Point, share: number): Point => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
];

export const after = (outline: Outline, at: number): Point => outline[(at + 1) % outline.length];

export function outwardOf(from: Point, to: Point): Point {
  const span = spanOf(from, to);
  return [(to[1] - from[1]) / span, (from[0] - to[0]) / span];
}

export function areaOf(outline: Outline): number {
  let sum = 0;
  for (let at = 2; at < outline.length; at++) sum += turn(outline[0], outline[at - 1], outline[at]);
  return sum / 2;
}

export const middleOf = (outline: Outline): Point =>
  outline.reduce((mean, point, at) => mix(mean, point, 1 / (at + 1)));

export function extentOf(outline: Outline): Extent {
  let [minU, minV, maxU, maxV] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of outline) {
    minU = Math.min(minU, point[0]);
    minV = Math.min(minV, point[1]);
    maxU = Math.max(maxU, point[0]);
    maxV = Math.max(maxV, point[1]);
  }
  return [minU, minV, maxU, maxV];
}

export const extentsMeet = (a: Extent, b: Extent, gap = 0): boolean =>
  a[0] <= b[2] + gap && b[0] <= a[2] + gap && a[1] <= b[3] + gap && b[1] <= a[3] + gap;

export const outlineOfExtent = ([minU, minV, maxU, maxV]: Extent, margin = 0): Outline => [
  [minU - margin, minV - margin],
  [maxU + margin, minV - margin],
  [maxU + margin, maxV + margin],
  [minU - margin, maxV + margin],
];

/** The convex hull. */
export function outlineAround(points: readonly Point[]): Outline {
  const hull = flatHullOf(points);
  const distinct = hull.filter((point, at) => spanOf(point, after(hull, at)) > 100 * ROUNDING_METRES);
  return distinct.length > 0 ? distinct : (hull.length > 0 ? hull : points).slice(0, 1);
}

/** All within `radius` of it: exact along its edges, and a little short around its corners. */
export function widened(outline: Outline, radius: number): Outline {
  if (radius === 0) return outline;
  const angles = outline.map((from, at) =>
    Math.atan2(from[0] - after(outline, at)[0], after(outline, at)[1] - from[1]),
  );
  return outline.flatMap(([u, v], at) => {
    const start = angles.at(at - 1)!;
    const sweep =
      outline.length === 1 ? 2 * Math.PI : ((angles[at] - start + 2 * Math.PI + 1e-3) % (2 * Math.PI)) - 1e-3;
    const steps = sweep < 1e-3 ? 0 : Math.ceil(sweep / MOST_ARC_RADIANS);
    return Array.from({ length: outline.length === 1 ? steps : steps + 1 }, (_, step): Point => {
      const angle = start + (sweep * step) / (steps || 1);
      return [u + radius * Math.cos(angle), v + radius * Math.sin(angle)];
    });
  });
}

/** What lies left of the line, or within `margin` of it. The same object, if that is all. */
function leftOf(outline: Outline, from: Point, to: Point, margin = 0): Outline {
  const span = spanOf(from, to);
  if (span < ROUNDING_METRES) return outline;
  const depths = outline.map((point) => turn(from, to, point) / span + margin);
  if (depths.every((depth) => depth >= -ROUNDING_METRES)) return outline;
  if (depths.every((depth) => depth <= ROUNDING_METRES)) return [];
  const kept: Point[] = [];
  for (let at = 0; at < outline.length; at++) {
    const here = depths[at];
    const next = depths[(at + 1) % outline.length];
    if (here >= -ROUNDING_METRES) kept.push(outline[at]);
    if (here * next < 0 && Math.min(Math.abs(here), Math.abs(next)) > ROUNDING_METRES)
      kept.push(mix(outline[at], after(outline, at), here / (here - next)));
  }
  return kept;
}

/** The part of `outline` that is in `other`, once each edge of that is moved out by `margin`. */
export function overlapOf(outline: Outline, other: Outline, margin = 0): Outline {
  let kept = outline;
  for (let at = 0; at < other.length && kept.length > 0; at++)
    kept = leftOf(kept, other[at], after(other, at), margin);
  return kept;
}

/** What is left of `outline`, in convex parts. */
export function outside(outline: Outline, hole: Outline): Outline[] {
  const taken = overlapOf(outline, hole);
  if (areaOf(taken) < ROUNDING_METRES) return [outline];
  const parts: Outline[] = [];
  let rest = outline;
  // Long edges first, so that the short ones around a corner cut only small parts.
  const edges = taken
    .map((from, at) => [from, after(taken, at)] as const)
    .toSorted((a, b) => spanOf(...b) - spanOf(...a));
  for (const [from, to] of edges) {
    if (spanOf(from, to) < 100 * ROUNDING_METRES) continue;
    const part = leftOf(rest, to, from);
    if (areaOf(part) > ROUNDING_METRES) parts.push(part);
    rest = leftOf(rest, from, to);
  }
  return parts;
}

function holds(outline: Outline, point: Point): boolean {
  for (let at = 0; at < outline.length; at++)
    if (turn(outline[at], after(outline, at), point) < 0) return false;
  return outline.length > 2;
}

function nearestOnLine(from: Point, to: Point, point: Point): Point {
  const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
  return mix(from, to, clamp(along / (spanOf(from, to) ** 2 || 1), 0, 1));
}

export function nearestIn(outline: Outline, point: Point): Point {
  if (holds(outline, point)) return point;
  let nearest = outline[0];
  for (let at = 0; at < outline.length; at++) {
    const found = nearestOnLine(outline[at], after(outline, at), point);
    if (spanOf(found, point) < spanOf(nearest, point)) nearest = found;
  }
  return nearest;
}

/** Whether a disc that slides from one point to another touches the outline. */
export function sweepMeets(outline: Outline, from: Point, to: Point, radius: number): boolean {
  if (outline.length === 0) return false;
  if (spanOf(nearestIn(outline, to), to) < radius) return true;
  if (from === to) return false;
  return (
    spanOf(nearestIn(outline, from), from) < radius ||
    outline.some((corner, at) => {
      const next = after(outline, at);
      const crosses =
        turn(from, to, corner) * turn(from, to, next) < 0 &&
        turn(corner, next, from) * turn(corner, next, to) < 0;
      return crosses || spanOf(nearestOnLine(from, to, corner), corner) < radius;
    })
  );
}
