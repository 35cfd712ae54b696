import type { Solid } from '../solids/solid.ts';
import type { Change, LevelSettings } from './change.ts';

/**
 * The open level: a mutable table of immutable records. Each id has a slot, which is its place in
 * the file and its row in every derived table. A removed solid keeps its slot, so undo puts it back
 * on its old line.
 */
export class LevelDocument {
  #settings: LevelSettings;
  #size = 0;
  #revision = 0;
  readonly #records: (Solid | undefined)[] = [];
  readonly #slots = new Map<string, number>();
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(settings: LevelSettings = { materials: [] }) {
    this.#settings = settings;
  }

  get settings(): LevelSettings {
    return this.#settings;
  }

  /** The number of solids. */
  get size(): number {
    return this.#size;
  }

  get slotCount(): number {
    return this.#records.length;
  }

  /** Rises with every change. */
  get revision(): number {
    return this.#revision;
  }

  at(slot: number): Solid | undefined {
    return this.#records[slot];
  }

  /** The slot of an id that is, or once was, in the level. */
  slotOf(id: string): number | undefined {
    return this.#slots.get(id);
  }

  get(id: string): Solid | undefined {
    const slot = this.#slots.get(id);
    return slot === undefined ? undefined : this.#records[slot];
  }

  /** In file order. The list is a snapshot: later edits do not reach it. */
  solids(): Solid[] {
    return this.#records.filter((record) => record !== undefined);
  }

  /** Fills a document that nothing watches yet. Returns false, and adds nothing, if the id is taken. */
  load(solid: Solid): boolean {
    const slot = this.reserve(solid.id);
    if (this.#records[slot]) return false;
    this.#records[slot] = solid;
    this.#size++;
    return true;
  }

  /** The id's slot, which is a new and empty one if it has none yet. */
  reserve(id: string): number {
    let slot = this.#slots.get(id);
    if (slot === undefined) {
      slot = this.#records.push(undefined) - 1;
      this.#slots.set(id, slot);
    }
    return slot;
  }

  /** For transactions and the history: any other caller would make an edit that cannot be undone. */
  apply(change: Change): void {
    for (const { slot, before, after } of change.solids) {
      this.#records[slot] = after;
      this.#size += (after ? 1 : 0) - (before ? 1 : 0);
    }
    if (change.settings) this.#settings = change.settings.after;
    this.#revision++;
    for (const listener of this.#listeners) listener(change);
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
