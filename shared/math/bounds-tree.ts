import { runNow, type Steps } from '../work/steps.ts';
import { grown } from './grow.ts';
import { KEY_FLOATS, splitItems } from './split-items.ts';

/**
 * Floats in a record of `items` or `nodes`: the least corner, the greatest corner, and a prominence.
 * A node's prominence is the greatest among its items, so a walk can skip all the unimportant ones.
 */
export const RECORD_FLOATS = 8;
export const PROMINENCE = 6;
/** The last float of an item is its owner's to use. */
export const ITEM_TAG = 7;
/** A node is a leaf exactly when it holds no more items than this. */
export const LEAF_ITEMS = 16;
export const ROOT = 0;

const ABSENT = -1;
const ITEMS_PER_STEP = 200_000;
/** Refitting is kept while the nodes' summed girth stays within this factor of a fresh build's. */
const WORST_REFIT = 1.3;

/** A tree of boxes over numbered items, which can be changed one item at a time or many at once. */
export class BoundsTree {
  /** Callers write an item's record and weight, and then call `update` or `build`. */
  items = new Float32Array(0);
  itemWeights = new Uint32Array(0);

  nodes = new Float32Array(RECORD_FLOATS);
  /** `LEAF_ITEMS` entries a node: a leaf's items, or a branch's two children. */
  links = new Int32Array(LEAF_ITEMS);
  /** The number and the summed weight of the items under each node. */
  counts = new Int32Array(1);
  weights = new Float64Array(1);

  #parents = Int32Array.of(ABSENT);
  /** Insertions that a node may take before it is built again, which keeps the tree shallow. */
  #slack = new Int32Array(1);
  /** Each item's leaf, plus one; 0 for an item that is not in the tree. */
  #leaves = new Int32Array(0);
  /** Where each item's centre was when its leaf was chosen. */
  #homes = new Float32Array(0);
  #nodeCount = 1;
  #freeNodes: number[] = [];
  #builtGirth = 0;

