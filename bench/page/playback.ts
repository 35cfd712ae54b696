import type { Stats } from '../../renderer/api/formwork-api.ts';
import type { Pose } from '../levels/paths.ts';
import { settle, timeFrame } from './canvas.ts';

type Playback = Stats['playback'];

const POLL_MILLISECONDS = 100;

const playback = (): Playback => window.formwork.stats().playback;
const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** Plays from the start, with the editor drawing as it does for a user. The counts are those of this run. */
export async function playFor(milliseconds: number): Promise<Playback> {
  await window.formwork.run('timeline.stop');
  await settle();
  const before = playback();
  await window.formwork.run('timeline.play');
  await pause(milliseconds);
  const { ticks, staleTicks, groups } = playback();
  return { ticks: ticks - before.ticks, staleTicks: staleTicks - before.staleTicks, groups };
}

/** Edits a playing solid, and gives the time until its measured cost has admitted all that the view desires. */
export async function timeRecovery(
  id: string,
  fields: Record<string, unknown>,
  most: number,
): Promise<number> {
  const start = performance.now();
  void window.formwork.update(id, fields);
  const isCapped = (): boolean =>
    playback().groups.some((group) => group.id === id && group.aspiration < group.desired);
  do {
    await pause(POLL_MILLISECONDS);
    if (performance.now() - start > most) return Infinity;
  } while (isCapped());
  return performance.now() - start;
}

/** Each time holds whatever was due before a frame, and that frame. When playing, that is just one tick. */
export async function timeTicks(pose: Pose, count: number, plays: boolean): Promise<number[]> {
  await window.formwork.run(plays ? 'timeline.play' : 'timeline.stop');
  if (!plays) await settle();
  const times: number[] = [];
  for (let step = 0; times.length < count; step++) {
    if (step > 20 * count) throw new Error('Frames and ticks do not take turns');
    const { ticks } = playback();
    const start = performance.now();
    // The timer runs after a tick that is due. The task comes before the next, and ends the timers' 4 ms clamp.
    await pause(0);
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    // A millimetre to and fro, so that a plain frame runs the view pass as well.
    window.formwork.setCamera({ ...pose, eye: pose.eye.with(1, pose.eye[1] + (step % 2) / 1000) });
    timeFrame();
    const time = performance.now() - start;
    if (playback().ticks - ticks === Number(plays)) times.push(time);
  }
  return times;
}
