import type { Change } from '../../../shared/level/change.ts';
import type { LevelDocument } from '../../../shared/level/document.ts';
import { groupChanges } from '../../../shared/level/groups/census.ts';
import { groupIdOf, groupKey, pathTo } from '../../../shared/level/groups/tree-keys.ts';
import { outermostId } from '../../../shared/level/parts.ts';
import type { Steps } from '../../../shared/work/steps.ts';
import { RankedList } from './ranked-list.ts';
import { mayHaveParts, rowsOfRecord, Search, type Row } from './record-rows.ts';

const SLOTS_PER_STEP = 4096;
/** A record's order is its slot. Groups stand first, with orders that count up from here. */
const FIRST_GROUP_ORDER = -(2 ** 30);

/**
 * The rows of the tree that a search leaves, numbered from the top. Each group keeps how many rows each
 * thing in it takes, so an edit costs what it touches and the groups around that.
 */
export class OutlinerRows {
  readonly #document: LevelDocument;
  readonly #search: Search;
  readonly #toggled: Set<string>;
  /** By the id of the group, and under undefined for the top level. */
  readonly #lists = new Map<string | undefined, RankedList>();
  readonly #groupOrders = new Map<string, number>();
  readonly #groupIds: string[] = [];
  /** By slot, for the records that show their parts. */
  readonly #branches = new Map<number, readonly Row[]>();
  readonly dispose: () => void;

  /**
   * Empty until `scan` has run. Edits may come at any time. `opened` holds the keys that are expanded, and
   * is kept up to date. A search starts with everything expanded, and leaves it alone.
   */
  constructor(document: LevelDocument, query: string, opened: Set<string>) {
    this.#document = document;
    this.#search = new Search(document, query);
    this.#toggled = this.#search.isEmpty ? opened : new Set();
    this.dispose = document.subscribe((change) => this.#follow(change));
  }

  get count(): number {
    return this.#listOf(undefined).weight;
  }

  *scan(): Steps<void> {
    const document = this.#document;
    for (const { id } of document.settings.groups) this.#orderOf(id);
    for (let slot = 0; slot < document.slotCount; slot++) {
      this.#weighRecord(slot);
      if (slot % SLOTS_PER_STEP === SLOTS_PER_STEP - 1) yield slot / document.slotCount;
    }
    for (const { id } of document.settings.groups) this.#weighGroup(id);
  }

  /** The rows from `first` up to, but not including, `end`. */
  slice(first: number, end: number): Row[] {
    return this.#rowsIn(undefined, first, 0)
      .take(Math.max(end - first, 0))
      .toArray();
  }

  /** The first row that is there for its own sake, and not for what is under it. */
  firstFound(): Row | undefined {
    return this.#rowsIn(undefined, 0, 0).find(({ key, record }) =>
      record
        ? this.#search.findsRecord(record)
        : this.#search.findsGroup(this.#document.groups.get(groupIdOf(key)!)!),
    );
  }

