import type { Draft } from '../draft.ts';
import { EditRefused } from '../edits/limits.ts';
import { tidy } from '../edits/tidy.ts';
import { isSame } from '../json/same.ts';
import { requireUnlocked } from '../locks.ts';
import { bindTracks } from './bound-track.ts';
import { findProperty, isFound } from './property-path.ts';
import { fittedTracksOf, naming, restOf, setTracks } from './targets.ts';
import type { Key, Track } from './timeline.ts';

/** One number of the level, which may have a track. */
export interface Channel {
  readonly target: string;
  readonly property: string;
}

/** Times are rounded to a millionth, so those of one frame differ by less than this. */
const SAME_SECONDS = 2e-6;

export const isAt = ([time]: Key, seconds: number): boolean => Math.abs(time - seconds) < SAME_SECONDS;

export const nearestFrame = (seconds: number, fps: number): number => tidy(Math.round(seconds * fps) / fps);

/** A path may name an item by its id or by its index, so it is the places that are compared. */
export function trackFor(rest: object, tracks: readonly Track[], property: string): Track | undefined {
  const place = tracks.length > 0 ? findProperty(rest, property) : undefined;
  if (!place || !isFound(place)) return undefined;
  return bindTracks(rest, tracks).find(({ steps }) => isSame(steps, place.steps))?.track;
}

/** In order. Each added key replaces any at its time. */
export function withKeys(keys: readonly Key[], added: readonly Key[]): Key[] {
  const byTime = new Map([...keys, ...added].map((key) => [tidy(key[0]), key]));
  return [...byTime.values()].toSorted(([a], [b]) => a - b);
}

/** A key keeps its easing, and a new one has that of the stretch which it divides. */
export function withValueAt(keys: readonly Key[], seconds: number, value: number): Key[] {
  const own = keys.find((key) => isAt(key, seconds));
  const [, , ...easing] = own ?? keys.findLast(([time]) => time < seconds) ?? [0, 0];
  return withKeys(keys, [[own?.[0] ?? tidy(seconds), value, ...easing]]);
}

/** A track comes with its first key and goes with its last. `change` is also given the value at rest. */
export function changeKeys(
  draft: Draft,
  { target, property }: Channel,
  change: (keys: readonly Key[], atRest: number) => readonly Key[],
): void {
  const rest = restOf(draft, target);
  const place = rest && findProperty(rest, property);
  if (!place || !isFound(place)) throw new EditRefused('That number is no longer in the level.');
  requireUnlocked(draft.get(target), undefined);
  const tracks = fittedTracksOf(draft, target, rest);
  const old = trackFor(rest, tracks, property);
  const keys = change(old?.keys ?? [], place.value).map((key): Key =>
    place.isWhole ? [key[0], Math.round(key[1]), key[2]] : key,
  );
  const changed = keys.length > 0 ? [{ ...(old ?? { ...naming(target), property }), keys }] : [];
  setTracks(draft, target, tracks.toSpliced(old ? tracks.indexOf(old) : tracks.length, 1, ...changed));
}
