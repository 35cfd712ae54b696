import { isSame } from '../../../shared/level/json/same.ts';
import { sortOf, typedFormOf, type ValueSort } from '../../../shared/level/typed-value.ts';
import type { JsonObject, JsonValue } from '../../../shared/solids/solid.ts';

export type Holders = readonly { readonly properties?: JsonObject }[];

/** One key, over all of the holders. */
export interface PropertyRow {
  /** How many have it. */
  readonly count: number;
  /** Absent where those differ. */
  readonly shown?: { readonly text: string; readonly sort: ValueSort };
}

const known = new WeakMap<Holders, ReadonlyMap<string, PropertyRow>>();

/** By key, in the order in which they are first met. Worked out once for each list. */
export function propertyRowsOf(holders: Holders): ReadonlyMap<string, PropertyRow> {
  return known.get(holders) ?? known.set(holders, gather(holders)).get(holders)!;
}

function gather(holders: Holders): Map<string, PropertyRow> {
  const tallies = new Map<string, { count: number; value: JsonValue | undefined }>();
  for (const { properties } of holders) {
    for (const key in properties) {
      const tally = tallies.get(key) ?? tallies.set(key, { count: 0, value: properties[key] }).get(key)!;
      tally.count++;
      if (!isSame(tally.value, properties[key])) tally.value = undefined;
    }
  }
  const rows = new Map<string, PropertyRow>();
  for (const [key, { count, value }] of tallies) {
    rows.set(
      key,
      value === undefined ? { count } : { count, shown: { text: typedFormOf(value), sort: sortOf(value) } },
    );
  }
  return rows;
}
