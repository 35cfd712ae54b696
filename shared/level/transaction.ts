import type { Solid } from '../solids/solid.ts';
import { isEmpty, type Change, type LevelSettings, type SolidChange } from './change.ts';
import type { LevelDocument } from './document.ts';
import { requireRoomFor } from './edits/limits.ts';

/** A working copy of the level. Records put into it must be valid. */
export interface Draft {
  settings: LevelSettings;
  get(id: string): Solid | undefined;
  /** Adds the solid, or replaces the one with its id. */
  put(solid: Solid): void;
  remove(id: string): void;
  /** An id that is not in use, such as `block-7`. The same edit gets the same ids at every update. */
  newId(prefix: string): string;
}

export type Edit = (draft: Draft) => void;

type RecordsBySlot = Map<number, Solid | undefined>;

/**
 * An edit in progress. Each update starts again from the level as it was when the transaction
 * began, so a drag gathers no rounding error and ends as one change.
 */
export class Transaction {
  readonly #document: LevelDocument;
  readonly #startSettings: LevelSettings;
  readonly #startSlotCount: number;
  #start: RecordsBySlot = new Map();

  constructor(document: LevelDocument) {
    this.#document = document;
    this.#startSettings = document.settings;
    this.#startSlotCount = document.slotCount;
  }

  /** Replaces the previous update. If `edit` throws, the level stays as it is. */
  update(edit: Edit): void {
    const document = this.#document;
    const edited: RecordsBySlot = new Map();
    const draft = this.#draftOver(edited);
    edit(draft);

    const solids: SolidChange[] = [];
    const start: RecordsBySlot = new Map();
    const become = (slot: number, after: Solid | undefined): void => {
      const before = document.at(slot);
      if (!isSame(before, after)) solids.push({ slot, before, after });
    };
    edited.forEach((after, slot) => {
      start.set(slot, this.#startOf(slot));
      become(slot, after);
    });
    this.#start.forEach((original, slot) => {
      if (!edited.has(slot)) become(slot, original);
    });
    requireRoomFor(
      solids.reduce((size, { before, after }) => size + (after ? 1 : 0) - (before ? 1 : 0), document.size),
    );
    this.#start = start;

    const change = { solids, settings: settingsChange(document.settings, draft.settings) };
    if (!isEmpty(change)) document.apply(change);
  }

  /** From the start of the transaction to now. */
  change(): Change {
    const solids: SolidChange[] = [];
    this.#start.forEach((before, slot) => {
      const after = this.#document.at(slot);
      if (!isSame(before, after)) solids.push({ slot, before, after });
    });
    return { solids, settings: settingsChange(this.#startSettings, this.#document.settings) };
  }

  #startOf(slot: number): Solid | undefined {
    return this.#start.has(slot) ? this.#start.get(slot) : this.#document.at(slot);
  }

  #draftOver(edited: RecordsBySlot): Draft {
    const document = this.#document;
    let serial = this.#startSlotCount;
    const get = (id: string): Solid | undefined => {
      const slot = document.slotOf(id);
      if (slot === undefined) return undefined;
      return edited.has(slot) ? edited.get(slot) : this.#startOf(slot);
    };
    return {
      settings: this.#startSettings,
      get,
      put: (solid) => void edited.set(document.reserve(solid.id), solid),
      remove: (id) => {
        if (get(id)) edited.set(document.reserve(id), undefined);
      },
      newId: (prefix) => {
        for (;;) {
          const id = `${prefix}-${++serial}`;
          if ((document.slotOf(id) ?? Infinity) >= this.#startSlotCount && !get(id)) return id;
        }
      },
    };
  }
}

const settingsChange = (before: LevelSettings, after: LevelSettings): Change['settings'] =>
  isSame(before, after) ? undefined : { before, after };

/** Equality of JSON values, in which a key set to `undefined` counts as absent. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    return a.every((item, index) => isSame(item, b[index]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!isSame(left[key], right[key])) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}
