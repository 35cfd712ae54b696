import { findProperty, isFound, withValue, type Property } from './property-path.ts';
import { valueAt, type Track } from './timeline.ts';

/** A track, with the place of its number in one record. */
export interface BoundTrack extends Property {
  readonly track: Track;
}

/** Leaves out a track whose property the record lacks. */
export const bindTracks = (record: object, tracks: readonly Track[]): BoundTrack[] =>
  tracks.flatMap((track) => {
    const property = findProperty(record, track.property);
    return isFound(property) ? { ...property, track } : [];
  });

/** A record, or `GROUP_AT_REST`, with the values that its tracks have at a time. */
export function evaluate<Value>(record: Value, tracks: readonly BoundTrack[], seconds: number): Value {
  let result = record;
  for (const { track, steps, isWhole } of tracks) {
    const value = valueAt(track.keys, seconds);
    result = withValue(result, steps, isWhole ? Math.round(value) : value);
  }
  return result;
}

export interface TracksByTarget {
  readonly solids: ReadonlyMap<string, readonly Track[]>;
  readonly groups: ReadonlyMap<string, readonly Track[]>;
}

const known = new WeakMap<readonly Track[], TracksByTarget>();

/** By the id that they name. The same list always gives the same maps. */
export function tracksByTarget(tracks: readonly Track[]): TracksByTarget {
  const by = (noun: 'solid' | 'group'): Map<string, Track[]> =>
    Map.groupBy(
      tracks.filter((track) => track[noun] !== undefined),
      (track) => track[noun]!,
    );
  const targets = known.get(tracks) ?? { solids: by('solid'), groups: by('group') };
  known.set(tracks, targets);
  return targets;
}
