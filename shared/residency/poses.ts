import type { Change } from '../level/change.ts';
import type { LevelDocument } from '../level/document.ts';
import { cutsOf } from '../level/parts.ts';
import type { Solid } from '../solids/solid.ts';
import { drawnRecordOf, type Posed, type Sketch } from './posed.ts';

export type PoseChange = readonly [slot: number, posed: Posed | undefined];

/** The timeline's overrides of a document's records. */
export class Poses {
  readonly #document: LevelDocument;
  readonly #bySlot = new Map<number, Posed>();
  #revision = 0;

  constructor(document: LevelDocument) {
    this.#document = document;
  }

  /** Rises with every change of the overrides. */
  get revision(): number {
    return this.#revision;
  }

  get slots(): number[] {
    return [...this.#bySlot.keys()];
  }

  at(slot: number): Solid | undefined {
    return this.#bySlot.get(slot)?.solid ?? this.#document.at(slot);
  }

  /** The record whose shape is drawn, which may be a coarser one. */
  drawnAt(slot: number): Solid | undefined {
    const posed = this.#bySlot.get(slot);
    return posed ? drawnRecordOf(posed) : this.#document.at(slot);
  }

  sketchAt(slot: number): Sketch | undefined {
    return this.#bySlot.get(slot)?.sketch;
  }

  of<Record extends Solid>(record: Record): Record {
    if (this.#bySlot.size === 0) return record;
    const slot = this.#document.slotOf(record.id);
    if (slot !== undefined) return (this.#bySlot.get(slot)?.solid ?? record) as Record;
    // A cut has no slot, and goes with its solid.
    const owner = record.owner === undefined ? undefined : this.#document.get(record.owner);
    const posedOwner = owner && this.of(owner);
    if (posedOwner === owner) return record;
    return (cutsOf(posedOwner!).find(({ id }) => id === record.id) ?? record) as Record;
  }

  /** Returns the slots that changed. */
  set(changes: readonly PoseChange[]): number[] {
    const slots: number[] = [];
    for (const [slot, posed] of changes) {
      const before = this.#bySlot.get(slot);
      if (before?.solid === posed?.solid && before?.sketch === posed?.sketch) continue;
      if (posed) this.#bySlot.set(slot, posed);
      else this.#bySlot.delete(slot);
      slots.push(slot);
    }
    if (slots.length > 0) this.#revision++;
    return slots;
  }

  /** An override outlasts an edit, or the shape at rest would be built on the way to the next one. */
  follow({ solids }: Change): void {
    if (this.#bySlot.size === 0) return;
    for (const { slot, before, after } of solids) if (before?.kind !== after?.kind) this.#bySlot.delete(slot);
  }
}
