/** A point of the plane that the hats tile, in metres, followed by any values that vary along with it. */
export type ChartPoint = readonly number[];

/** The points for which `u × line[0] + v × line[1] + line[2] ≥ 0`. The value is in metres. */
export type HalfPlane = readonly [number, number, number];

export interface ChartRectangle {
  readonly min: ChartPoint;
  readonly max: ChartPoint;
}

/** Nearer than this, two points are one, and a point is on a line. */
export const CHART_TOLERANCE_METRES = 1e-7;

export const depthIn = (side: HalfPlane, point: ChartPoint): number =>
  side[0] * point[0] + side[1] * point[1] + side[2];

export const chartDistance = (a: ChartPoint, b: ChartPoint): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export function leftOf(from: ChartPoint, to: ChartPoint): HalfPlane {
  const span = chartDistance(from, to);
  const u = (from[1] - to[1]) / span;
  const v = (to[0] - from[0]) / span;
  return [u, v, -u * from[0] - v * from[1]];
}

export const sidesOf = ({ min, max }: ChartRectangle): HalfPlane[] => [
  [1, 0, -min[0]],
  [0, 1, -min[1]],
  [-1, 0, max[0]],
  [0, -1, max[1]],
];

export function rectangleAround(points: readonly ChartPoint[]): ChartRectangle {
  const min = [Infinity, Infinity];
  const max = [-Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 2; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

export const rectanglesMeet = (a: ChartRectangle, b: ChartRectangle): boolean =>
  a.min[0] < b.max[0] && b.min[0] < a.max[0] && a.min[1] < b.max[1] && b.min[1] < a.max[1];

/** Positive for an anticlockwise polygon. */
export function areaOf(polygon: readonly ChartPoint[]): number {
  const [u, v] = polygon[0];
  let twice = 0;
  for (let at = 2; at < polygon.length; at++) {
    const [from, to] = [polygon[at - 1], polygon[at]];
    twice += (from[0] - u) * (to[1] - v) - (to[0] - u) * (from[1] - v);
  }
  return twice / 2;
}

export const perimeterOf = (polygon: readonly ChartPoint[]): number =>
  polygon.reduce((sum, point, at) => sum + chartDistance(point, polygon[(at + 1) % polygon.length]), 0);

/** The part of a convex polygon inside all of the half planes: empty if that has no area. */
export const clipConvex = (
  polygon: readonly ChartPoint[],
  sides: readonly HalfPlane[],
): readonly ChartPoint[] => sides.reduce(clipToSide, polygon);

function clipToSide(polygon: readonly ChartPoint[], side: HalfPlane): readonly ChartPoint[] {
  let least = Infinity;
  let most = -Infinity;
  for (const point of polygon) {
    const depth = depthIn(side, point);
    least = Math.min(least, depth);
    most = Math.max(most, depth);
  }
  if (least >= -CHART_TOLERANCE_METRES) return polygon;
  if (most <= CHART_TOLERANCE_METRES) return [];
  const kept: ChartPoint[] = [];
  for (let at = 0; at < polygon.length; at++) {
    const point = polygon[at];
    const next = polygon[(at + 1) % polygon.length];
    const depth = depthIn(side, point);
    const nextDepth = depthIn(side, next);
    if (depth >= -CHART_TOLERANCE_METRES) kept.push(point);
    if (depth * nextDepth < 0 && Math.min(Math.abs(depth), Math.abs(nextDepth)) > CHART_TOLERANCE_METRES) {
      const fraction = depth / (depth - nextDepth);
      kept.push(point.map((value, index) => value + (next[index] - value) * fraction));
    }
  }
  return kept;
}