  rowOf(key: string | undefined): number | undefined {
    let row = -1;
    let parent: string | undefined;
    for (const each of pathTo(this.#document, key)) {
      const group = groupIdOf(each);
      const order = group === undefined ? this.#document.slotOf(each) : this.#groupOrders.get(group);
      const start = order === undefined ? undefined : this.#listOf(parent).startOf(order);
      if (start === undefined) return undefined;
      row += 1 + start;
      if (each === key) return row;
      if (group === undefined) {
        const at = this.#branches.get(order!)?.findIndex((part) => part.key === key) ?? -1;
        return at < 0 ? undefined : row + at;
      }
      if (!this.#isOpen(each)) return undefined;
      parent = group;
    }
    return undefined;
  }

  setOpen(key: string, open: boolean): void {
    if (open === this.#isOpen(key)) return;
    if (!this.#toggled.delete(key)) this.#toggled.add(key);
    const group = groupIdOf(key);
    const slot = group === undefined ? this.#document.slotOf(outermostId(key)) : undefined;
    if (slot !== undefined) this.#weighRecord(slot);
    this.#weighGroup(slot === undefined ? group : this.#document.at(slot)?.group);
  }

  /** Expands what is around it. */
  uncover(key: string): void {
    for (const each of pathTo(this.#document, key).slice(0, -1)) this.setOpen(each, true);
  }

  readonly #isOpen = (key: string): boolean => this.#toggled.has(key) === this.#search.isEmpty;

  *#rowsIn(group: string | undefined, first: number, depth: number): Generator<Row> {
    const list = this.#listOf(group);
    for (const { order, index, start } of list.from(first)) {
      const skipped = Math.max(first - start, 0);
      const place = { depth, index, siblings: list.size };
      if (order < 0) {
        const id = this.#groupIds[order - FIRST_GROUP_ORDER];
        const open = this.#listOf(id).size > 0 ? this.#isOpen(groupKey(id)) : undefined;
        if (skipped === 0) yield { key: groupKey(id), ...place, open };
        if (open) yield* this.#rowsIn(id, Math.max(skipped - 1, 0), depth + 1);
        continue;
      }
      const rows = this.#branches.get(order) ?? this.#rowsAt(order);
      for (let at = skipped; at < rows.length; at++)
        yield { ...rows[at], ...(at === 0 ? place : { depth: depth + rows[at].depth }) };
    }
  }

  #rowsAt(slot: number): Row[] {
    return rowsOfRecord(this.#document, this.#document.at(slot)!, this.#search, this.#isOpen);
  }

  #follow({ solids, settings }: Change): void {
    const document = this.#document;
    const groups = new Set<string | undefined>();
    for (const { id, before } of settings
      ? groupChanges(settings.before.groups, settings.after.groups)
      : []) {
      if (before) this.#listOf(before.parent).set(this.#orderOf(id), 0);
      groups.add(id).add(before?.parent);
    }
    const owners = new Set<number>();
    for (const { slot, before, after } of solids) {
      const { id, owner } = (before ?? after)!;
      if (owner !== undefined) {
        owners.add(document.slotOf(outermostId(id))!);
        continue;
      }
      const stays = before && after && before.group === after.group;
      if (before && !stays) this.#listOf(before.group).set(slot, 0);
      if (this.#weighRecord(slot) || !stays) groups.add(before?.group).add(after?.group);
    }
    for (const slot of owners) if (this.#weighRecord(slot)) groups.add(document.at(slot)!.group);
    for (const id of groups) this.#weighGroup(id);
  }

  /** Returns whether the number of its rows changed. */
  #weighRecord(slot: number): boolean {
    const record = this.#document.at(slot);
    if (this.#branches.size > 0) this.#branches.delete(slot);
    if (!record || record.owner !== undefined) return false;
    const list = this.#listOf(record.group);
    if (!mayHaveParts(record)) return list.set(slot, Number(this.#search.findsRecord(record)));
    const rows = this.#rowsAt(slot);
    if (rows.length > 1) this.#branches.set(slot, rows);
    return list.set(slot, rows.length);
  }

  #weighGroup(id: string | undefined): void {
    const group = id === undefined ? undefined : this.#document.groups.get(id);
    if (!group) return;
    const { weight } = this.#listOf(id);
    const isShown = weight > 0 || this.#search.findsGroup(group);
    const rows = isShown ? 1 + (this.#isOpen(groupKey(group.id)) ? weight : 0) : 0;
    if (this.#listOf(group.parent).set(this.#orderOf(group.id), rows)) this.#weighGroup(group.parent);
  }

  #listOf(group: string | undefined): RankedList {
    return this.#lists.get(group) ?? this.#lists.set(group, new RankedList()).get(group)!;
  }

  #orderOf(id: string): number {
    if (!this.#groupOrders.has(id))
      this.#groupOrders.set(id, FIRST_GROUP_ORDER + this.#groupIds.push(id) - 1);
    return this.#groupOrders.get(id)!;
  }
}
