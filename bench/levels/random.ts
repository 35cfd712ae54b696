/** A seeded source of chance: the same seed gives the same level on any machine. */
export class Random {
  #counter: number;

  constructor(seed: number) {
    this.#counter = Math.imul(seed, 0x2545f491);
  }

  /** Each draw is a hash of a counter. */
  between(low: number, high: number): number {
    let bits = (this.#counter = (this.#counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))];
  }
}
