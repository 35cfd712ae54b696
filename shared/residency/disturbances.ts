import { RECORD_FLOATS } from '../math/bounds-tree.ts';
import { centredBounds, unionOf, type Bounds } from '../math/bounds.ts';
import { boundsAt } from '../math/tree-queries.ts';

const MOST_KEPT = 64;
const EVERYWHERE = centredBounds([1e15, 1e15, 1e15]);

/** Where solids have lately come, gone, moved or changed their shape, so that a picture of them can be mended there alone. */
export class Disturbances {
  /** One for each of the last revisions. */
  readonly #past: Bounds[] = [];
  readonly #open = new Float32Array(6);
  #isOpen = false;
  #revision = 0;

  get revision(): number {
    return this.#revision;
  }

  /** Adds a slot's bounds, as the tree's `items` have them now. A slot that never held a solid has none. */
  note(items: Float32Array, slot: number): void {
    const at = slot * RECORD_FLOATS;
    if (!(items[at] < items[at + 3] || items[at + 1] < items[at + 4])) return;
    const open = this.#open;
    for (let axis = 0; axis < 3; axis++) {
      open[axis] = Math.min(this.#isOpen ? open[axis] : Infinity, items[at + axis]);
      open[axis + 3] = Math.max(this.#isOpen ? open[axis + 3] : -Infinity, items[at + 3 + axis]);
    }
    this.#isOpen = true;
  }

  /** Makes a revision of what has been noted, if anything has. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#revision++;
    if (this.#past.push(boundsAt(this.#open, 0)) > MOST_KEPT) this.#past.shift();
  }

  /** Around all that has changed after a revision, if anything has. */
  since(revision: number): Bounds | undefined {
    const count = this.#revision - revision;
    if (count === 0) return undefined;
    return count > this.#past.length ? EVERYWHERE : this.#past.slice(-count).reduce(unionOf);
  }
}
