import { ExactNumber } from '../json/exact-numbers.ts';
import { isObject } from '../value-types.ts';
import { mergeOrder } from './order.ts';
import { allVersions, eachVersion, sideThatStands, type Side, type Versions } from './versions.ts';

/** A value that both sides changed, each in its own way. Absent on a side that removed it. */
export interface Dispute {
  readonly path: readonly string[];
  readonly ours: unknown;
  readonly theirs: unknown;
}

interface Merging {
  readonly winner: Side;
  readonly disputes: Dispute[];
}

type Entries = ReadonlyMap<string, unknown>;

/** Collections that a record leaves out when they are empty. */
const OPTIONAL_COLLECTIONS = new Set(['cuts', 'faces', 'properties']);

/**
 * Objects merge by key, and lists of records by id, at any depth, so a new key of the format needs nothing here.
 * All else is one value: a position that two designers changed is in dispute, even along different axes.
 */
export function mergeFields<Value>(
  versions: Versions<Value>,
  winner: Side,
): { merged: Value; disputes: Dispute[] } {
  const disputes: Dispute[] = [];
  return { merged: mergeValue(versions, [], { winner, disputes }) as Value, disputes };
}

function mergeValue(versions: Versions<unknown>, path: readonly string[], merging: Merging): unknown {
  const side = sideThatStands(versions);
  if (side) return versions[side];
  const isUserData = path.slice(0, -1).includes('properties');
  const isOptional = !isUserData && OPTIONAL_COLLECTIONS.has(path.at(-1)!);
  const present = allVersions(versions).filter((value) => value !== undefined);
  const isKept = isOptional || (versions.ours !== undefined && versions.theirs !== undefined);
  const mergeEntries = (entries: Versions<Entries>): (readonly [string, unknown])[] =>
    mergeOrder(eachVersion(entries, (map) => [...map.keys()]))
      .map((key) => {
        const values = eachVersion(entries, (map) => map.get(key));
        return [key, mergeValue(values, [...path, key], merging)] as const;
      })
      .filter(([, value]) => value !== undefined);

  if (isKept && present.every((value) => isObject(value) && !(value instanceof ExactNumber))) {
    const entries = mergeEntries(eachVersion(versions, (value) => new Map(Object.entries(value ?? {}))));
    return isOptional && entries.length === 0 ? undefined : Object.fromEntries(entries);
  }
  if (isKept && !isUserData && areRecordLists(present)) {
    const entries = mergeEntries(eachVersion(versions, (list = []) => keyed(list as Listed[])));
    return isOptional && entries.length === 0 ? undefined : entries.map(([, record]) => record);
  }
  merging.disputes.push({ path, ours: versions.ours, theirs: versions.theirs });
  return versions[merging.winner];
}

interface Listed {
  readonly id?: string;
}

const keyed = (records: readonly Listed[]): Entries =>
  new Map(records.map((record, at) => [record.id ?? `#${at + 1}`, record]));

/** A record with no id is known by its place, which holds only while no side has added or shifted one. */
function areRecordLists(values: readonly unknown[]): boolean {
  if (!values.every((value) => Array.isArray(value) && value.every(isObject))) return false;
  const places = (values as readonly Listed[][]).map((list) =>
    list.flatMap(({ id }, at) => (id ? [] : at)).join(),
  );
  return new Set(places).size === 1;
}
