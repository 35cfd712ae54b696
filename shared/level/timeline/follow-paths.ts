import { keyOfCut } from '../../carving/face-names.ts';
import type { Cut } from '../../solids/solid.ts';
import { tidy } from '../edits/tidy.ts';
import { isSame } from '../json/same.ts';
import type { JsonPath } from '../problem.ts';
import { bindTracks } from './bound-track.ts';
import { findProperty, isFound } from './property-path.ts';
import type { Key, Track } from './timeline.ts';

const childOf = (holder: unknown, step: string | number): unknown =>
  (holder as Record<string | number, unknown> | undefined)?.[step];

const idOf = (item: unknown): unknown => childOf(item, 'id');

export const numberAt = (record: object, steps: JsonPath): number =>
  steps.reduce<unknown>(childOf, record) as number;

/** The path that a track would give to this place, with ids where there are any. */
export function propertyAt(record: object, steps: JsonPath): string {
  let holder: unknown = record;
  const names = steps.map((step) => {
    holder = childOf(holder, step);
    return typeof step === 'number' && typeof idOf(holder) === 'string' ? idOf(holder) : step;
  });
  return names.join('.');
}

/** Where an item of a list has gone, or −1. One with no id is known by its contents, or else by its place. */
function placeIn(after: readonly unknown[], before: readonly unknown[], index: number): number {
  const item = before[index];
  if (typeof item !== 'object') return index;
  const byId = after.findIndex((each) => idOf(each) === keyOfCut(item as Cut, index));
  if (byId >= 0 || idOf(item) !== undefined) return byId;
  if (isSame(after[index], item)) return index;
  const isInPlace = after.length === before.length;
  const moved = after.findIndex((each, at) => isSame(each, item) && !(isInPlace && isSame(before[at], item)));
  return moved < 0 && isInPlace && idOf(after[index]) === undefined ? index : moved;
}

/** The steps to the same number once the record has changed. None, if it has gone. */
export function followedSteps(before: object, after: object, steps: JsonPath): JsonPath | undefined {
  let [old, now]: unknown[] = [before, after];
  const followed = steps.map((step) => {
    const next = Array.isArray(old) && Array.isArray(now) ? placeIn(now, old, step as number) : step;
    [old, now] = [childOf(old, step), childOf(now, next)];
    return next;
  });
  return typeof now === 'number' ? followed : undefined;
}

/** Keys that are as far from `to` as they were from `from`, times a factor. */
export const rebased = (keys: readonly Key[], from: number, to: number, factor = 1): readonly Key[] =>
  from === to && factor === 1
    ? keys
    : keys.map(([seconds, value, ...easing]) => [seconds, tidy(to + factor * (value - from)), ...easing]);

/** Whether it is a position or a rotation, of the record or of a cut. */
export const isPose = (steps: JsonPath): boolean =>
  steps[0] !== 'properties' && (steps.at(-2) === 'position' || steps.at(-2) === 'rotation');

/** Tracks of `before` as those of `after`. What was moved or turned takes its keys along. */
export function followedTracks(
  before: object,
  after: object,
  tracks: readonly Track[],
): { kept: readonly Track[]; lost: readonly Track[] } {
  if (before === after) return { kept: tracks, lost: [] };
  const [kept, lost, taken]: [Track[], Track[], Set<string>] = [[], [], new Set()];
  for (const { track, value, steps: old } of bindTracks(before, tracks)) {
    const steps = followedSteps(before, after, old);
    if (!steps || taken.has(JSON.stringify(steps))) {
      lost.push(track);
      continue;
    }
    taken.add(JSON.stringify(steps));
    const found = findProperty(after, track.property);
    const property = isFound(found) && isSame(found.steps, steps) ? track.property : propertyAt(after, steps);
    const keys = isPose(steps) ? rebased(track.keys, value, numberAt(after, steps)) : track.keys;
    kept.push(property === track.property && keys === track.keys ? track : { ...track, property, keys });
  }
  return { kept, lost };
}
