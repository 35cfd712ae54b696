import { dot, type Vec3 } from '../math/vector.ts';
import { fansOver, type Edge, type Triangle } from './edge-sum.ts';
import { axesAcross } from './facet.ts';
import { Front } from './front.ts';
import type { Region } from './regions.ts';

/**
 * The constrained Delaunay triangles of a region, by an advancing front. Each triangle is taken out of the
 * outline and whatever is left is fanned, so their rim is the outline however rounding falls.
 */
export function triangulate(
  { normal, outline }: Region,
  points: readonly Vec3[],
  tolerance: number,
): Triangle[] {
  if (outline.length === 0) return [];
  const corners = [...new Set(outline.map(([from]) => from))];
  const places = new Map(corners.map((corner, at) => [corner, at]));
  const [xs, ys] = axesAcross(normal).map((axis) => corners.map((corner) => dot(points[corner], axis)));

  /** 1 if `c` is to the left of the line from `a` to `b`, −1 if to the right, and 0 if on it. */
  const sideOf = (a: number, b: number, c: number): number => {
    const dx = xs[b] - xs[a];
    const dy = ys[b] - ys[a];
    const area = dx * (ys[c] - ys[a]) - dy * (xs[c] - xs[a]);
    return area * area > tolerance * tolerance * (dx * dx + dy * dy) ? Math.sign(area) : 0;
  };
  const isClear = (a: number, b: number, edges: readonly Edge[]): boolean =>
    !edges.some(([c, d]) => sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0);

  const front = new Front(xs, ys);

  /** Of the corners in sight, the one from which the edge looks widest. It is sought ever farther out. */
  const apexOver = ([a, b]: Edge): number | undefined => {
    const span = Math.hypot(xs[b] - xs[a], ys[b] - ys[a]);
    for (let reach = front.cellSize; ; reach *= 2) {
      const area = front.areaAround([a, b], reach);
      const isAll = front.isWithin(area);
      if (!isAll && reach < span / 2) continue;
      const edges = front.edgesIn(area);
      const cotangents = edges.map(([c]) => {
        if (sideOf(a, b, c) <= 0) return Infinity;
        const ax = xs[a] - xs[c];
        const ay = ys[a] - ys[c];
        const bx = xs[b] - xs[c];
        const by = ys[b] - ys[c];
        return (ax * bx + ay * by) / (ax * by - ay * bx);
      });
      for (;;) {
        const best = cotangents.reduce((least, value, at) => (value < cotangents[least] ? at : least), 0);
        const cotangent = cotangents[best];
        // Any better corner is within the circle through these three, which must have been searched whole.
        if (cotangent === Infinity || (!isAll && cotangent > 0 && span * Math.hypot(1, cotangent) > reach))
          break;
        const [c] = edges[best];
        if (isClear(a, c, edges) && isClear(b, c, edges)) return c;
        cotangents[best] = Infinity;
      }
      if (isAll) return undefined;
    }
  };

  for (const [from, to] of outline) front.add(places.get(from)!, places.get(to)!);
  const triangles: Triangle[] = [];
  for (let base = front.next(); base && triangles.length < 2 * outline.length; base = front.next()) {
    const apex = apexOver(base);
    if (apex === undefined) continue;
    triangles.push([base[0], base[1], apex]);
    front.add(base[1], base[0]);
    front.add(base[0], apex);
    front.add(apex, base[1]);
  }
  return [...triangles, ...fansOver(front.list())].map(([a, b, c]) => [corners[a], corners[b], corners[c]]);
}
