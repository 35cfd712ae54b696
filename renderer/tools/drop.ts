import { boundsOfBox, centreOf, type Bounds } from '../../shared/math/bounds.ts';
import { itemsWhere } from '../../shared/math/tree-queries.ts';
import { pick } from '../../shared/residency/pick.ts';
import type { World } from '../../shared/residency/world.ts';
import type { Solid } from '../../shared/solids/solid.ts';

/** Solids that only touch side by side do not hold each other up. */
const INSET_METRES = 1e-7;

/**
 * How far these solids fall, as one, before they rest on another, or on the ground if there is none under
 * them. It is negative if they must rise: one that has sunk less than half its height climbs out.
 */
export function fallOf(world: World, solids: readonly Solid[]): number {
  const falling = new Set(solids);
  let fall = Infinity;
  let lowest = Infinity;
  for (const solid of solids) {
    const bounds = boundsOfBox(world.boxOf(solid));
    lowest = Math.min(lowest, bounds.min[1]);
    if (falling.size === world.document.size) continue;
    for (const slot of itemsWhere(world.tree, (other) => isUnder(other, bounds))) {
      const support = world.document.at(slot)!;
      if (!falling.has(support)) fall = Math.min(fall, gapBetween(world, solid, support));
    }
  }
  return fall === Infinity ? lowest : fall;
}

const isUnder = (below: Bounds, above: Bounds): boolean =>
  below.min[1] <= above.max[1] &&
  [0, 2].every((axis) => below.min[axis] < above.max[axis] && below.max[axis] > above.min[axis]);

/** Sounded where the kinds have their highest and lowest points: at the edges and middles of the overlap. */
function gapBetween(world: World, solid: Solid, support: Solid): number {
  const [above, below] = [solid, support].map((each) => boundsOfBox(world.boxOf(each)));
  const [xs, zs] = [0, 2].map((axis) => {
    const low = Math.max(above.min[axis], below.min[axis]) + INSET_METRES;
    const high = Math.min(above.max[axis], below.max[axis]) - INSET_METRES;
    const places = [low, high, (low + high) / 2, centreOf(above)[axis], centreOf(below)[axis]];
    return [...new Set(places)].filter((place) => place >= low && place <= high);
  });
  let gap = Infinity;
  for (const x of xs) {
    for (const z of zs) {
      const heightOf = (target: Solid, from: number, way: number): number | undefined =>
        pick(world, { origin: [x, from, z], direction: [0, way, 0] }, (met) => met === target)?.point[1];
      const top = heightOf(support, below.max[1] + 1, -1);
      if (top === undefined || top > centreOf(above)[1] + INSET_METRES) continue;
      gap = Math.min(gap, (heightOf(solid, above.min[1] - 1, 1) ?? Infinity) - top);
    }
  }
  return gap;
}
