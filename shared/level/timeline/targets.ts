import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { groupIdOf, groupKey } from '../groups/group-key.ts';
import type { Pose } from '../pose.ts';
import { bindTracks, evaluate, tracksByTarget } from './bound-track.ts';
import { followedTracks } from './follow-paths.ts';
import { GROUP_AT_REST } from './property-path.ts';
import type { Timeline, Track } from './timeline.ts';

// A target is what a track changes, by its key in the level's tree: a record's id, or a `groupKey`.

const NO_TRACKS: readonly Track[] = [];

export const targetOf = ({ solid, group }: Track): string => solid ?? groupKey(group!);

/** The keys by which a track names it. */
export function naming(target: string): Pick<Track, 'solid' | 'group'> {
  const group = groupIdOf(target);
  return { solid: group === undefined ? target : undefined, group };
}

export function tracksOf({ tracks }: Timeline, target: string): readonly Track[] {
  const { solids, groups } = tracksByTarget(tracks);
  const group = groupIdOf(target);
  return (group === undefined ? solids.get(target) : groups.get(group)) ?? NO_TRACKS;
}

/** What the paths of its tracks lead into. */
export const restOf = (level: Pick<Draft, 'get'>, target: string): Pose | undefined =>
  groupIdOf(target) === undefined ? level.get(target) : GROUP_AT_REST;

/** A record of the file as its own tracks have it at a time. */
export const recordAt = (timeline: Timeline, record: Solid, seconds: number): Solid =>
  evaluate(record, bindTracks(record, tracksOf(timeline, record.id)), seconds);

/** As the edit has left them so far. */
export const draftTracksOf = (draft: Draft, target: string): readonly Track[] =>
  draft.animation.changed.get(target)?.tracks ?? tracksOf(draft.settings.timeline, target);

/** The same, fitted to what the edit has so far made of the record, or to `GROUP_AT_REST`. */
export function fittedTracksOf(draft: Draft, target: string, record: Pose): readonly Track[] {
  const tracks = draftTracksOf(draft, target);
  if (tracks.length === 0) return tracks;
  const rest = draft.animation.changed.get(target)?.rest ?? draft.startOf(target) ?? record;
  return followedTracks(rest, record, tracks).kept;
}

/** They fit `rest`, and follow whatever makes the record differ from that. They are checked as the edit ends. */
export function setTracks(
  draft: Draft,
  target: string,
  tracks: readonly Track[],
  rest = restOf(draft, target)!,
): void {
  const named = tracks.map((track) => (targetOf(track) === target ? track : { ...track, ...naming(target) }));
  draft.animation.changed.set(target, { rest, tracks: named });
}

export const hasTracks = ({ settings, animation }: Draft): boolean =>
  settings.timeline.tracks.length + animation.changed.size > 0;
