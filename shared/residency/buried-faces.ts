import { ROOT, type BoundsTree } from '../math/bounds-tree.ts';
import { itemsTouching } from '../math/tree-queries.ts';
import type { Executor } from '../work/jobs.ts';
import { SEAM_METRES } from './find-buried-faces.ts';
import type { Placements } from './placements.ts';

/** Set on a solid that has changed since the survey, and so buries nothing that is still on record. */
const CHANGED = 1 << 6;
/** A survey is worth repeating once this share of the solids has changed. */
const STALE_SHARE = 0.05;

/**
 * Which faces of which blocks lie against another block, and so need not be drawn from afar. They are
 * surveyed on a worker when the level is large. An edit only forgets, which is always safe.
 */
export class BuriedFaces {
  /** By slot, in the low six bits. Slots past the end have none. */
  faces: Uint8Array = new Uint8Array(0);
  readonly #tree: BoundsTree;
  readonly #placements: Placements;
  #changes = Infinity;
  #edits = 0;
  #survey: Promise<void> | undefined;

  constructor(tree: BoundsTree, placements: Placements) {
    this.#tree = tree;
    this.#placements = placements;
  }

  get isStale(): boolean {
    return this.#changes > STALE_SHARE * this.#tree.counts[ROOT];
  }

  /** To be called before the tree hears of the change. */
  forget(slots: readonly number[]): void {
    const tree = this.#tree;
    this.#edits++;
    if (slots.length > STALE_SHARE * this.faces.length) {
      this.faces = new Uint8Array(0);
      this.#changes = Infinity;
      return;
    }
    for (const slot of slots) {
      if (slot >= this.faces.length || this.faces[slot] & CHANGED) continue;
      for (const neighbour of itemsTouching(tree, tree.items, slot, SEAM_METRES))
        this.faces[neighbour] &= CHANGED;
      this.faces[slot] = CHANGED;
      this.#changes++;
    }
  }

  /** Joins the survey in flight, if there is one. An edit meanwhile voids it; one that fails is not tried again. */
  survey(executor: Executor, slotCount: number, signal: AbortSignal): Promise<void> {
    if (this.#survey) return this.#survey;
    const edits = this.#edits;
    const { nodes, items, links, counts } = this.#tree;
    const order = {
      tree: { nodes, items, links, counts },
      placements: this.#placements.table.floats,
      slotCount,
    };
    return (this.#survey = executor
      .run('findBuriedFaces', order, { signal })
      .catch(() => new Uint8Array(slotCount))
      .then((faces) => {
        this.#survey = undefined;
        if (edits !== this.#edits) return;
        this.faces = faces;
        this.#changes = 0;
      }));
  }
}
