type Flat = readonly [number, number, ...unknown[]];

/** The corners of the convex hull of points in a plane, anticlockwise. */
export function flatHullOf<Point extends Flat>(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const hull: Point[] = [];
  for (const run of [sorted, sorted.toReversed()]) {
    const start = hull.length;
    for (const point of run) {
      while (hull.length > start + 1 && turn(hull.at(-2)!, hull.at(-1)!, point) <= 0) hull.pop();
      hull.push(point);
    }
    hull.pop();
  }
  return hull;
}

/** Twice the area of the triangle, and positive if it runs anticlockwise. */
export const turn = (a: Flat, b: Flat, c: Flat): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
