import { isSame } from '../json/same.ts';

/** One thing as the common ancestor had it, and as each designer left it. */
export interface Versions<Value> {
  readonly base: Value;
  readonly ours: Value;
  readonly theirs: Value;
}

export type Side = 'ours' | 'theirs';

export interface Identified {
  readonly id: string;
  readonly name?: string;
}

export const eachVersion = <From, To>(
  { base, ours, theirs }: Versions<From>,
  pick: (version: From) => To,
): Versions<To> => ({ base: pick(base), ours: pick(ours), theirs: pick(theirs) });

export const allVersions = <Value>({ base, ours, theirs }: Versions<Value>): Value[] => [ours, theirs, base];

export const byId = <Item extends Identified>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

/** The side whose version is the merge as it stands. None, if both changed it, and differently. */
export function sideThatStands({ base, ours, theirs }: Versions<unknown>): Side | undefined {
  if (isSame(base, theirs) || isSame(ours, theirs)) return 'ours';
  return isSame(base, ours) ? 'theirs' : undefined;
}
