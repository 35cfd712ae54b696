import { tidy } from '../../shared/level/edits/tidy.ts';
import { wrapSeconds } from '../../shared/playback/animation.ts';
import { Playback } from '../../shared/playback/playback.ts';
import type { World } from '../../shared/residency/world.ts';
import { openLevel } from './open-level.ts';
import { isPlaying } from './play-state.ts';
import { timeline, useTransport } from './transport.ts';

/** After a late tick, the next waits at least this share of a period, or its builds could not be on time. */
const LEAST_GAP = 0.9;

const playbacks = new WeakMap<World, Playback>();

/** The open level's. */
export function playback(): Playback {
  const { world } = openLevel();
  if (!playbacks.has(world)) playbacks.set(world, new Playback(world, () => performance.now()));
  return Object.assign(playbacks.get(world)!, { hasPolicy: useTransport.getState().adaptsDetail });
}

let timer: ReturnType<typeof setTimeout> | undefined;
let isTicking = false;

/** Ticks by the wall clock, and skips those that it is too late for. */
function run(fromSeconds: number): void {
  const startedMs = performance.now();
  let laps = 0;
  const tick = (): void => {
    const nowMs = performance.now();
    const { fps, duration } = timeline();
    const { loop } = useTransport.getState();
    const elapsed = (nowMs - startedMs) / 1000;
    // A timer may fire a little early.
    const frame = Math.floor((fromSeconds + elapsed) * fps + 0.1);
    if (loop) laps = Math.floor(frame / fps / duration + 1e-9);
    const seconds = Math.max(tidy(frame / fps - laps * duration), 0);
    if (seconds >= duration) return useTransport.setState({ seconds: duration, playing: false });
    const dueMs = ((frame + 1) / fps - fromSeconds - elapsed) * 1000;
    timer = setTimeout(tick, Math.max(dueMs, (LEAST_GAP * 1000) / fps));
    playback().tick(seconds);
    isTicking = true;
    useTransport.setState({ seconds });
    isTicking = false;
  };
  tick();
}

/** Makes the world follow the transport from now on. During Play it follows the player's clock instead. */
export function followTransport(): void {
  useTransport.subscribe((now, before) => {
    const isSteered =
      now.playing !== before.playing || now.seconds !== before.seconds || now.atRest !== before.atRest;
    if (isTicking || !isSteered || isPlaying()) return;
    clearTimeout(timer);
    if (now.playing) run(now.seconds);
    else playback().show(now.atRest ? undefined : now.seconds);
  });
}

/** For Play, whose session keeps the time. Gives the function that shows so many seconds since it began. */
export function lendTimeline(signal: AbortSignal): (elapsed: number) => void {
  const { world } = openLevel();
  const { loop, ...before } = useTransport.getState();
  const lent = playback();
  let lastFrame = -1;
  let lastTickMs = -Infinity;
  clearTimeout(timer);
  lent.show(0);
  if (timeline().tracks.length > 0) useTransport.setState({ seconds: 0, playing: true, atRest: false });
  signal.addEventListener('abort', () => {
    if (world.signal.aborted) return;
    lent.show(before.atRest ? undefined : before.seconds);
    useTransport.setState({ seconds: before.seconds, atRest: before.atRest, playing: false });
  });
  return (elapsed) => {
    const { fps, tracks } = timeline();
    if (tracks.length === 0) return;
    const seconds = wrapSeconds(timeline(), elapsed, loop);
    const frame = Math.floor(elapsed * fps);
    if (frame === lastFrame || performance.now() - lastTickMs < LEAST_GAP * lent.periodMs)
      return lent.glide(seconds);
    [lastFrame, lastTickMs] = [frame, performance.now()];
    lent.tick(seconds);
    useTransport.setState({ seconds });
  };
}
