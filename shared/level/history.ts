import type { Solid } from '../solids/solid.ts';
import { inverseOf, isEmpty, type Change, type SolidChange } from './change.ts';
import type { LevelDocument, Snapshot } from './document.ts';
import type { Edit, Scope } from './draft.ts';
import { EditRefused } from './edits/limits.ts';
import { rewrittenPrefabs } from './prefabs.ts';
import { Transaction } from './transaction.ts';

/** State outside the level that undo brings back with it, such as the selection. */
export interface Surroundings<State> {
  capture(): State;
  restore(state: State): void;
  scope?(): Scope;
  /** Hears the remarks of each edit that is committed. */
  tell?(remark: string): void;
}

/** A transaction that will be one undo step. Once it has ended, its calls do nothing. */
export interface OpenEdit {
  update(edit: Edit): void;
  /** Leaves no undo step if the level is as it was. */
  commit(): void;
  cancel(): void;
}

export interface PastStep {
  readonly label: string;
  readonly change: Change;
  /** Names the level's state after this step. */
  readonly version: number;
}

interface Step<State> extends PastStep {
  readonly before: State;
  readonly after: State;
}

/** The oldest steps are forgotten once the history holds more changed records than this. */
const MOST_RECORDS_KEPT = 2_000_000;

export class History<State> {
  readonly #document: LevelDocument;
  readonly #surroundings: Surroundings<State>;
  readonly #done: Step<State>[] = [];
  readonly #undone: Step<State>[] = [];
  readonly #listeners = new Set<() => void>();
  #open: OpenEdit | undefined;
  #openTransaction: Transaction | undefined;
  #whyFrozen: string | undefined;
  #recordsKept = 0;
  #oldestVersion = 0;
  #lastVersion = 0;

  constructor(document: LevelDocument, surroundings: Surroundings<State>) {
    this.#document = document;
    this.#surroundings = surroundings;
  }

  /** Names the committed state of the level: undoing back to a state gives its number again. */
  get version(): number {
    return this.#done.at(-1)?.version ?? this.#oldestVersion;
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** The number of steps that are kept, done or undone. */
  get length(): number {
    return this.#done.length + this.#undone.length;
  }

  /** How many of them are done. */
  get position(): number {
    return this.#done.length;
  }

  /** Names the state before the first step that is kept. It is 0 until steps are forgotten. */
  get oldestVersion(): number {
    return this.#oldestVersion;
  }

  stepAt(index: number): PastStep {
    return this.#done[index] ?? this.#undone[this.length - 1 - index];
  }

  /** Undoes or redoes until that many steps are done. */
  travelTo(position: number): void {
    while (this.position > Math.max(position, 0)) this.undo();
    while (this.position < Math.min(position, this.length)) this.redo();
  }

  /** The edit in progress, if any. Beginning another, undo and redo all cancel it first. */
  get open(): OpenEdit | undefined {
    return this.#open;
  }

  /** The level at `version`: without the edit in progress, which goes on undisturbed. */
  committed(): Snapshot {
    const pending = this.#openTransaction?.change();
    const bySlot = this.#document.bySlot();
    for (const { slot, before } of pending?.solids ?? []) bySlot[slot] = before;
    return { settings: pending?.settings?.before ?? this.#document.settings, bySlot };
  }

  /** While there is a reason, every edit, undo and redo is refused with it. */
  freeze(reason: string | undefined): void {
    this.#open?.cancel();
    this.#whyFrozen = reason;
  }

  begin(label: string): OpenEdit {
    this.#makeWay();
    const transaction = new Transaction(this.#document, this.#surroundings.scope?.());
    const before = this.#surroundings.capture();
    const open: OpenEdit = {
      update: (edit) => {
        if (this.#open === open) transaction.update(edit);
      },
      commit: () => {
        if (this.#open !== open) return;
        this.#open = this.#openTransaction = undefined;
        const change = transaction.change();
        if (isEmpty(change)) return;
        const after = this.#surroundings.capture();
        this.#record({ label, change, before, after, version: ++this.#lastVersion });
        for (const remark of transaction.remarks) this.#surroundings.tell?.(remark);
      },
      cancel: () => {
        if (this.#open !== open) return;
        this.#open = this.#openTransaction = undefined;
        transaction.update(() => undefined);
        this.#surroundings.restore(before);
      },
    };
    this.#openTransaction = transaction;
    return (this.#open = open);
  }

  /** One whole edit as one step. If it throws, nothing has changed. */
  transact(label: string, edit: Edit): void {
    const open = this.begin(label);
    try {
      open.update(edit);
      open.commit();
    } finally {
      open.cancel();
    }
  }

  undo(): void {
    this.#makeWay();
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.#travel(inverseOf(step.change), step.before);
  }

  redo(): void {
    this.#makeWay();
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push(step);
    this.#travel(step.change, step.after);
  }

  /** Respells records in the level and in every step. Their meaning stays, so this is no step of its own. */
  rewrite(respell: (solid: Solid) => Solid): void {
    this.#open?.cancel();
    for (const steps of [this.#done, this.#undone]) {
      steps.forEach((step, at) => {
        const solids = step.change.solids.map(({ slot, before, after }) => ({
          slot,
          before: before && respell(before),
          after: after && respell(after),
        }));
        const old = step.change.settings;
        const settings = old && {
          before: rewrittenPrefabs(old.before, respell),
          after: rewrittenPrefabs(old.after, respell),
        };
        steps[at] = { ...step, change: { solids, settings } };
      });
    }
    const solids: SolidChange[] = [];
    for (const before of this.#document.records()) {
      const after = respell(before);
      if (after !== before) solids.push({ slot: this.#document.slotOf(before.id)!, before, after });
    }
    const before = this.#document.settings;
    const after = rewrittenPrefabs(before, respell);
    const change = { solids, settings: after === before ? undefined : { before, after } };
    if (!isEmpty(change)) this.#document.apply(change);
  }

  /** Called when the version changes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #makeWay(): void {
    if (this.#whyFrozen !== undefined) throw new EditRefused(this.#whyFrozen);
    this.#open?.cancel();
  }

  #travel(change: Change, state: State): void {
    this.#document.apply(change);
    this.#surroundings.restore(state);
    this.#announce();
  }

  #record(step: Step<State>): void {
    for (const { change } of this.#undone.splice(0)) this.#recordsKept -= change.solids.length;
    this.#done.push(step);
    this.#recordsKept += step.change.solids.length;
    while (this.#recordsKept > MOST_RECORDS_KEPT && this.#done.length > 1) {
      const [oldest] = this.#done.splice(0, 1);
      this.#recordsKept -= oldest.change.solids.length;
      this.#oldestVersion = oldest.version;
    }
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
