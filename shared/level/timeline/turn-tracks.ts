import type { Basis } from '../../math/rotation.ts';
import { AXES, type Axis } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Draft } from '../draft.ts';
import { tidy } from '../edits/tidy.ts';
import { groupKey } from '../groups/group-key.ts';
import { newGroupIds } from '../groups/pivots.ts';
import { wholeGroupIds } from '../groups/units.ts';
import { isSame } from '../json/same.ts';
import type { Pose } from '../pose.ts';
import { bindTracks } from './bound-track.ts';
import { followedTracks, numberAt, rebased } from './follow-paths.ts';
import { GROUP_AT_REST, withValue } from './property-path.ts';
import { draftTracksOf, fittedTracksOf, hasTracks, setTracks } from './targets.ts';
import { MOST_KEYS, valueAt, type Key, type Track } from './timeline.ts';

const LEAST_FACTOR = 1e-9;
/** Two values that show which way a mirror takes a number. No angle between them wraps. */
const PROBES = [10, 11];
const NOT_TURNED = 'Rotation keys still turn about the axes that they did. Check them in the timeline.';

const along = (tracks: readonly Track[], vector: keyof Pose, axis: Axis): Track | undefined =>
  tracks.find(({ property }) => property === `${vector}.${axis}`);

/** Exact if they share their times and easings, or are all linear. Otherwise it has a key at each frame. */
function sumOf(lists: readonly (readonly Key[])[], base: number, fps: number): Key[] {
  const at = (seconds: number): number =>
    tidy(lists.reduce((sum, keys) => sum + valueAt(keys, seconds), base));
  const timings = lists.map((keys) => keys.map(([seconds, , easing = 'linear']) => [seconds, easing]));
  if (timings.every((timing) => isSame(timing, timings[0])))
    return lists[0].map(([seconds, , ...easing]) => [seconds, at(seconds), ...easing]);
  const times = lists.flat().map(([seconds]) => seconds);
  if (timings.flat().some(([, easing]) => easing !== 'linear')) {
    const [first, last] = [Math.min(...times), Math.max(...times)];
    const rate = Math.min(fps, MOST_KEYS / 2 / (last - first));
    for (let frame = Math.ceil(first * rate); frame < last * rate; frame++) times.push(tidy(frame / rate));
  }
  return [...new Set(times)].toSorted((a, b) => a - b).map((seconds) => [seconds, at(seconds)]);
}

/** The tracks of one vector of `after`, which stray from rest as those of `before` did, but turned. */
function turnedVector(
  tracks: readonly Track[],
  vector: keyof Pose,
  [before, after]: readonly Pose[],
  turn: Basis,
  fps: number,
): Track[] {
  return AXES.flatMap((to) => {
    const sources = AXES.flatMap((from) => {
      const [track, factor] = [along(tracks, vector, from), turn[from][to]];
      if (!track || Math.abs(factor) < LEAST_FACTOR) return [];
      return { track, keys: rebased(track.keys, before[vector][from], 0, factor) };
    });
    if (sources.length === 0) return [];
    const lists = sources.map(({ keys }) => keys);
    return { ...sources[0].track, property: `${vector}.${to}`, keys: sumOf(lists, after[vector][to], fps) };
  });
}

const apartFrom = (tracks: readonly Track[], vector: keyof Pose): Track[] =>
  tracks.filter(({ property }) => !property.startsWith(`${vector}.`));

const groupsAmong = (draft: Draft, records: readonly Solid[]): string[] =>
  [...wholeGroupIds(draft.startGroups, records, draft.scope.group), ...newGroupIds(draft, records)].map(
    groupKey,
  );

/** At the playhead a turn sets keys instead, unless it places a new copy. */
const tracksToTurn = (draft: Draft, target: string): readonly Track[] =>
  draft.animation.playhead === undefined || draft.animation.changed.has(target)
    ? draftTracksOf(draft, target)
    : [];

/** Turns the ways that records and their whole groups travel. `solids` are as they were before the turn. */
export function turnTracks(draft: Draft, solids: readonly Solid[], turn: Basis): void {
  if (!hasTracks(draft)) return;
  const { fps } = draft.settings.timeline;
  const warn = (): void => void (draft.remarks.includes(NOT_TURNED) || draft.remarks.push(NOT_TURNED));
  for (const before of solids) {
    if (tracksToTurn(draft, before.id).length === 0) continue;
    const after = draft.get(before.id)!;
    const tracks = fittedTracksOf(draft, before.id, before);
    const others = followedTracks(before, after, apartFrom(tracks, 'position')).kept;
    if (turn[1][1] < 1 - LEAST_FACTOR && AXES.some((axis) => along(tracks, 'rotation', axis))) warn();
    setTracks(draft, before.id, [...turnedVector(tracks, 'position', [before, after], turn, fps), ...others]);
  }
  for (const target of groupsAmong(draft, solids)) {
    const tracks = tracksToTurn(draft, target);
    if (tracks.length === 0) continue;
    const turned = (vector: keyof Pose): Track[] =>
      turnedVector(tracks, vector, [GROUP_AT_REST, GROUP_AT_REST], turn, fps);
    // Angles turn as a vector does only while they are about one axis.
    const [own, spun] = [apartFrom(tracks, 'position'), turned('rotation')];
    if (spun.length > 1) warn();
    setTracks(draft, target, [...turned('position'), ...(spun.length > 1 ? own : spun)]);
  }
}

/** `reflected` gives the image of a record. It keeps each number or reverses it, about some middle. */
export function mirrorTracks(
  draft: Draft,
  solids: readonly Solid[],
  axis: Axis,
  reflected: (changed: Solid, original: Solid) => Solid,
): void {
  if (!hasTracks(draft)) return;
  for (const before of solids) {
    const tracks = bindTracks(before, fittedTracksOf(draft, before.id, before));
    if (tracks.length === 0) continue;
    const after = draft.get(before.id)!;
    const images = tracks.map(({ track, steps, value }) => {
      const image = numberAt(after, steps);
      if (image === undefined) return track;
      const imageAt = (probe: number): number =>
        numberAt(reflected(withValue(before, steps, probe), before), steps);
      const isReversed =
        steps[0] === 'position' ? steps[1] === axis : imageAt(PROBES[1]) < imageAt(PROBES[0]);
      return { ...track, keys: rebased(track.keys, value, image, isReversed ? -1 : 1) };
    });
    setTracks(draft, before.id, images);
  }
  for (const target of groupsAmong(draft, solids)) {
    const images = draftTracksOf(draft, target).map((track) =>
      track.property.startsWith('position') === track.property.endsWith(String(axis))
        ? { ...track, keys: rebased(track.keys, 0, 0, -1) }
        : track,
    );
    if (images.length > 0) setTracks(draft, target, images);
  }
}