  get bytes(): number {
    const own = [this.#parents, this.#slack, this.#leaves, this.#homes];
    const arrays = [this.items, this.itemWeights, this.nodes, this.links, this.counts, this.weights, ...own];
    return arrays.reduce((sum, array) => sum + array.byteLength, 0);
  }

  reserveItems(count: number): void {
    this.items = grown(this.items, count * RECORD_FLOATS);
    this.itemWeights = grown(this.itemWeights, count);
    this.#leaves = grown(this.#leaves, count);
    this.#homes = grown(this.#homes, 3 * count);
  }

  /** Replaces the tree with one over these items. The array is reordered. */
  *build(items: Int32Array): Steps<void> {
    this.#leaves.fill(0);
    this.#freeNodes = [];
    this.#nodeCount = 1;
    this.#reserveNodes(Math.ceil(items.length / 2.25));
    for (const item of items) this.#setHome(item);
    yield* this.#buildUnder(ROOT, items);
    this.#builtGirth = this.#girthUnder(ROOT);
  }

  /** Takes in the new records of the `changed` items, which stay in the tree only if `belongs` says so. */
  update(changed: readonly number[], belongs: (item: number) => boolean): void {
    if (changed.length <= 64 + this.counts[ROOT] / 16) {
      const leaving = changed.filter(
        (item) => this.#leaves[item] && !(belongs(item) && this.#isNearHome(item)),
      );
      for (const leaf of new Set(changed.map((item) => this.#leaves[item]))) this.#refitFrom(leaf - 1);
      for (const item of leaving) if (this.#leaves[item]) this.#remove(item);
      for (const item of changed) if (!this.#leaves[item] && belongs(item)) this.#insert(item);
      return;
    }
    if (changed.every((item) => belongs(item) === this.#leaves[item] > 0)) {
      this.#refitUnder(ROOT);
      if (this.#girthUnder(ROOT) <= WORST_REFIT * this.#builtGirth) return;
    }
    for (const item of changed) this.#leaves[item] = belongs(item) ? 1 : 0;
    const members: number[] = [];
    this.#leaves.forEach((leaf, item) => leaf > 0 && members.push(item));
    runNow(this.build(Int32Array.from(members)));
  }

  /** An item keeps its leaf until it has strayed by half of that leaf's length, so most steps of a drag only refit. */
  #isNearHome(item: number): boolean {
    const { nodes, items } = this;
    const leaf = (this.#leaves[item] - 1) * RECORD_FLOATS;
    let [longest, strayed] = [0, 0];
    for (let axis = 0; axis < 3; axis++) {
      const [at, home] = [item * RECORD_FLOATS + axis, this.#homes[3 * item + axis]];
      longest = Math.max(longest, nodes[leaf + 3 + axis] - nodes[leaf + axis]);
      strayed = Math.max(strayed, Math.abs((items[at] + items[at + 3]) / 2 - home));
    }
    return strayed <= longest / 2;
  }

  #setHome(item: number): void {
    for (let axis = 0, at = item * RECORD_FLOATS; axis < 3; axis++, at++)
      this.#homes[3 * item + axis] = (this.items[at] + this.items[at + 3]) / 2;
  }

  #insert(item: number): void {
    this.#setHome(item);
    let node = ROOT;
    while (this.counts[node] > LEAF_ITEMS && this.#slack[node]-- > 0) {
      const left = this.links[node * LEAF_ITEMS];
      const right = this.links[node * LEAF_ITEMS + 1];
      node = this.#growthFor(left, item) <= this.#growthFor(right, item) ? left : right;
    }
    this.#rebuild(node, this.#dissolve(node, [item]));
  }

  #remove(item: number): void {
    let node = this.#leaves[item] - 1;
    const parent = this.#parents[node];
    this.#leaves[item] = 0;
    if (parent !== ABSENT && this.counts[parent] === LEAF_ITEMS + 1) {
      node = parent;
    } else if (parent !== ABSENT && this.counts[node] === 1) {
      this.#cutOut(node, parent);
      return;
    }
    const rest = this.#dissolve(node, []).filter((other) => other !== item);
    this.#rebuild(node, rest);
  }

  /** Drops an emptied leaf. Its sibling is a branch, whose children the parent adopts. */
  #cutOut(leaf: number, parent: number): void {
    const at = parent * LEAF_ITEMS;
    const sibling = this.links[at] + this.links[at + 1] - leaf;
    this.links.copyWithin(at, sibling * LEAF_ITEMS, sibling * LEAF_ITEMS + 2);
    this.#parents[this.links[at]] = this.#parents[this.links[at + 1]] = parent;
    this.#freeNodes.push(leaf, sibling);
    this.#refitFrom(parent);
  }

  #rebuild(node: number, items: readonly number[]): void {
    if (items.length <= LEAF_ITEMS) this.#fillLeaf(node, items, 0, items.length);
    else runNow(this.#buildUnder(node, Int32Array.from(items)));
    this.#refitFrom(this.#parents[node]);
  }

  #fillLeaf(node: number, items: ArrayLike<number>, start: number, end: number): void {
    this.counts[node] = end - start;
    for (let at = start; at < end; at++) {
      this.links[node * LEAF_ITEMS + at - start] = items[at];
      this.#leaves[items[at]] = node + 1;
    }
    this.#refit(node);
  }

  /** Frees every node under this one, and adds their items to `items`. */
  #dissolve(node: number, items: number[]): number[] {
    const at = node * LEAF_ITEMS;
    if (this.counts[node] <= LEAF_ITEMS) {
      for (let index = 0; index < this.counts[node]; index++) items.push(this.links[at + index]);
      return items;
    }
    this.#freeNodes.push(this.links[at], this.links[at + 1]);
    return this.#dissolve(this.links[at + 1], this.#dissolve(this.links[at], items));
  }

  *#buildUnder(top: number, items: Int32Array): Steps<void> {
    const keys = this.#keysOf(items);
    const pending = [top, 0, items.length];
    const branches: number[] = [];
    let work = 0;
    while (pending.length > 0) {
      const end = pending.pop()!;
      const start = pending.pop()!;
      const node = pending.pop()!;
      this.counts[node] = end - start;
      if (end - start <= LEAF_ITEMS) {
        this.#fillLeaf(node, items, start, end);
        continue;
      }
      const middle = splitItems(items, keys, start, end);
      const left = this.#newNode(node);
      const right = this.#newNode(node);
      this.links[node * LEAF_ITEMS] = left;
      this.links[node * LEAF_ITEMS + 1] = right;
      this.#slack[node] = end - start;
      branches.push(node);
      pending.push(right, middle, end, left, start, middle);
      work += end - start;
      if (work > ITEMS_PER_STEP) {
        work = 0;
        yield start / items.length;
      }
    }
    for (let at = branches.length - 1; at >= 0; at--) this.#refit(branches[at]);
  }

  #keysOf(items: Int32Array): Float32Array {
    const keys = new Float32Array(items.length * KEY_FLOATS);
    const records = this.items;
    for (let index = 0; index < items.length; index++) {
      const at = items[index] * RECORD_FLOATS;
      let longest = 0;
      for (let axis = 0; axis < 3; axis++) {
        keys[index * KEY_FLOATS + axis] = (records[at + axis] + records[at + 3 + axis]) / 2;
        longest = Math.max(longest, records[at + 3 + axis] - records[at + axis]);
      }
      keys[index * KEY_FLOATS + 3] = longest;
    }
    return keys;
  }

  #newNode(parent: number): number {
    const node = this.#freeNodes.pop() ?? this.#nodeCount++;
    if (node >= this.counts.length) this.#reserveNodes(node + 1);
    this.#parents[node] = parent;
    return node;
  }

