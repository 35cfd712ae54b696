import type { Solid } from '../../solids/solid.ts';
import type { Draft, EachEdited } from '../draft.ts';
import { EditRefused } from '../edits/limits.ts';
import { inTrack } from '../format/timeline.ts';
import { groupIdOf, groupKey } from '../groups/group-key.ts';
import type { Pose } from '../pose.ts';
import { describeProblem } from '../problem.ts';
import { tracksByTarget } from './bound-track.ts';
import { tellOfLostTracks } from './carry-tracks.ts';
import { checkTracksOf } from './check-tracks.ts';
import { followedTracks } from './follow-paths.ts';
import { hasTracks, restOf, targetOf, tracksOf } from './targets.ts';
import { MOST_KEYS, MOST_TRACKS, type Track } from './timeline.ts';

/** Tracks go with what they name and keep to their numbers. An edit that would make one invalid is refused. */
export function followTracks(draft: Draft, eachEdited: EachEdited): void {
  if (!hasTracks(draft)) return;
  const { timeline, groups } = draft.settings;
  const touched = new Map(draft.animation.changed);
  eachEdited((before) => {
    const tracks = before && !touched.has(before.id) ? tracksOf(timeline, before.id) : [];
    if (tracks.length > 0) touched.set(before!.id, { rest: before!, tracks });
  });

  const replaced = new Map<string, readonly Track[]>();
  const lost: Track[] = [];
  for (const [target, { rest, tracks }] of touched) {
    const now = restOf(draft, target);
    const kept = now && tracks.length > 0 ? soundTracks(rest, now, tracks, lost) : [];
    const old = tracksOf(timeline, target);
    if (kept.length !== old.length || kept.some((track, at) => track !== old[at])) replaced.set(target, kept);
  }
  if (groups !== draft.startSettings.groups) {
    const ids = new Set(groups.map(({ id }) => id));
    const named = [...tracksByTarget(timeline.tracks).groups.keys(), ...replaced.keys().map(groupIdOf)];
    for (const id of named) if (id !== undefined && !ids.has(id)) replaced.set(groupKey(id), []);
  }
  tellOfLostTracks(draft, lost, 'there is no longer such a number');
  if (replaced.size === 0) return;

  const tracks = withReplaced(timeline.tracks, replaced);
  if (tracks.length > MOST_TRACKS)
    throw new EditRefused(`A level holds at most ${MOST_TRACKS.toLocaleString('en')} tracks.`);
  draft.settings = { ...draft.settings, timeline: { ...timeline, tracks } };
}

/** Another kind sheds the tracks that do not suit it. Any other misfit refuses the edit. */
function soundTracks(before: Pose, after: Pose, tracks: readonly Track[], lost: Track[]): readonly Track[] {
  const followed = followedTracks(before, after, tracks);
  lost.push(...followed.lost);
  let { kept } = followed;
  if (kept.some(({ keys }) => keys.length > MOST_KEYS))
    throw new EditRefused(`A track holds at most ${MOST_KEYS.toLocaleString('en')} keys.`);
  for (;;) {
    const problem = checkTracksOf(after, kept);
    if (!problem) return kept;
    const { track, cause } = problem;
    if ((before as Solid).kind === (after as Solid).kind)
      throw new EditRefused(describeProblem({ cause: inTrack(track, { path: [], cause }).cause }));
    lost.push(track);
    kept = kept.filter((each) => each !== track);
  }
}

/** A target's tracks take the lines of its old ones, so that the rest of the file stays as it is. */
function withReplaced(tracks: readonly Track[], replaced: ReadonlyMap<string, readonly Track[]>): Track[] {
  const waiting = new Map(Array.from(replaced, ([target, own]) => [target, [...own]]));
  const lastLines = new Map(tracks.map((track, line) => [targetOf(track), line]));
  const inPlace = tracks.flatMap((track, line) => {
    const target = targetOf(track);
    return waiting.get(target)?.splice(0, lastLines.get(target) === line ? Infinity : 1) ?? track;
  });
  return inPlace.concat([...waiting.values()].flat());
}
