import { groupKey } from '../../level/groups/group-key.ts';
import { GROUP_AT_REST } from '../../level/timeline/property-path.ts';
import { tracksOf } from '../../level/timeline/targets.ts';
import { isMotion, valueAt, type Key } from '../../level/timeline/timeline.ts';
import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';
import { add, AXES, perAxis, subtract, type Vec3 } from '../../math/vector.ts';
import type { Steps } from '../../work/steps.ts';
import { titleOfTrack, type Scene } from '../scene/scene.ts';
import { requireExportSize } from '../text-chunks.ts';
import type { BinaryPlan } from './binary-plan.ts';
import { quaternionOf } from './node-text.ts';

/** How far an engine's straight line or arc between two samples may stray, in metres and in degrees. */
const TOLERANCE = { position: 0.0005, rotation: 0.03 };
/** An engine turns the short way round, so samples are well under half a turn apart. */
const WIDEST_DEGREES = 90;
const CLOSEST_SECONDS = 1 / 500;
const MOST_TRACKS_NAMED = 20;

type Vector = keyof typeof TOLERANCE;

/** A jump is a sample this long before its key. A float of that size must tell the two apart. */
const justBefore = (seconds: number): number => seconds - Math.max(1e-4, seconds * 2 ** -21);

/** Whether linear interpolation will do, between two times with no key between them. */
function isStraight(at: (seconds: number) => Vec3, vector: Vector, from: number, to: number): boolean {
  const [start, change] = [at(from), subtract(at(to), at(from))];
  if (vector === 'rotation') {
    const [a, b, c] = change.map(Math.abs);
    // Angles that change together bend the way round.
    const bend = ((a * b + b * c + a * c) * RADIANS_PER_DEGREE) / 8;
    if (a + b + c > WIDEST_DEGREES || bend > TOLERANCE.rotation) return false;
  }
  return [0.2, 0.5, 0.8].every((part) => {
    const between = at(from + part * (to - from));
    return AXES.every(
      (axis) => Math.abs(between[axis] - start[axis] - part * change[axis]) <= TOLERANCE[vector],
    );
  });
}

function sampleTimes(
  lists: readonly (readonly Key[])[],
  at: (seconds: number) => Vec3,
  vector: Vector,
  duration: number,
): number[] {
  const keyed = lists.flatMap((keys) =>
    keys.flatMap(([seconds], index) =>
      keys[index - 1]?.[2] === 'step' ? [justBefore(seconds), seconds] : seconds,
    ),
  );
  const times = [0];
  function reach(to: number): void {
    const from = times.at(-1)!;
    if (Math.fround(to) <= Math.fround(from)) return;
    if (to - from < 2 * CLOSEST_SECONDS || isStraight(at, vector, from, to)) return void times.push(to);
    reach((from + to) / 2);
    reach(to);
  }
  for (const seconds of keyed.filter((each) => each < duration).toSorted((a, b) => a - b)) reach(seconds);
  reach(duration);
  return times;
}

/** One animation, as long as the timeline, with a channel for each position and rotation that has tracks. */
export function* animationsOf({ settings, nodes }: Scene, plan: BinaryPlan): Steps<object[] | undefined> {
  const { timeline } = settings;
  if (timeline.tracks.length === 0) return undefined;
  const [channels, samplers]: object[][] = [[], []];
  for (const [node, { source, pose }] of nodes.entries()) {
    if (!source) continue;
    const [target, rest] = 'kind' in source ? [source.id, source] : [groupKey(source.id), GROUP_AT_REST];
    const tracks = tracksOf(timeline, target);
    for (const vector of tracks.length > 0 ? (['position', 'rotation'] as const) : []) {
      const lists = AXES.map((axis) => tracks.find(({ property }) => property === `${vector}.${axis}`)?.keys);
      const present = lists.filter((keys) => keys !== undefined);
      if (present.length === 0) continue;
      const at = (seconds: number): Vec3 =>
        perAxis((axis) => (lists[axis] ? valueAt(lists[axis], seconds) : rest[vector][axis]));
      const times = sampleTimes(present, at, vector, timeline.duration);
      const isTurn = vector === 'rotation';
      const values = times.flatMap((seconds) =>
        isTurn ? quaternionOf(at(seconds)) : add(pose.position, subtract(at(seconds), rest.position)),
      );
      const input = plan.addSamples(Float32Array.from(times), 1);
      const output = plan.addSamples(Float32Array.from(values), isTurn ? 4 : 3);
      const sampler = samplers.push({ input, output }) - 1;
      channels.push({ sampler, target: { node, path: isTurn ? 'rotation' : 'translation' } });
      requireExportSize(plan.byteLength);
      yield 1;
    }
  }
  return channels.length > 0 ? [{ name: 'Timeline', channels, samplers }] : undefined;
}

export function notesOnTracks({ settings }: Scene): string[] {
  const left = settings.timeline.tracks.filter((track) => !isMotion(track));
  if (left.length === 0) return [];
  const named = left.slice(0, MOST_TRACKS_NAMED).map((track) => JSON.stringify(titleOfTrack(track)));
  const more =
    left.length > named.length ? ` and ${(left.length - named.length).toLocaleString('en')} more` : '';
  return [
    `Left at their first value, as only positions and rotations are animated: ${named.join(', ')}${more}.`,
  ];
}
