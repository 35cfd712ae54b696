import {
  extentOf,
  extentsMeet,
  nearestIn,
  outlineOfExtent,
  overlapOf,
  spanOf,
  type Extent,
  type Point,
} from '../outline.ts';
import type { Body } from './body.ts';
import { heightRangeOf, SEAM_METRES, type Cell } from './cells.ts';
import { heightOn } from './obstacle.ts';

/** The cells of one tile that can be walked between. */
export interface Island {
  readonly cells: readonly Cell[];
  readonly extent: Extent;
  readonly low: number;
  readonly high: number;
}

/** A place on the navigation mesh. */
export interface Footing {
  readonly point: Point;
  readonly height: number;
}

/** Whether two cells meet, somewhere no more than a step apart. */
export function adjoin(a: Cell, b: Cell, body: Body): boolean {
  if (!extentsMeet(a.extent, b.extent, SEAM_METRES)) return false;
  // Moving the edges out draws a sharp corner into a long spike, which the extent cuts off.
  const shared = overlapOf(
    overlapOf(a.outline, b.outline, SEAM_METRES),
    outlineOfExtent(b.extent, SEAM_METRES),
  );
  const rises = shared.map((point) => heightOn(b.incline, point) - heightOn(a.incline, point));
  const step = Math.max(body.step, a.roughness ?? 0, b.roughness ?? 0);
  return Math.min(...rises) <= step && Math.max(...rises) >= -step;
}

export function islandsOf(unsorted: readonly Cell[], body: Body): Island[] {
  const cells = unsorted.toSorted((a, b) => a.extent[0] - b.extent[0]);
  const ranges = cells.map(heightRangeOf);
  const parents = cells.map((_, at) => at);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  const apart = body.height;
  cells.forEach((cell, at) => {
    for (
      let other = at + 1;
      other < cells.length && cells[other].extent[0] <= cell.extent[2] + SEAM_METRES;
      other++
    ) {
      if (ranges[at][0] > ranges[other][1] + apart || ranges[other][0] > ranges[at][1] + apart) continue;
      if (rootOf(at) !== rootOf(other) && adjoin(cell, cells[other], body))
        parents[rootOf(other)] = rootOf(at);
    }
  });
  return Array.from(Map.groupBy(cells.keys(), rootOf).values(), (members) => ({
    cells: members.map((at) => cells[at]),
    extent: extentOf(members.flatMap((at) => cells[at].outline)),
    low: members.reduce((least, at) => Math.min(least, ranges[at][0]), Infinity),
    high: members.reduce((most, at) => Math.max(most, ranges[at][1]), -Infinity),
  }));
}

/** The nearest place on each cell that comes within `metres` of a point in plan. */
export function footingsNear({ cells, extent }: Island, point: Point, metres: number): Footing[] {
  const spot: Extent = [point[0], point[1], point[0], point[1]];
  const found: Footing[] = [];
  if (!extentsMeet(extent, spot, metres)) return found;
  for (const cell of cells) {
    if (!extentsMeet(cell.extent, spot, metres)) continue;
    const nearest = nearestIn(cell.outline, point);
    if (spanOf(nearest, point) <= metres)
      found.push({ point: nearest, height: heightOn(cell.incline, nearest) });
  }
  return found;
}
