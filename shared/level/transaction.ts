import type { Solid } from '../solids/solid.ts';
import { isEmpty, type Change, type LevelSettings, type SolidChange } from './change.ts';
import type { LevelDocument } from './document.ts';
import type { Draft, Edit, Scope } from './draft.ts';
import { requireRoomFor } from './edits/limits.ts';
import { FOLLOW_UPS } from './follow-ups.ts';
import { GroupCensus, groupChanges, type GroupLookup } from './groups/census.ts';
import { isSame } from './json/same.ts';
import { requireUnlocked } from './locks.ts';
import { partId, partOf, splitPartId, storePart } from './parts.ts';
import { rowsGainedWith } from './prefab-limits.ts';
import { rowsOf } from './prefabs.ts';

type RecordsBySlot = Map<number, Solid | undefined>;

/**
 * An edit in progress. Each update starts again from the level as it was when the transaction
 * began, so a drag gathers no rounding error and ends as one change.
 */
export class Transaction {
  /** Those of the latest update. */
  remarks: readonly string[] = [];
  readonly #document: LevelDocument;
  readonly #startSettings: LevelSettings;
  readonly #startSlotCount: number;
  readonly #scope: Scope;
  #start: RecordsBySlot = new Map();

  constructor(document: LevelDocument, scope: Scope = {}) {
    this.#scope = scope;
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
    for (const followUp of FOLLOW_UPS)
      followUp(
        draft,
        (visit) => edited.forEach((after, slot) => visit(this.#startOf(slot), after)),
        document,
      );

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
    let rows = document.rowCount + rowsGainedWith(draft.settings.prefabs, document);
    for (const { before, after } of solids) {
      rows +=
        (after ? rowsOf(after, draft.settings.prefabs) : 0) -
        (before ? rowsOf(before, draft.settings.prefabs) : 0);
    }
    requireRoomFor(rows);
    this.#start = start;
    this.remarks = draft.remarks;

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

  /** The document's groups, with the previous update taken back. */
  #startGroups(): GroupLookup {
    const document = this.#document;
    const census = new GroupCensus(document.groups);
    if (document.settings.groups.length + this.#startSettings.groups.length === 0) return census;
    this.#start.forEach((record, slot) => census.moveRecord(document.at(slot)?.group, record?.group));
    census.changeGroups(groupChanges(document.settings.groups, this.#startSettings.groups));
    return census;
  }

  #draftOver(edited: RecordsBySlot): Draft {
    const document = this.#document;
    let serial = this.#startSlotCount;
    let groupSerial = this.#startSettings.groups.length;
    const store = (id: string, solid: Solid | undefined): void => {
      const slot = document.reserve(id);
      requireUnlocked(this.#startOf(slot), solid);
      edited.set(slot, solid);
    };
    const storeInOwner = (id: string, part: Solid | undefined): void => {
      const before = draft.get(id);
      if (before) requireUnlocked(before, part);
      else requireUnlocked(draft.get(splitPartId(id)!.owner), undefined);
      storePart(draft, id, part);
    };
    const draft: Draft = {
      settings: this.#startSettings,
      startSettings: this.#startSettings,
      startGroups: this.#startGroups(),
      scope: this.#scope,
      remarks: [],
      animation: { changed: new Map(), posed: new Set() },
      startOf: (id) => this.#startOf(document.slotOf(id) ?? -1),
      get: (id) => {
        const part = splitPartId(id);
        if (part) return partOf(draft.get(part.owner), part.key, draft.settings.prefabs);
        const slot = document.slotOf(id);
        if (slot === undefined) return undefined;
        return edited.has(slot) ? edited.get(slot) : this.#startOf(slot);
      },
      put: (solid) => {
        if (solid.owner === undefined) store(solid.id, solid);
        else storeInOwner(solid.id, solid);
      },
      remove: (id) => {
        const solid = draft.get(id);
        if (solid?.owner !== undefined) storeInOwner(id, undefined);
        else if (solid) store(id, undefined);
      },
      newGroupId: () => {
        for (;;) {
          const id = `group-${++groupSerial}`;
          if (!draft.startGroups.get(id)) return id;
        }
      },
      newId: (prefix, owner) => {
        for (let key = 1; owner !== undefined; key++) {
          const id = partId(owner, `${prefix}-${key}`);
          if (!draft.get(id)) return id;
        }
        for (;;) {
          const id = `${prefix}-${++serial}`;
          if ((document.slotOf(id) ?? Infinity) >= this.#startSlotCount && !draft.get(id)) return id;
        }
      },
    };
    return draft;
  }
}

const settingsChange = (before: LevelSettings, after: LevelSettings): Change['settings'] =>
  isSame(before, after) ? undefined : { before, after };
