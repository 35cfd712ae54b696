import type { Solid } from '../../solids/solid.ts';
import type { Group } from '../change.ts';
import { GroupCensus, groupChanges, groupsAround, type GroupLookup } from './census.ts';

/** Counts of the records in a group, at every depth. */
export interface Tally {
  readonly records: number;
  readonly hidden: number;
  readonly locked: number;
}

interface Contents {
  readonly members: Map<number, Solid>;
  readonly children: Set<string>;
  hidden: number;
  locked: number;
  tally: Tally | undefined;
}

/** What each group of a document holds. The document keeps it up to date, at the cost of what changes. */
export class GroupIndex implements GroupLookup {
  readonly #census = new GroupCensus();
  readonly #contents = new Map<string, Contents>();
  #revision = 0;

  /** Rises when anything joins or leaves a group. */
  get revision(): number {
    return this.#revision;
  }

  get(id: string): Group | undefined {
    return this.#census.get(id);
  }

  countIn(id: string): number {
    return this.#census.countIn(id);
  }

  /** At every depth, in the order of the file. */
  recordsIn(id: string): Solid[] {
    const members = (group: string): [number, Solid][] => {
      const contents = this.#contentsOf(group);
      return [...contents.members, ...[...contents.children].flatMap(members)];
    };
    return members(id)
      .sort(([a], [b]) => a - b)
      .map(([, record]) => record);
  }

  tallyOf(id: string): Tally {
    const contents = this.#contentsOf(id);
    if (contents.tally) return contents.tally;
    const sum = { records: contents.members.size, hidden: contents.hidden, locked: contents.locked };
    for (const child of contents.children) {
      const { records, hidden, locked } = this.tallyOf(child);
      sum.records += records;
      sum.hidden += hidden;
      sum.locked += locked;
    }
    return (contents.tally = sum);
  }

  /** For the document. A part is no member: its placement is. */
  followRecord(slot: number, before: Solid | undefined, after: Solid | undefined): void {
    const [from, to] = [before?.group, after?.group];
    if ((from ?? to) === undefined || (before ?? after)!.owner !== undefined) return;
    if (to !== undefined) this.#contentsOf(to).members.set(slot, after!);
    if (from === to && before!.hidden === after!.hidden && before!.locked === after!.locked) return;
    this.#countFlags(before, -1);
    this.#countFlags(after, 1);
    if (from === to) return;
    if (from !== undefined) this.#contentsOf(from).members.delete(slot);
    this.#census.moveRecord(from, to);
    this.#revision++;
  }

  /** For the document. */
  followGroups(before: readonly Group[], after: readonly Group[]): void {
    const changes = groupChanges(before, after);
    this.#census.changeGroups(changes);
    for (const { id, before: old, after: now } of changes) {
      if (old && now && old.parent === now.parent) continue;
      if (old?.parent !== undefined) this.#contentsOf(old.parent).children.delete(id);
      if (now?.parent !== undefined) this.#contentsOf(now.parent).children.add(id);
      this.#forgetTallies(old?.parent);
      this.#forgetTallies(now?.parent);
      this.#revision++;
    }
  }

  #countFlags(record: Solid | undefined, by: 1 | -1): void {
    if (record?.group === undefined) return;
    const contents = this.#contentsOf(record.group);
    if (record.hidden) contents.hidden += by;
    if (record.locked) contents.locked += by;
    if (contents.tally) this.#forgetTallies(record.group);
  }

  #forgetTallies(id: string | undefined): void {
    for (const each of groupsAround(this, id)) this.#contentsOf(each).tally = undefined;
  }

  #contentsOf(id: string): Contents {
    let contents = this.#contents.get(id);
    if (!contents) {
      contents = { members: new Map(), children: new Set(), hidden: 0, locked: 0, tally: undefined };
      this.#contents.set(id, contents);
    }
    return contents;
  }
}
