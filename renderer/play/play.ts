import { isSame } from '../../shared/level/json/same.ts';
import { metricsOf } from '../../shared/level/players.ts';
import { distance } from '../../shared/math/vector.ts';
import { firstPersonCamera, thirdPersonCamera } from '../../shared/play/play-camera.ts';
import { STEP_SECONDS } from '../../shared/play/player.ts';
import { loadRapier } from '../../shared/play/rapier.ts';
import { PlaySession } from '../../shared/play/session.ts';
import { startAlong, startAtSpawn, yawOf, type Start } from '../../shared/play/start.ts';
import type { Ray } from '../../shared/math/ray.ts';
import { camera, setCamera } from '../editor/camera.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { NO_EDITS_IN_PLAY, usePlay } from '../editor/play-state.ts';
import { lendTimeline } from '../editor/playback.ts';
import { selection } from '../editor/selection.ts';
import { useTransport } from '../editor/transport.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { rayAhead } from '../tools/landing.ts';
import { requestFrame, stageCanvas } from '../viewport/stage.ts';
import { PlayInput } from './play-input.ts';
import { playScene } from './play-scene.ts';

/** Aborting it puts the editor back as it was. */
let playing: AbortController | undefined;

export const stopPlay = (): void => playing?.abort();

export function toggleFlying(): void {
  const player = playScene.session?.player;
  if (player) player.isFlying = !player.isFlying;
}

export const toggleThirdPerson = (): void =>
  usePlay.setState(({ isThirdPerson }) => ({ isThirdPerson: !isThirdPerson }));

export const respawn = (): void => playScene.session?.respawn();

export const clearTrail = (): void => usePlay.setState({ trail: [] });

const SWITCHES: Readonly<Record<string, () => void>> = {
  'player.fly': toggleFlying,
  'player.thirdPerson': toggleThirdPerson,
  'player.respawn': respawn,
};

/** At the spawn, or where a ray meets the level. Resolves when playing, or when stopped before that. */
export async function startPlay(ray?: Ray): Promise<void> {
  stopPlay();
  const control = (playing = new AbortController());
  const { signal } = control;
  const { world } = openLevel();
  const { start, remarks } = chooseStart(ray);
  let clockMs = 0;
  const catchUp = (ms: number): void => {
    const { session } = playScene;
    const seconds = Math.max(ms - clockMs, 0) / 1000;
    clockMs = Math.max(ms, clockMs);
    // In steps, so that a turn by key is the same curve at any frame rate.
    const shares = Math.min(Math.ceil(seconds / STEP_SECONDS), 2 / STEP_SECONDS);
    for (let share = 0; session && share < shares; share++) {
      const part = Math.min(seconds / shares, STEP_SECONDS);
      session.advance(part, input.intentFor(part));
    }
  };
  const press = (action: string): void => {
    SWITCHES[action]?.();
    playScene.session?.advance(0, input.intentFor(0));
  };
  setEditorAside(signal);
  const showTimeline = lendTimeline(signal);
  const input = new PlayInput(stageCanvas(), { catchUp, press, stop: stopPlay }, signal);
  input.yaw = start.yaw;

  try {
    const [rapier] = await Promise.all([loadRapier(), world.settled()]);
    if (signal.aborted) return;
    const session = (playScene.session = new PlaySession(rapier, world, start, useTransport.getState().loop));
    signal.addEventListener('abort', () => {
      playScene.session = playScene.body = undefined;
      usePlay.setState({ trail: session.trail.segments });
      session.dispose();
    });
    usePlay.setState({ remarks: [...remarks, ...remarksOn(session)] });
    clockMs = performance.now();
    const tick = (): void => {
      if (signal.aborted) return;
      // Between frames, so that the world and the overlay are always drawn from one camera.
      requestAnimationFrame(() => setTimeout(tick));
      try {
        catchUp(performance.now());
        showTimeline(session.shownSeconds);
        show(session, input);
      } catch (error) {
        control.abort();
        throw error;
      }
    };
    tick();
  } catch (error) {
    control.abort();
    throw error;
  }
}

function chooseStart(ray: Ray | undefined): { start: Start; remarks: string[] } {
  const { document, world } = openLevel();
  const spawn = ray ? undefined : startAtSpawn(document, selection());
  if (spawn) return { start: spawn, remarks: [] };
  const metrics = metricsOf(document.settings);
  const sight = ray ?? rayAhead();
  const [x, y, z] = camera().eye;
  const start = startAlong(world, sight, metrics) ?? {
    feet: [x, y - metrics.eye, z],
    yaw: yawOf(sight.direction),
  };
  return { start, remarks: ray ? [] : ['There is no spawn. Add ▸ Spawn sets where Play starts.'] };
}

function remarksOn({ player, index: { hiddenCount } }: PlaySession): string[] {
  const hidden =
    hiddenCount === 1
      ? '1 hidden solid still blocks.'
      : `${hiddenCount.toLocaleString('en')} hidden solids still block.`;
  return [
    ...(player.isFlying ? ['There is no floor under the start, so you fly.'] : []),
    ...(hiddenCount > 0 ? [hidden] : []),
  ];
}

function setEditorAside(signal: AbortSignal): void {
  const { history, world } = openLevel();
  const before = { camera: camera(), layout: useViewSettings.getState().layout };
  history.freeze(NO_EDITS_IN_PLAY);
  usePlay.setState({ isPlaying: true, isFlying: false, events: [], remarks: [] });
  useViewSettings.setState({ layout: 'perspective' });
  world.select([]);
  signal.addEventListener('abort', () => {
    history.freeze(undefined);
    world.select(selection());
    useViewSettings.setState({ layout: before.layout });
    setCamera(before.camera);
    usePlay.setState({ isPlaying: false });
  });
}

/** Changes only what has changed, so that a player who stands still draws nothing. */
function show(session: PlaySession, input: PlayInput): void {
  const { isThirdPerson, isFlying, events } = usePlay.getState();
  const { feet, eye, height } = session.stance();
  const { metrics } = session.player;
  const next = isThirdPerson
    ? thirdPersonCamera(session.index.world, eye, input, metrics.height)
    : firstPersonCamera(eye, input);
  // A camera that a wall has pressed into the body would see nothing else.
  const showsBody = distance(next.eye, eye) > metrics.width;
  const body = showsBody ? { feet, height, width: metrics.width, yaw: input.yaw } : undefined;
  if (!isSame(body, playScene.body)) requestFrame();
  playScene.body = body;
  if (!isSame(next, camera())) setCamera(next);
  if (isFlying !== session.player.isFlying || events.length !== session.events.length)
    usePlay.setState({ isFlying: session.player.isFlying, events: [...session.events] });
}

useLevel.subscribe((now, before) => {
  if (now.level === before.level) return;
  stopPlay();
  clearTrail();
});
