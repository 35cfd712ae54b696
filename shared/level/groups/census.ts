import type { Group } from '../change.ts';

/** No `before` is an addition, and no `after` a removal. */
export interface GroupChange {
  readonly id: string;
  readonly before: Group | undefined;
  readonly after: Group | undefined;
}

export interface GroupLookup {
  get(id: string): Group | undefined;
  /** What is directly in it: its records, and those of its groups that are not empty. */
  countIn(id: string): number;
}

/** Edits keep the order of the list, so that all but the groups which changed cost one comparison. */
export function groupChanges(before: readonly Group[], after: readonly Group[]): GroupChange[] {
  if (before === after) return [];
  const gone = new Map<string, Group>();
  const come = new Map<string, Group>();
  for (let old = 0, now = 0; old < before.length || now < after.length;) {
    if (before[old] === after[now]) {
      old++;
      now++;
      continue;
    }
    const surplus = before[old]?.id === after[now]?.id ? 0 : before.length - old - (after.length - now);
    if (surplus >= 0) gone.set(before[old].id, before[old++]);
    if (surplus <= 0) come.set(after[now].id, after[now++]);
  }
  return [...new Set([...gone.keys(), ...come.keys()])]
    .map((id) => ({ id, before: gone.get(id), after: come.get(id) }))
    .filter((change) => change.before !== change.after);
}

/** The group and those around it, from the inside out. */
export function groupsAround(groups: GroupLookup, id: string | undefined): string[] {
  const ids: string[] = [];
  for (let at = id; at !== undefined; at = groups.get(at)?.parent) ids.push(at);
  return ids;
}

/** How much each group holds. One that lies over a `base` keeps only what differs from it. */
export class GroupCensus implements GroupLookup {
  readonly #base: GroupLookup | undefined;
  readonly #groups = new Map<string, Group | undefined>();
  readonly #counts = new Map<string, number>();

  constructor(base?: GroupLookup) {
    this.#base = base;
  }

  get(id: string): Group | undefined {
    return this.#groups.has(id) ? this.#groups.get(id) : this.#base?.get(id);
  }

  countIn(id: string): number {
    return this.#counts.get(id) ?? this.#base?.countIn(id) ?? 0;
  }

  /** The groups that hold something in the base, and nothing here. */
  emptied(): string[] {
    return [...this.#counts.keys()].filter((id) => this.countIn(id) === 0 && this.#base?.countIn(id));
  }

  moveRecord(from: string | undefined, to: string | undefined): void {
    if (from === to) return;
    this.#count(to, 1);
    this.#count(from, -1);
  }

  changeGroups(changes: readonly GroupChange[]): void {
    // All are taken out before any is put back, so that no cycle forms on the way.
    for (const { id, before } of changes) {
      this.#groups.set(id, undefined);
      if (this.countIn(id) > 0) this.#count(before?.parent, -1);
    }
    for (const { id, after } of changes) {
      this.#groups.set(id, after);
      if (this.countIn(id) > 0) this.#count(after?.parent, 1);
    }
  }

  #count(id: string | undefined, by: 1 | -1): void {
    if (id === undefined) return;
    const count = this.countIn(id);
    this.#counts.set(id, count + by);
    if (count === 0 || count + by === 0) this.#count(this.get(id)?.parent, by);
  }
}
