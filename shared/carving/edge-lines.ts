import { flatHullOf } from '../math/flat-hull.ts';
import { cross, dot, normalise, subtract, type Vec3 } from '../math/vector.ts';
import type { EdgeCoordinates } from '../solids/surface.ts';
import type { Edge, Triangle } from './edge-sum.ts';
import { axesAcross } from './facet.ts';

interface Line {
  readonly edge: Edge;
  readonly depthOf: (point: number) => number;
  /** How far the region reaches from it. */
  readonly deepest: number;
  /** The whole region is on one side of it, so it cannot run on across the face. */
  readonly isOuter: boolean;
}

/**
 * For a triangle of a region, the coordinates at its corners that draw `creases`: those that are its own
 * edges, and then outer ones that it touches, whose lines a narrow neighbour would otherwise cut short.
 */
export function edgeLinesOf(
  creases: readonly Edge[],
  { outline, normal }: { readonly outline: readonly Edge[]; readonly normal: Vec3 },
  points: readonly Vec3[],
  tolerance: number,
): (triangle: Triangle) => EdgeCoordinates[] {
  const [u, v] = axesAcross(normal);
  // A region is deepest at a corner of its hull, which leaves out those of all its holes.
  const rim = flatHullOf(
    outline.map(([from]) => [dot(points[from], u), dot(points[from], v), from] as const),
  ).map(([, , corner]) => corner);
  const linesAt = new Map<number, Line[]>();
  for (const edge of creases) {
    const inward = normalise(cross(normal, subtract(points[edge[1]], points[edge[0]])));
    const start = dot(points[edge[0]], inward);
    const depthOf = (point: number): number => dot(points[point], inward) - start;
    const deepest = rim.reduce((most, from) => Math.max(most, depthOf(from)), tolerance);
    const line = { edge, depthOf, deepest, isOuter: rim.every((from) => depthOf(from) > -tolerance) };
    for (const end of edge) linesAt.set(end, [...(linesAt.get(end) ?? []), line]);
  }
  return (triangle) => {
    const touched = [...new Set(triangle.flatMap((corner) => linesAt.get(corner) ?? []))];
    const isOwn = ({ edge }: Line): boolean => edge.every((end) => triangle.includes(end));
    const lines = [...touched.filter(isOwn), ...touched.filter((line) => line.isOuter && !isOwn(line))];
    return triangle.map((corner) => {
      const at = (index: number): number => {
        const line = lines.at(index);
        if (!line) return 1;
        return line.edge.includes(corner) ? 0 : Math.max(line.depthOf(corner) / line.deepest, 0);
      };
      return [at(0), at(1), at(2), at(3)];
    });
  };
}
