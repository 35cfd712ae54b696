import { BoundsTree, LEAF_ITEMS, RECORD_FLOATS } from '../math/bounds-tree.ts';
import { boundsMeet, type Bounds } from '../math/bounds.ts';
import { itemsTouching } from '../math/tree-queries.ts';
import type { Effort } from './limits.ts';
import { FLUSH_METRES } from './shared-planes.ts';

export interface Bounded {
  readonly bounds: Bounds;
}

/** Finds, in their order, the items whose bounds touch those of something else. */
export type NearSearch<Item> = (to: Bounded) => Item[];

/** The tree holds floats, which are this coarse for each metre from the origin. */
const FLOAT_ERROR = 2e-7;

/** Comparing this many bounds costs as much as trying one cut. */
const BOXES_PER_TRY = 100;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const isNear = (a: Bounded, b: Bounded): boolean => boundsMeet(a.bounds, b.bounds, FLUSH_METRES);

export function nearSearchOf<Item extends Bounded>(items: readonly Item[]): NearSearch<Item> {
  if (items.length <= LEAF_ITEMS) return (to) => items.filter((item) => isNear(item, to));
  const tree = new BoundsTree();
  tree.reserveItems(items.length);
  items.forEach(({ bounds }, at) => tree.items.set([...bounds.min, ...bounds.max], at * RECORD_FLOATS));
  tree.update([...items.keys()], () => true);
  return ({ bounds: { min, max } }) => {
    const box = Float32Array.of(...min, ...max);
    const gap = FLUSH_METRES + FLOAT_ERROR * Math.max(...max, -Math.min(...min));
    return itemsTouching(tree, box, 0, gap)
      .sort((a, b) => a - b)
      .map((at) => items[at]);
  };
}

/**
 * What all the cuts leave of a part. Many cuts are taken in a scattered order, and each scrap is tried
 * only against those near it, so a wall of n windows costs about n log n.
 */
export function* withoutAll<Part extends Bounded, Cut extends Bounded>(
  part: Part,
  cuts: readonly Cut[],
  effort: Effort,
  without: (part: Part, cut: Cut) => readonly Part[],
): Generator<Part> {
  let turns = 0;
  const pending: [Part, readonly Cut[]][] = [[part, cuts]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [scrap, untried] = next;
    const near = untried.filter((cut) => isNear(scrap, cut));
    effort.spend(untried.length / BOXES_PER_TRY);
    let left: readonly Part[] = [scrap];
    while (near.length > 0 && left.length === 1 && left[0] === scrap) {
      const [cut] = near.splice(
        near.length > LEAF_ITEMS ? Math.floor(near.length * ((++turns * GOLDEN) % 1)) : 0,
        1,
      );
      left = without(scrap, cut);
      effort.spend(Math.max(left.length, 1));
    }
    if (near.length === 0) yield* left;
    else for (const each of left.toReversed()) pending.push([each, near]);
  }
}
