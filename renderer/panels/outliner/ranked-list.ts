const ORDERS_PER_BLOCK = 256;

interface Block {
  readonly orders: number[];
  readonly weights: number[];
  weight: number;
}

export interface Entry {
  readonly order: number;
  readonly index: number;
  /** The weight of the entries before it. */
  readonly start: number;
}

/** Where a value is, or would go, in an ascending list. */
function placeOf(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Weighted entries, sorted by their `order`. They are summed in blocks, so a change touches one block. */
export class RankedList {
  readonly #numbers: number[] = [];
  readonly #blocks: Block[] = [];
  #weight = 0;
  #size = 0;

  get weight(): number {
    return this.#weight;
  }

  get size(): number {
    return this.#size;
  }

  /** A weight of 0 removes the entry. Returns whether anything changed. */
  set(order: number, weight: number): boolean {
    const number = Math.floor(order / ORDERS_PER_BLOCK);
    const place = placeOf(this.#numbers, number);
    if (this.#numbers[place] !== number) {
      if (weight === 0) return false;
      this.#numbers.splice(place, 0, number);
      this.#blocks.splice(place, 0, { orders: [], weights: [], weight: 0 });
    }
    const block = this.#blocks[place];
    const at = placeOf(block.orders, order);
    const old = block.orders[at] === order ? block.weights[at] : 0;
    if (old === weight) return false;
    if (old === 0) {
      block.orders.splice(at, 0, order);
      block.weights.splice(at, 0, weight);
    } else if (weight === 0) {
      block.orders.splice(at, 1);
      block.weights.splice(at, 1);
    } else block.weights[at] = weight;
    block.weight += weight - old;
    this.#weight += weight - old;
    this.#size += Math.sign(weight) - Math.sign(old);
    return true;
  }

  startOf(order: number): number | undefined {
    const place = placeOf(this.#numbers, Math.floor(order / ORDERS_PER_BLOCK));
    const at = this.#blocks[place]?.orders.indexOf(order) ?? -1;
    if (at < 0) return undefined;
    let start = 0;
    for (let earlier = 0; earlier < place; earlier++) start += this.#blocks[earlier].weight;
    for (let earlier = 0; earlier < at; earlier++) start += this.#blocks[place].weights[earlier];
    return start;
  }

  /** From the entry that covers `offset` to the last. */
  *from(offset: number): Generator<Entry> {
    let [start, index] = [0, 0];
    for (const { orders, weights, weight } of this.#blocks) {
      if (start + weight <= offset) {
        start += weight;
        index += orders.length;
        continue;
      }
      for (let at = 0; at < orders.length; start += weights[at++], index++) {
        if (start + weights[at] > offset) yield { order: orders[at], index, start };
      }
    }
  }
}
