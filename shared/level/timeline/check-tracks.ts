import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import type { LevelSettings } from '../change.ts';
import { POINT } from '../format/fields.ts';
import { MARKER_VALUE } from '../format/markers.ts';
import { SOLID_VALUE } from '../format/solids.ts';
import { inTrack } from '../format/timeline.ts';
import type { Pose } from '../pose.ts';
import { show, under, type Fault, type LevelProblem } from '../problem.ts';
import { writtenForm } from '../read-solid.ts';
import { checkName, namesIn } from '../references.ts';
import { checkWorkload } from '../workload.ts';
import { evaluate, tracksByTarget, type BoundTrack } from './bound-track.ts';
import { findProperty, GROUP_AT_REST, isFound, withValue } from './property-path.ts';
import { isMotion, type Key, type Track } from './timeline.ts';

/** Of the keys of one solid, this many at most are tried as whole poses, besides each track's extremes. */
const MOST_POSES_TRIED = 64;

export interface TrackProblem extends LevelProblem {
  readonly track: Track;
}

/** Whether a file could hold this record. */
export const checkRecord = (record: Solid): LevelProblem | undefined =>
  (isMarker(record) ? MARKER_VALUE : SOLID_VALUE).check(writtenForm(record)) ?? checkWorkload(record);

/** The first track that names nothing, or that would make what it names invalid. */
export function checkTracks(
  settings: LevelSettings,
  recordOf: (id: string) => Solid | undefined,
): Fault | undefined {
  const { tracks } = settings.timeline;
  const faultOf = ({ track, cause, fix }: TrackProblem): Fault =>
    under(['timeline', 'tracks', tracks.indexOf(track)], inTrack(track, { path: [], cause, fix }));
  const { solids, groups } = tracksByTarget(tracks);
  for (const [id, own] of solids) {
    const record = recordOf(id);
    const fix = namesIn(settings).group.has(id)
      ? 'Write "group" for "solid".'
      : 'Remove the track, or mend the id.';
    const problem = record
      ? checkTracksOf(record, own)
      : { track: own[0], cause: 'there is no such solid', fix };
    if (problem) return faultOf(problem);
  }
  for (const [id, own] of groups) {
    const unknown = checkName('group', id, namesIn(settings));
    const problem = unknown ? { ...unknown, track: own[0] } : checkTracksOf(GROUP_AT_REST, own);
    if (problem) return faultOf(problem);
  }
  return undefined;
}

/** For all the tracks of one record, or of a group, which is `GROUP_AT_REST`. */
export function checkTracksOf(target: Pose, tracks: readonly Track[]): TrackProblem | undefined {
  const bound: BoundTrack[] = [];
  const taken = new Set<string>();
  for (const track of tracks) {
    const property = findProperty(target, track.property);
    if (!isFound(property)) return { ...property, track };
    const place = JSON.stringify(property.steps);
    if (taken.has(place))
      return { track, cause: 'an earlier track has the same number', fix: 'Put the keys in one track.' };
    taken.add(place);
    const broken = property.isWhole && track.keys.find(([, value]) => !Number.isInteger(value));
    if (broken) return { track, cause: `${show(broken[1])} at ${broken[0]} s is not a whole number` };
    bound.push({ ...property, track });
  }
  const shaping = bound.filter(({ track }) => !isMotion(track));
  for (const { track, steps } of bound.filter((each) => isMotion(each.track))) {
    for (const [seconds, value] of steps[0] === 'position' ? extremesOf(track) : []) {
      const fault = POINT.check(withValue(target, steps, value).position, 'position');
      if (fault) return { track, cause: `at ${seconds} s, ${fault.cause}` };
    }
  }
  return checkShapes(target as Solid, shaping);
}

const extremesOf = ({ keys }: Track): Key[] => [
  keys.reduce((least, key) => (key[1] < least[1] ? key : least)),
  keys.reduce((most, key) => (key[1] > most[1] ? key : most)),
];

function checkShapes(record: Solid, tracks: readonly BoundTrack[]): TrackProblem | undefined {
  const all = [...new Set(tracks.flatMap(({ track }) => track.keys.map(([seconds]) => seconds)))];
  const stride = Math.ceil(all.length / MOST_POSES_TRIED);
  const times = new Set([
    ...tracks.flatMap(({ track }) => extremesOf(track).map(([seconds]) => seconds)),
    ...all.filter((_, index) => index % stride === 0),
  ]);
  for (const seconds of times) {
    const problemWith = (count: number): LevelProblem | undefined =>
      checkRecord(evaluate(record, tracks.slice(0, count), seconds));
    if (!problemWith(tracks.length)) continue;
    // The one to name is the last without which the solid would be sound.
    let count = tracks.length;
    while (count > 1 && problemWith(count - 1)) count--;
    const { cause, fix } = problemWith(count)!;
    return { track: tracks[count - 1].track, cause: `at ${seconds} s, ${cause}`, fix };
  }
  return undefined;
}
