import type { Plane } from './plane.ts';

/** A point, and how far the moving body has gone: x, y, z and the fall. */
type Unknowns = number[];

/** The bodies lie within this of the origin, so rounding stays near a billionth of a metre. */
const FARTHEST = 2 ** 21;
const SLACK_METRES = 2e-9;
/** The fall is what counts. The slight pull on the point leaves no ties, which could make the search circle. */
const COSTS: Unknowns = [1.3e-12, 1.7e-12, 2.3e-12, 1];

const dot = (a: Unknowns, b: Unknowns): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];

/**
 * How far one convex body must move along Y (`way` is −1 for down) to first touch another. It is negative
 * if that is behind it, and Infinity if they pass each other. This is a linear programme in four unknowns,
 * solved by the dual simplex method, so it needs no corners and is quick for a sphere of a thousand planes.
 */
export function travelToTouch(moving: readonly Plane[], still: readonly Plane[], way: 1 | -1): number {
  const limits = [
    ...still.map(({ normal, offset }) => ({ row: [...normal, 0], offset })),
    ...moving.map(({ normal, offset }) => ({ row: [...normal, -way * normal[1]], offset })),
  ];
  // The cheapest corner of a cone that holds every solution, and the cone's edges.
  let corner: Unknowns = COSTS.map(() => -FARTHEST);
  let edges: Unknowns[] = COSTS.map((_, at) => COSTS.map((_, each) => Number(each === at)));
  for (let pass = 0; pass < 64 + 4 * limits.length; pass++) {
    let [worst, excess]: [Unknowns | undefined, number] = [undefined, SLACK_METRES];
    for (const { row, offset } of limits) {
      const over = dot(row, corner) - offset;
      if (over > excess) [worst, excess] = [row, over];
    }
    if (!worst) return corner[3];
    const rates = edges.map((edge) => dot(worst, edge) / Math.hypot(...edge));
    const units = edges.map((edge) => edge.map((part) => part / Math.hypot(...edge)));
    const prices = units.map((edge, at) => (rates[at] < -1e-10 ? dot(COSTS, edge) / -rates[at] : Infinity));
    const taken = prices.indexOf(Math.min(...prices));
    if (prices[taken] === Infinity) return Infinity;
    const along = (from: Unknowns, amount: number): Unknowns =>
      from.map((part, at) => part - (units[taken][at] * amount) / rates[taken]);
    corner = along(corner, excess);
    edges = units.map((edge, at) => (at === taken ? edge : along(edge, rates[at])));
  }
  return corner[3];
}
