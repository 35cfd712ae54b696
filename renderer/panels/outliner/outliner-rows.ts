import type { Change } from '../../../shared/level/change.ts';
import type { LevelDocument } from '../../../shared/level/document.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import type { Steps } from '../../../shared/work/steps.ts';

const SLOTS_PER_BLOCK = 256;
const BLOCKS_PER_STEP = 32;

/** Every word of the query must be in the solid's name, id or kind, in any letter case. */
function matcherOf(query: string): (solid: Solid | undefined) => boolean {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return (solid) => solid !== undefined;
  return (solid) => {
    if (!solid) return false;
    const text = `${solid.name ?? ''} ${solid.id} ${solid.kind}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/**
 * The solids that match a search, numbered in file order. It keeps only a count for each block of
 * slots, so an edit costs what it touches and a million rows take a few kilobytes.
 */
export class OutlinerRows {
  readonly #document: LevelDocument;
  readonly #matches: (solid: Solid | undefined) => boolean;
  readonly #blockCounts: number[] = [];
  #scanned = false;
  #count = 0;
  readonly dispose: () => void;

  /** Empty until `scan` has run. Edits may come at any time. */
  constructor(document: LevelDocument, query: string) {
    this.#document = document;
    this.#matches = matcherOf(query);
    this.dispose = document.subscribe((change) => this.#follow(change));
  }

  get count(): number {
    return this.#count;
  }

  *scan(): Steps<void> {
    const counts = this.#blockCounts;
    for (let start = 0; start < this.#document.slotCount; start += SLOTS_PER_BLOCK) {
      const count = this.#countBetween(start, start + SLOTS_PER_BLOCK);
      this.#count += count;
      if (counts.push(count) % BLOCKS_PER_STEP === 0) yield start / this.#document.slotCount;
    }
    this.#scanned = true;
  }

  /** The solids of the rows from `first` up to, but not including, `end`. */
  slice(first: number, end: number): Solid[] {
    const solids: Solid[] = [];
    let row = 0;
    for (let block = 0; block < this.#blockCounts.length && row < end; block++) {
      const count = this.#blockCounts[block];
      if (count === 0 || row + count <= first) {
        row += count;
        continue;
      }
      for (let slot = block * SLOTS_PER_BLOCK; slot < (block + 1) * SLOTS_PER_BLOCK && row < end; slot++) {
        const solid = this.#document.at(slot);
        if (this.#matches(solid) && row++ >= first) solids.push(solid!);
      }
    }
    return solids;
  }

  rowOf(id: string | undefined): number | undefined {
    const slot = id === undefined ? undefined : this.#document.slotOf(id);
    if (slot === undefined || !this.#matches(this.#document.at(slot))) return undefined;
    const block = Math.floor(slot / SLOTS_PER_BLOCK);
    let row = this.#countBetween(block * SLOTS_PER_BLOCK, slot);
    for (let earlier = 0; earlier < block; earlier++) row += this.#blockCounts[earlier];
    return row;
  }

  #countBetween(start: number, end: number): number {
    let count = 0;
    for (let slot = start; slot < end; slot++) if (this.#matches(this.#document.at(slot))) count++;
    return count;
  }

  #follow({ solids }: Change): void {
    const counts = this.#blockCounts;
    for (const { slot, before, after } of solids) {
      const block = Math.floor(slot / SLOTS_PER_BLOCK);
      if (block >= counts.length && !this.#scanned) continue;
      while (counts.length <= block) counts.push(0);
      const gain = Number(this.#matches(after)) - Number(this.#matches(before));
      counts[block] += gain;
      this.#count += gain;
    }
  }
}
