import type { Solid } from '../../solids/solid.ts';
import type { Group } from '../change.ts';
import { groupsAround, type GroupLookup } from './census.ts';

export interface WholeGroup {
  readonly group: Group;
  /** At every depth. */
  readonly records: readonly Solid[];
}

/** Some records, as the things that a user sees in them. */
export interface Units {
  /** The outermost of the groups that have all of their records among them. */
  readonly groups: readonly WholeGroup[];
  readonly loose: readonly Solid[];
}

/**
 * The ids of the groups that have all of their records among these, each after those inside it. The group
 * that is being worked in, `open`, never counts, nor do those around it.
 */
export function wholeGroupIds(groups: GroupLookup, records: Iterable<Solid>, open?: string): Set<string> {
  const whole = new Set<string>();
  const counts = new Map<string, number>();
  for (const record of records) {
    if (record.owner !== undefined) continue;
    for (let id = record.group; id !== undefined && id !== open; id = groups.get(id)?.parent) {
      const count = (counts.get(id) ?? 0) + 1;
      counts.set(id, count);
      if (count !== groups.countIn(id)) break;
      whole.add(id);
    }
  }
  return whole;
}

export function unitsOf(groups: GroupLookup, records: readonly Solid[], open?: string): Units {
  const whole = wholeGroupIds(groups, records, open);
  if (whole.size === 0) return { groups: [], loose: records };
  const outermost = new Map(
    Array.from(whole, (id) => [id, groupsAround(groups, id).findLast((each) => whole.has(each))]),
  );
  const byGroup = Map.groupBy(records, ({ group, owner }) =>
    group === undefined || owner !== undefined ? undefined : outermost.get(group),
  );
  return {
    groups: [...byGroup].flatMap(([id, held]) =>
      id === undefined ? [] : { group: groups.get(id)!, records: held },
    ),
    loose: byGroup.get(undefined) ?? [],
  };
}
