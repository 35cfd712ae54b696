import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metres, vectors } from '../residency/testing/worlds.ts';
import { BoundsTree, LEAF_ITEMS, RECORD_FLOATS, ROOT } from './bounds-tree.ts';
import { castRay, clearanceAround, enterBox } from './tree-queries.ts';
import type { Vec3 } from './vector.ts';

function put(tree: BoundsTree, item: number, corner: Vec3, side: number) {
  tree.reserveItems(item + 1);
  tree.items.set([...corner, ...corner.map((value) => value + side), side], item * RECORD_FLOATS);
  tree.itemWeights[item] = item % 7;
}

/** Checks every node against the items under it, and returns them with the depth. */
function audit(tree: BoundsTree, node = ROOT): { items: number[]; depth: number } {
  const links = [...tree.links.subarray(node * LEAF_ITEMS, (node + 1) * LEAF_ITEMS)];
  const isLeaf = tree.counts[node] <= LEAF_ITEMS;
  const parts = isLeaf ? [] : links.slice(0, 2).map((child) => audit(tree, child));
  const items = isLeaf ? links.slice(0, tree.counts[node]) : parts.flatMap((part) => part.items);
  const fields = [0, 1, 2, 3, 4, 5, 6].map((field) =>
    (field < 3 ? Math.min : Math.max)(...items.map((item) => tree.items[item * RECORD_FLOATS + field])),
  );
  const weight = items.reduce((sum, item) => sum + tree.itemWeights[item], 0);
  const stored = [...tree.nodes.subarray(node * RECORD_FLOATS, node * RECORD_FLOATS + 7)];
  expect([tree.counts[node], tree.weights[node], ...stored].join()).toBe(
    [items.length, weight, ...fields].join(),
  );
  return { items, depth: 1 + Math.max(0, ...parts.map((part) => part.depth)) };
}

const batch = fc.array(
  fc.record({ item: fc.nat(400), corner: vectors(-50, 50), side: metres(0.1, 30), stays: fc.nat(3) }),
  { maxLength: 300, size: 'max' },
);

test('after any run of small and large updates, the tree holds its items and answers as a plain scan does', () => {
  fc.assert(
    fc.property(
      fc.array(batch, { minLength: 1, maxLength: 8 }),
      vectors(-60, 60),
      vectors(-1, 1),
      (batches, origin, direction) => {
        const tree = new BoundsTree();
        const present = new Set<number>();
        for (const changes of batches) {
          for (const { item, corner, side, stays } of changes) {
            put(tree, item, corner, side);
            if (stays) present.add(item);
            else present.delete(item);
          }
          tree.update(
            changes.map(({ item }) => item),
            (item) => present.has(item),
          );
          if (present.size > 0) expect(audit(tree).items.toSorted()).toEqual([...present].toSorted());
        }
        const ray = { origin, direction };
        const enter = (item: number) => enterBox(ray, tree.items, item * RECORD_FLOATS);
        expect(castRay(tree, ray, enter)).toBe(Math.min(...[...present].map(enter)));
        const gaps = [...present].map((item) => {
          const box = tree.items.subarray(item * RECORD_FLOATS);
          return Math.hypot(
            ...origin.map((value, axis) => value - Math.min(Math.max(value, box[axis]), box[axis + 3])),
          );
        });
        expect(clearanceAround(tree, origin)).toBeCloseTo(Math.min(...gaps), 9);
      },
    ),
    { seed: 3, numRuns: 60 },
  );
});

test.each([
  ['along a line', (item: number): Vec3 => [item, 0, 0]],
  ['all in one place', (): Vec3 => [0, 0, 0]],
])('items added one by one %s leave it shallow, and can all be taken out again', (_name, cornerOf) => {
  const tree = new BoundsTree();
  for (let item = 0; item < 5000; item++) {
    put(tree, item, cornerOf(item), 1);
    tree.update([item], () => true);
  }
  expect(audit(tree).depth).toBeLessThan(3 * Math.log2(5000 / LEAF_ITEMS));
  for (let item = 0; item < 5000; item++) {
    tree.update([(item * 7) % 5000], () => false);
    if (item % 1000 === 0) expect(audit(tree).items).toHaveLength(4999 - item);
  }
  expect(tree.counts[ROOT]).toBe(0);
});

test('an item that is dragged by small steps keeps its leaf for a while, and never stretches it far', () => {
  const tree = new BoundsTree();
  const all = Array.from({ length: 1024 }, (_, item) => item);
  for (const item of all) put(tree, item, [item, 0, 0], 1);
  tree.update(all, () => true);
  const lengthOfLeafWith = (item: number, node = ROOT): number => {
    const links = [...tree.links.subarray(node * LEAF_ITEMS, (node + 1) * LEAF_ITEMS)];
    if (tree.counts[node] > LEAF_ITEMS)
      return lengthOfLeafWith(item, links[0]) + lengthOfLeafWith(item, links[1]);
    const length = tree.nodes[node * RECORD_FLOATS + 3] - tree.nodes[node * RECORD_FLOATS];
    return links.slice(0, tree.counts[node]).includes(item) ? length : 0;
  };
  let relinked = 0;
  for (let step = 1; step <= 400; step++) {
    const links = tree.links.join();
    put(tree, 0, [step / 2, 0, 0], 1);
    tree.update([0], () => true);
    if (tree.links.join() !== links) relinked++;
    expect(lengthOfLeafWith(0)).toBeLessThanOrEqual(2 * LEAF_ITEMS + 2);
  }
  expect(relinked).toBeLessThan(100);
  expect(audit(tree).items).toHaveLength(1024);
});
