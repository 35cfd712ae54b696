import { BoundsTree, RECORD_FLOATS } from '../math/bounds-tree.ts';
import { boundsOfBox, type Bounds, type OrientedBox } from '../math/bounds.ts';
import { boundsAt, itemsTouching } from '../math/tree-queries.ts';
import type { Solid } from '../solids/solid.ts';

/** A slot of the document as it now is. It has neither field if no solid is in it. */
export interface SlotUpdate {
  readonly slot: number;
  readonly solid?: Solid;
  readonly box?: OrientedBox;
}

export interface Placed {
  readonly slot: number;
  readonly solid: Solid;
  readonly box: OrientedBox;
}

/** The tree holds floats, which are this coarse for each metre from the origin. */
const FLOAT_ERROR = 2e-7;

/** Every solid by its place. Unlike the world's tree it has the hidden ones, which still block a player. */
export class LevelIndex {
  readonly #tree = new BoundsTree();
  readonly #slots: (Placed | undefined)[] = [];

  at(slot: number): Placed | undefined {
    return this.#slots[slot];
  }

  boundsOf({ slot }: Placed): Bounds {
    return boundsAt(this.#tree.items, slot * RECORD_FLOATS);
  }

  update(updates: readonly SlotUpdate[]): void {
    this.#tree.reserveItems(updates.reduce((most, { slot }) => Math.max(most, slot + 1), 0));
    for (const { slot, solid, box } of updates) {
      this.#slots[slot] = solid && box && { slot, solid, box };
      if (!box) continue;
      const { min, max } = boundsOfBox(box);
      this.#tree.items.set([...min, ...max], slot * RECORD_FLOATS);
    }
    this.#tree.update(
      updates.map(({ slot }) => slot),
      (slot) => this.#slots[slot] !== undefined,
    );
  }

  /** In the order of the file, so that no result depends on the edits that led to it. */
  near({ min, max }: Bounds, gap = 0): Placed[] {
    const error = FLOAT_ERROR * Math.max(Math.abs(min[0]), Math.abs(min[2]));
    return itemsTouching(this.#tree, Float32Array.of(...min, ...max), 0, gap + error)
      .toSorted((a, b) => a - b)
      .map((slot) => this.#slots[slot]!);
  }
}
