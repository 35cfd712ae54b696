/** A ray as floats, so that following it allocates nothing: origin, direction, and the distance at which it ends. */
export type FlatRay = Float64Array;
export const RAY_END = 6;
export const newRay = (): FlatRay => new Float64Array(RAY_END + 1);

export interface RayTarget {
  /** If the ray meets the item before its end, ends it there and returns true. */
  meet(item: number, ray: FlatRay): boolean;
}

/** The least corner of an item's box, then the greatest. */
export const ITEM_FLOATS = 6;

/** A node holds the boxes of its two children, and a link to each: a node's first float, or `~item`. */
const NODE_FLOATS = 14;
const LINKS = 12;
const BINS = 12;
/** Deeper than this, items are halved as they come, which bounds the stack. */
const DEEPEST_CHOICE = 48;
/** More than 32-bit rounding can take from a coordinate. */
const ROUNDING = 2 ** -22;
const NEARLY_ZERO = 1e-30;

/** Shared by trees within trees, each of which starts above the last. */
const pendingLinks = new Int32Array(512);
const pendingDistances = new Float64Array(512);
let pendingBase = 0;

const bins = new Float64Array((BINS + 1) * ITEM_FLOATS);
const binCounts = new Int32Array(BINS);
const rightCosts = new Float64Array(BINS);
const SWEEP = BINS * ITEM_FLOATS;

/** A fixed tree of boxes, split by surface area and laid out for rays. The bounds tree suits edits better. */
export class RayTree {
  readonly #boxes: Float32Array;
  readonly #links: Int32Array;
  readonly #root: number | undefined;
  #used = 0;

  /** `items` is reordered. */
  constructor(boxes: ArrayLike<number>, items: Int32Array) {
    this.#boxes = new Float32Array(Math.max(items.length - 1, 0) * NODE_FLOATS);
    this.#links = new Int32Array(this.#boxes.buffer);
    this.#root = items.length > 0 ? this.#build(boxes, items, 0, items.length, 0) : undefined;
  }

  /** Offers the target the items along a ray, nearest first. Returns whether it met any. */
  cast(ray: FlatRay, target: RayTarget, stopsAtFirst: boolean): boolean {
    if (this.#root === undefined) return false;
    const boxes = this.#boxes;
    const links = this.#links;
    const x = ray[0];
    const y = ray[1];
    const z = ray[2];
    const perX = 1 / (ray[3] || NEARLY_ZERO);
    const perY = 1 / (ray[4] || NEARLY_ZERO);
    const perZ = 1 / (ray[5] || NEARLY_ZERO);
    const nearX = perX < 0 ? 3 : 0;
    const nearY = perY < 0 ? 4 : 1;
    const nearZ = perZ < 0 ? 5 : 2;
    const base = pendingBase;
    let top = base;
    let hasMet = false;
    for (let link = this.#root; ;) {
      if (link >= 0) {
        let first = Infinity;
        let next = 0;
        for (let child = 0; child < 2; child++) {
          const at = link + child * ITEM_FLOATS;
          let enter = (boxes[at + nearX] - x) * perX;
          let leave = (boxes[at + 3 - nearX] - x) * perX;
          const enterY = (boxes[at + nearY] - y) * perY;
          const leaveY = (boxes[at + 5 - nearY] - y) * perY;
          const enterZ = (boxes[at + nearZ] - z) * perZ;
          const leaveZ = (boxes[at + 7 - nearZ] - z) * perZ;
          if (enterY > enter) enter = enterY;
          if (enterZ > enter) enter = enterZ;
          if (leaveY < leave) leave = leaveY;
          if (leaveZ < leave) leave = leaveZ;
          if (enter > leave || leave < 0 || enter > ray[RAY_END]) continue;
          const found = links[link + LINKS + child];
          if (first !== Infinity) {
            pendingLinks[top] = enter < first ? next : found;
            pendingDistances[top++] = enter < first ? first : enter;
          }
          if (enter < first) {
            first = enter;
            next = found;
          }
        }
        link = next;
        if (first !== Infinity) continue;
      } else {
        pendingBase = top;
        if (target.meet(~link, ray)) hasMet = true;
        pendingBase = base;
        if (hasMet && stopsAtFirst) return true;
      }
      do if (top-- === base) return hasMet;
      while (pendingDistances[top] > ray[RAY_END]);
      link = pendingLinks[top];
    }
  }

  #build(boxes: ArrayLike<number>, items: Int32Array, start: number, end: number, depth: number): number {
    if (end - start === 1) return ~items[start];
    const node = NODE_FLOATS * this.#used++;
    const mayChoose = end - start > 2 && depth < DEEPEST_CHOICE;
    const middle = (mayChoose ? partition(boxes, items, start, end) : undefined) ?? (start + end) >> 1;
    for (let child = 0; child < 2; child++) {
      const from = child ? middle : start;
      const to = child ? end : middle;
      empty(SWEEP);
      for (let at = from; at < to; at++) include(SWEEP, boxes, items[at] * ITEM_FLOATS);
      for (let side = 0; side < ITEM_FLOATS; side++) {
        const value = bins[SWEEP + side];
        this.#boxes[node + child * ITEM_FLOATS + side] =
          value + Math.abs(value) * (side < 3 ? -ROUNDING : ROUNDING);
      }
      this.#links[node + LINKS + child] = this.#build(boxes, items, from, to, depth + 1);
    }
    return node;
  }
}

