import { cross, distance, dot, length, subtract, type Vec3 } from '../math/vector.ts';
import type { Side } from './body.ts';
import { EdgeSum, type Edge } from './edge-sum.ts';
import type { Facet } from './facet.ts';
import { ASKEW } from './shared-planes.ts';

/** All that one face has in one plane, as its outline. It may have holes and islands. */
export interface Region {
  readonly side: Side;
  readonly normal: Vec3;
  readonly outline: readonly Edge[];
}

/** Merges facets into regions that meet corner to corner, and have no corner that they do not need. */
export function regionsOf(
  facets: readonly Facet[],
  tolerance: number,
): { points: Vec3[]; regions: Region[] } {
  const { points, indices } = weld(facets, tolerance);
  const sums = new Map<string, { readonly facet: Facet; readonly sum: EdgeSum }>();
  for (const facet of facets) {
    const { side, normal, corners } = facet;
    const key = `${side.id * Math.sign(dot(normal, side.normal))} ${side.face}`;
    if (!sums.has(key)) sums.set(key, { facet, sum: new EdgeSum() });
    const { sum } = sums.get(key)!;
    let from = indices.get(corners[corners.length - 1])!;
    for (const corner of corners) {
      const to = indices.get(corner)!;
      for (const stop of [...pointsBetween(points, from, to, tolerance), to]) {
        sum.add(from, stop);
        from = stop;
      }
    }
  }
  const regions = [...sums.values()].map(({ facet: { side, normal }, sum }) => ({
    side,
    normal,
    outline: sum.list(),
  }));
  return { points, regions: withoutStraightCorners(regions, points, tolerance) };
}

/** The points come out in their order along `ASKEW`, so those on an edge are numbered between its ends. */
function weld(facets: readonly Facet[], tolerance: number): { points: Vec3[]; indices: Map<Vec3, number> } {
  const corners = facets.flatMap((facet) =>
    facet.corners.map((corner) => ({ corner, at: dot(corner, ASKEW) })),
  );
  const points: Vec3[] = [];
  const indices = new Map<Vec3, number>();
  for (const { corner, at } of corners.sort((a, b) => a.at - b.at)) {
    let found: number | undefined;
    for (let near = points.length - 1; near >= 0 && at - dot(points[near], ASKEW) <= tolerance; near--) {
      if (distance(points[near], corner) <= tolerance) found = near;
    }
    indices.set(corner, found ?? points.push(corner) - 1);
  }
  return { points, indices };
}

function pointsBetween(points: readonly Vec3[], from: number, to: number, tolerance: number): number[] {
  if (from > to) return pointsBetween(points, to, from, tolerance).reverse();
  const between: number[] = [];
  const [x, y, z] = points[from];
  const [dx, dy, dz] = subtract(points[to], points[from]);
  const squared = dx * dx + dy * dy + dz * dz;
  for (let at = from + 1; at < to; at++) {
    const px = points[at][0] - x;
    const py = points[at][1] - y;
    const pz = points[at][2] - z;
    const share = (px * dx + py * dy + pz * dz) / squared;
    const away = (px - share * dx) ** 2 + (py - share * dy) ** 2 + (pz - share * dz) ** 2;
    if (share > 0 && share < 1 && away <= tolerance ** 2) between.push(at);
  }
  return between;
}

function withoutStraightCorners(
  regions: readonly Region[],
  points: readonly Vec3[],
  tolerance: number,
): Region[] {
  const neighbours = points.map((): number[] => []);
  for (const { outline } of regions) {
    for (const [from, to] of outline) {
      if (!neighbours[from].includes(to)) neighbours[from].push(to);
      if (!neighbours[to].includes(from)) neighbours[to].push(from);
    }
  }
  const isStraight = neighbours.map((pair, at) => {
    if (pair.length !== 2) return false;
    const [a, b] = pair.map((neighbour) => subtract(points[neighbour], points[at]));
    return dot(a, b) < 0 && length(cross(a, b)) <= tolerance * distance(a, b);
  });
  return regions.map((region) => {
    const sum = new EdgeSum();
    for (const [from, first] of region.outline) {
      if (isStraight[from]) continue;
      let [last, to] = [from, first];
      while (isStraight[to]) [last, to] = [to, neighbours[to][neighbours[to][0] === last ? 1 : 0]];
      sum.add(from, to);
    }
    return { ...region, outline: sum.list() };
  });
}