  #reserveNodes(count: number): void {
    this.counts = grown(this.counts, count);
    const room = this.counts.length;
    this.nodes = grown(this.nodes, room * RECORD_FLOATS);
    this.links = grown(this.links, room * LEAF_ITEMS);
    this.weights = grown(this.weights, room);
    this.#parents = grown(this.#parents, room);
    this.#slack = grown(this.#slack, room);
  }

  #refitFrom(lowest: number): void {
    for (let node = lowest; node !== ABSENT; node = this.#parents[node]) this.#refit(node);
  }

  #refitUnder(node: number): void {
    if (this.counts[node] > LEAF_ITEMS) {
      this.#refitUnder(this.links[node * LEAF_ITEMS]);
      this.#refitUnder(this.links[node * LEAF_ITEMS + 1]);
    }
    this.#refit(node);
  }

  /** Sums a node up from its children or its items. */
  #refit(node: number): void {
    const { nodes, links, counts } = this;
    const first = node * LEAF_ITEMS;
    const isLeaf = counts[node] <= LEAF_ITEMS;
    const records = isLeaf ? this.items : nodes;
    const end = first + (isLeaf ? counts[node] : 2);
    for (let field = 0; field <= PROMINENCE; field++) {
      const sign = field < 3 ? -1 : 1;
      let most = -Infinity;
      for (let at = first; at < end; at++)
        most = Math.max(most, sign * records[links[at] * RECORD_FLOATS + field]);
      nodes[node * RECORD_FLOATS + field] = sign * most;
    }
    let weight = 0;
    for (let at = first; at < end; at++)
      weight += isLeaf ? this.itemWeights[links[at]] : this.weights[links[at]];
    this.weights[node] = weight;
    if (!isLeaf) counts[node] = counts[links[first]] + counts[links[first + 1]];
  }

  #growthFor(node: number, item: number): number {
    const { nodes, items } = this;
    let growth = 0;
    for (let axis = 0; axis < 3; axis++) {
      growth += Math.max(0, nodes[node * RECORD_FLOATS + axis] - items[item * RECORD_FLOATS + axis]);
      growth += Math.max(0, items[item * RECORD_FLOATS + 3 + axis] - nodes[node * RECORD_FLOATS + 3 + axis]);
    }
    return growth;
  }

  #girthUnder(node: number): number {
    const { nodes, links } = this;
    const at = node * RECORD_FLOATS;
    const girth = nodes[at + 3] - nodes[at] + nodes[at + 4] - nodes[at + 1] + nodes[at + 5] - nodes[at + 2];
    if (this.counts[node] <= LEAF_ITEMS) return girth;
    return (
      girth + this.#girthUnder(links[node * LEAF_ITEMS]) + this.#girthUnder(links[node * LEAF_ITEMS + 1])
    );
  }
}
