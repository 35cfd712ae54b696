import type { Bounds } from './bounds.ts';
import { LEAF_ITEMS, RECORD_FLOATS, ROOT, type BoundsTree } from './bounds-tree.ts';
import type { Ray } from './ray.ts';
import { vectorAt, type Vec3 } from './vector.ts';

/** A lower bound on the cost of anything inside the box whose record starts at `at`. */
type BoxCost = (records: Float32Array, at: number) => number;

/** The least cost of any item, or Infinity. `costOf` is asked only about items that might be the least. */
function leastCost(
  tree: BoundsTree,
  boxCost: BoxCost,
  costOf: (item: number, boxCost: number) => number,
): number {
  const { nodes, items, links, counts } = tree;
  let least = Infinity;
  const visit = (node: number): void => {
    const first = node * LEAF_ITEMS;
    if (counts[node] <= LEAF_ITEMS) {
      for (let at = first; at < first + counts[node]; at++) {
        const bound = boxCost(items, links[at] * RECORD_FLOATS);
        if (bound < least) least = Math.min(least, costOf(links[at], bound));
      }
      return;
    }
    const left = boxCost(nodes, links[first] * RECORD_FLOATS);
    const right = boxCost(nodes, links[first + 1] * RECORD_FLOATS);
    const nearer = left <= right ? 0 : 1;
    if (Math.min(left, right) < least) visit(links[first + nearer]);
    if (Math.max(left, right) < least) visit(links[first + 1 - nearer]);
  };
  visit(ROOT);
  return least;
}

/** Offers `distanceTo` each item whose box the ray meets before the nearest hit so far. */
export function castRay(tree: BoundsTree, ray: Ray, distanceTo: (item: number) => number): number {
  return leastCost(tree, (records, at) => enterBox(ray, records, at), distanceTo);
}

/** Where a ray enters the box at `at` (0 if it starts inside), or Infinity if it misses. */
export function enterBox({ origin, direction }: Ray, boxes: Float32Array, at: number): number {
  let enter = 0;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const low = boxes[at + axis] - origin[axis];
    const high = boxes[at + 3 + axis] - origin[axis];
    if (direction[axis] === 0) {
      if (low > 0 || high < 0) return Infinity;
      continue;
    }
    enter = Math.max(enter, Math.min(low / direction[axis], high / direction[axis]));
    leave = Math.min(leave, Math.max(low / direction[axis], high / direction[axis]));
  }
  return enter <= leave ? enter : Infinity;
}

/** The distance from a point to the nearest item's box. */
export function clearanceAround(tree: BoundsTree, point: Vec3): number {
  const squaredDistance: BoxCost = (records, at) => {
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      sum += Math.max(0, records[at + axis] - point[axis], point[axis] - records[at + 3 + axis]) ** 2;
    }
    return sum;
  };
  return Math.sqrt(leastCost(tree, squaredDistance, (_, cost) => cost));
}

export const boundsAt = (records: Float32Array, at: number): Bounds => ({
  min: vectorAt(records, at),
  max: vectorAt(records, at + 3),
});

/** The items whose bounds pass a test that all bounds around them would pass too. */
export function itemsWhere(tree: BoundsTree, passes: (bounds: Bounds) => boolean): number[] {
  const found: number[] = [];
  leastCost(
    tree,
    (records, at) => (passes(boundsAt(records, at)) ? 0 : Infinity),
    (item) => {
      found.push(item);
      return Infinity;
    },
  );
  return found;
}

export type TreeTables = Pick<BoundsTree, 'nodes' | 'items' | 'links' | 'counts'>;

/** Whether record `a` of one table and record `b` of another come within `gap` on every axis. */
export function touches(
  first: Float32Array,
  a: number,
  second: Float32Array,
  b: number,
  gap: number,
): boolean {
  for (let at = a * RECORD_FLOATS, bt = b * RECORD_FLOATS, axis = 0; axis < 3; axis++, at++, bt++) {
    if (first[at] > second[bt + 3] + gap || second[bt] > first[at + 3] + gap) return false;
  }
  return true;
}

/** The items that touch one of `records`. The search may end once it has found `enough`. */
export function itemsTouching(
  { nodes, items, links, counts }: TreeTables,
  records: Float32Array,
  record: number,
  gap: number,
  enough = Infinity,
): number[] {
  const found: number[] = [];
  const pending = [ROOT];
  for (let node = pending.pop(); node !== undefined && found.length < enough; node = pending.pop()) {
    if (!touches(nodes, node, records, record, gap)) continue;
    const first = node * LEAF_ITEMS;
    if (counts[node] > LEAF_ITEMS) {
      pending.push(links[first], links[first + 1]);
      continue;
    }
    for (let at = first; at < first + counts[node]; at++) {
      if (touches(items, links[at], records, record, gap)) found.push(links[at]);
    }
  }
  return found;
}
