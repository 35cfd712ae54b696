import fc from 'fast-check';

/** The same seed gives the same throws. */
export class Dice {
  readonly #throws: readonly number[];
  #thrown = 0;

  constructor(seed: number) {
    this.#throws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 127 });
  }

  below(count: number): number {
    return this.#throws[this.#thrown++ % this.#throws.length] % count;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
