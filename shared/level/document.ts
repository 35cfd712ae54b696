import { hasSurface } from '../solids/kinds.ts';
import { isMarker, type Marker } from '../solids/marker.ts';
import { isPlacement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import type { Change, LevelSettings, SolidChange } from './change.ts';
import { EMPTY_SETTINGS } from './format/level.ts';
import { GroupIndex } from './groups/group-index.ts';
import { isSame } from './json/same.ts';
import { expand, partOf, splitPartId } from './parts.ts';
import { changedPrefabs } from './prefabs.ts';

const NO_SLOTS: readonly number[] = [];

/** A level at one moment, which later edits leave alone. */
export interface Snapshot {
  readonly settings: LevelSettings;
  /** Only those that are `isInFile` mean anything. */
  readonly bySlot: readonly (Solid | undefined)[];
}

export const isInFile = (record: Solid | undefined): record is Solid =>
  record !== undefined && record.owner === undefined;

/**
 * The open level: a mutable table of immutable records. Each id has a slot, which is its place in
 * the file and its row in every derived table. A removed solid keeps its slot, so undo puts it back
 * on its old line. The parts of placed prefabs have slots too, and follow their placements, so whatever
 * is derived from the level sees plain solids.
 */
export class LevelDocument {
  readonly groups = new GroupIndex();
  #settings: LevelSettings;
  #size = 0;
  #rowCount = 0;
  #revision = 0;
  readonly #records: (Solid | undefined)[] = [];
  readonly #slots = new Map<string, number>();
  readonly #markers = new Set<number>();
  /** By the slot of a placement that is in the file: the slots of its parts, at every depth. */
  readonly #parts = new Map<number, readonly number[]>();
  /** By the id of a prefab: the slots of its placements, those that are parts too. */
  readonly #placements = new Map<string, Set<number>>();
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(settings: LevelSettings = EMPTY_SETTINGS) {
    this.#settings = settings;
    this.groups.followGroups([], settings.groups);
  }

  get settings(): LevelSettings {
    return this.#settings;
  }

  /** The number of `solids()`. */
  get size(): number {
    return this.#size;
  }

  /** With markers and placements. */
  get rowCount(): number {
    return this.#rowCount;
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

  /** A cut has no slot, but is found by its part id all the same. */
  get(id: string): Solid | undefined {
    const slot = this.#slots.get(id);
    const record = slot === undefined ? undefined : this.#records[slot];
    const part = record ? undefined : splitPartId(id);
    return part ? partOf(this.get(part.owner), part.key, this.#settings.prefabs) : record;
  }

  /** The record in each slot. The list is a snapshot. */
  bySlot(): (Solid | undefined)[] {
    return this.#records.slice();
  }

  /** What the file holds, in its order: markers and placements, but no parts. The list is a snapshot. */
  records(): Solid[] {
    return this.#records.filter(isInFile);
  }

  /** All that has a surface, the parts of placements too. The list is a snapshot. */
  solids(): Solid[] {
    return this.#records.filter((record): record is Solid => record !== undefined && hasSurface(record));
  }

  /** With those that are parts of placements. Costs only their number. */
  markers(): Marker[] {
    return [...this.#markers].toSorted((a, b) => a - b).map((slot) => this.#records[slot] as Marker);
  }

  /** The slots of a placement's parts, at every depth. None for any other record. */
  partSlotsOf(record: Solid): readonly number[] {
    if (!isPlacement(record)) return NO_SLOTS;
    if (record.owner === undefined) return this.#parts.get(this.#slots.get(record.id) ?? -1) ?? [];
    return expand(record, this.#settings.prefabs).flatMap(({ id }) => this.#slots.get(id) ?? []);
  }

  /** The slots of a prefab's linked copies, with those inside other placements. */
  placementSlotsOf(prefab: string): ReadonlySet<number> {
    return this.#placements.get(prefab) ?? new Set();
  }

  /** Fills a document that nothing watches yet. Returns false, and adds nothing, if the id is taken. */
  load(solid: Solid): boolean {
    const slot = this.reserve(solid.id);
    if (this.#records[slot]) return false;
    this.#set(slot, solid);
    if (isPlacement(solid)) this.#expand(slot, []);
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
    const placements = new Set<number>();
    for (const { slot, before, after } of change.solids) {
      this.#set(slot, after);
      if ((before && isPlacement(before)) || (after && isPlacement(after))) placements.add(slot);
    }
    if (change.settings) {
      const changed = changedPrefabs(this.#settings.prefabs, change.settings.after.prefabs);
      this.groups.followGroups(this.#settings.groups, change.settings.after.groups);
      this.#settings = change.settings.after;
      for (const slot of changed.size > 0 ? this.#parts.keys() : []) {
        if (changed.has(this.#records[slot]?.prefab as string)) placements.add(slot);
      }
    }
    const parts: SolidChange[] = [];
    for (const slot of placements) this.#expand(slot, parts);
    this.#revision++;
    const heard = parts.length > 0 ? { ...change, solids: change.solids.concat(parts) } : change;
    for (const listener of this.#listeners) listener(heard);
  }

  /** A listener hears of the parts of placements as well. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #set(slot: number, after: Solid | undefined): void {
    const before = this.#records[slot];
    this.#records[slot] = after;
    this.groups.followRecord(slot, before, after);
    if (before && isPlacement(before)) this.#placements.get(before.prefab)!.delete(slot);
    if (after && isPlacement(after))
      this.#placements.set(after.prefab, (this.#placements.get(after.prefab) ?? new Set<number>()).add(slot));
    if (before && after && before.kind === after.kind) return;
    this.#rowCount += (after ? 1 : 0) - (before ? 1 : 0);
    this.#size += (after && hasSurface(after) ? 1 : 0) - (before && hasSurface(before) ? 1 : 0);
    if (before && isMarker(before)) this.#markers.delete(slot);
    if (after && isMarker(after)) this.#markers.add(slot);
  }

  /** Brings the parts of the placement that is, or was, in this slot up to date. */
  #expand(placementSlot: number, changes: SolidChange[]): void {
    const placement = this.#records[placementSlot];
    const parts = placement && isPlacement(placement) ? expand(placement, this.#settings.prefabs) : undefined;
    const become = (slot: number, after: Solid | undefined): void => {
      const before = this.#records[slot];
      if (isSame(before, after)) return;
      this.#set(slot, after);
      changes.push({ slot, before, after });
    };
    const slots = parts?.map(({ id }) => this.reserve(id)) ?? [];
    const kept = new Set(slots);
    for (const slot of this.#parts.get(placementSlot) ?? []) if (!kept.has(slot)) become(slot, undefined);
    parts?.forEach((part, at) => become(slots[at], part));
    if (parts) this.#parts.set(placementSlot, slots);
    else this.#parts.delete(placementSlot);
  }
}
