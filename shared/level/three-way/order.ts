import { eachVersion, type Versions } from './versions.ts';

const naturalOrder = new Intl.Collator('en', { numeric: true });

/**
 * Every key that either side has. What both have is in the order of the side that reordered it, ours if both did.
 * What only one has stays behind the key that it followed there, and which side is ours makes no difference to that.
 */
export function mergeOrder(keys: Versions<readonly string[]>): string[] {
  const has = eachVersion(keys, (list) => new Set(list));
  const isShared = (key: string): boolean => has.ours.has(key) && has.theirs.has(key);
  const old = eachVersion(keys, (list) => list.filter((key) => isShared(key) && has.base.has(key)));
  const leader = old.ours.every((key, at) => key === old.base[at]) ? keys.theirs : keys.ours;
  const runs = [keys.ours, keys.theirs].map((list) => {
    let last: string | undefined;
    return Map.groupBy(list, (key) => (isShared(key) ? ((last = key), null) : last));
  });
  const after = (key: string | undefined): string[] =>
    runs
      .map((side) => side.get(key))
      .filter((run) => run !== undefined)
      .toSorted(([a], [b]) => naturalOrder.compare(a, b))
      .flat();
  return [...after(undefined), ...leader.filter(isShared).flatMap((key) => [key, ...after(key)])];
}