function empty(bin: number): void {
  for (let axis = 0; axis < 3; axis++) {
    bins[bin + axis] = Infinity;
    bins[bin + 3 + axis] = -Infinity;
  }
}

function include(bin: number, boxes: ArrayLike<number>, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (boxes[at + axis] < bins[bin + axis]) bins[bin + axis] = boxes[at + axis];
    if (boxes[at + 3 + axis] > bins[bin + 3 + axis]) bins[bin + 3 + axis] = boxes[at + 3 + axis];
  }
}

function sweptArea(): number {
  const x = bins[SWEEP + 3] - bins[SWEEP];
  const y = bins[SWEEP + 4] - bins[SWEEP + 1];
  const z = bins[SWEEP + 5] - bins[SWEEP + 2];
  return x * y + y * z + z * x;
}

/** Items are sorted by their centre along an axis, or by their girth, which sets a floor apart from what is on it. */
function keyOf(boxes: ArrayLike<number>, item: number, key: number): number {
  const at = item * ITEM_FLOATS;
  if (key < 3) return boxes[at + key] + boxes[at + 3 + key];
  return boxes[at + 3] - boxes[at] + boxes[at + 4] - boxes[at + 1] + boxes[at + 5] - boxes[at + 2];
}

/** Reorders a range into the two parts that are cheapest to trace, and returns where the second starts. */
function partition(
  boxes: ArrayLike<number>,
  items: Int32Array,
  start: number,
  end: number,
): number | undefined {
  let [leastCost, bestKey, pivot] = [Infinity, 0, -Infinity];
  for (let key = 0; key < 4; key++) {
    let [low, high] = [Infinity, -Infinity];
    for (let at = start; at < end; at++) {
      const value = keyOf(boxes, items[at], key);
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (high - low < 1e-9) continue;
    const width = (high - low) / (BINS - 0.001);
    for (let bin = 0; bin < BINS; bin++) empty(bin * ITEM_FLOATS);
    binCounts.fill(0);
    for (let at = start; at < end; at++) {
      const bin = ((keyOf(boxes, items[at], key) - low) / width) | 0;
      binCounts[bin]++;
      include(bin * ITEM_FLOATS, boxes, items[at] * ITEM_FLOATS);
    }
    empty(SWEEP);
    for (let bin = BINS - 1, count = 0; bin > 0; bin--) {
      if (binCounts[bin] > 0) include(SWEEP, bins, bin * ITEM_FLOATS);
      rightCosts[bin] = sweptArea() * (count += binCounts[bin]);
    }
    empty(SWEEP);
    for (let bin = 0, count = 0; bin < BINS - 1; bin++) {
      if (binCounts[bin] === 0) continue;
      include(SWEEP, bins, bin * ITEM_FLOATS);
      const cost = sweptArea() * (count += binCounts[bin]) + rightCosts[bin + 1];
      if (cost < leastCost) [leastCost, bestKey, pivot] = [cost, key, low + (bin + 1) * width];
    }
  }
  let middle = start;
  for (let at = start; at < end; at++) {
    const item = items[at];
    if (keyOf(boxes, item, bestKey) >= pivot) continue;
    items[at] = items[middle];
    items[middle++] = item;
  }
  return middle > start && middle < end ? middle : undefined;
}

export const treeOverAll = (boxes: ArrayLike<number>): RayTree =>
  new RayTree(
    boxes,
    Int32Array.from({ length: boxes.length / ITEM_FLOATS }, (_, item) => item),
  );
