import { readFileSync } from 'node:fs';
import { describeProblem, readLevel } from '../../shared/level/read.ts';
import { subtract } from '../../shared/math/vector.ts';
import { STEP_SECONDS } from '../../shared/play/player.ts';
import { loadRapier } from '../../shared/play/rapier.ts';
import { PlaySession } from '../../shared/play/session.ts';
import { yawOf } from '../../shared/play/start.ts';
import { World } from '../../shared/residency/world.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import { runNow } from '../../shared/work/steps.ts';
import { PRODUCT } from '../arena.ts';
import type { LevelFile } from '../levels/level-files.ts';
import { costsAtMost, median, milliseconds } from '../report.ts';
import { firstPose } from '../session.ts';
import { repeated, type Measure } from './measure.ts';

const SMALL_SOLIDS = 100;
const STEPS = 1200;
const STEPS_TO_A_TURN = 240;
const WALKS = 9;

/** Each in a fresh page, so the time includes loading Rapier. */
export const playStart: Measure = {
  id: 'play-start',
  async run({ arena, rasteriser, level, repeats }) {
    const times = await repeated(repeats, () =>
      arena.withContender(PRODUCT, rasteriser, async (session) => {
        const load = await session.open(level);
        const start = await session.page.evaluate(async () => {
          await window.formwork.idle();
          // Reading a pixel waits for the rasteriser, whose last picture is no part of starting.
          const gl = document.querySelector('canvas')!.getContext('webgl2')!;
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          const began = performance.now();
          await window.formwork.run('play.start');
          return performance.now() - began;
        });
        return { load, start };
      }),
    );
    const [load, start] = (['load', 'start'] as const).map((key) => median(times.map((each) => each[key])));
    const against = `loading ${milliseconds(load)}`;
    return [
      {
        measure: 'First start of Play',
        product: milliseconds(start),
        against,
        ...costsAtMost(start, load, 0.5),
      },
    ];
  },
};

/** Gives a function that walks from the street into the lots and about, and gives the mean time of a step. */
async function walkerIn(level: LevelFile): Promise<() => number> {
  const read = readLevel(readFileSync(level.path, 'utf8'));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  const world = new World(read.document, inlineExecutor);
  runNow(world.load());
  const [rapier] = await Promise.all([loadRapier(), world.settled()]);
  const { eye, target } = firstPose(level);
  const start = { feet: eye, yaw: yawOf(subtract(target, eye)) };
  return () => {
    const session = new PlaySession(rapier, world, start);
    const began = performance.now();
    for (let step = 0; step < STEPS; step++) {
      const yaw = start.yaw + 65 * Math.floor(step / STEPS_TO_A_TURN);
      session.advance(STEP_SECONDS, {
        way: [0, 0, 1],
        yaw,
        pitch: 0,
        run: false,
        crouch: false,
        jump: false,
      });
    }
    const spent = performance.now() - began;
    session.dispose();
    return spent / STEPS;
  };
}

/** In Node, and with the making of colliders on the way. */
export const playStep: Measure = {
  id: 'play-step',
  drawsNothing: true,
  async run({ arena, level }) {
    const walkers = [
      await walkerIn(level),
      await walkerIn(arena.levels.get(level.scene ?? 'city', SMALL_SOLIDS)),
    ];
    const walks = Array.from({ length: WALKS }, () => walkers.map((walk) => walk()));
    const [large, small] = walkers.map((_, at) => median(walks.map((times) => times[at])));
    const against = `${SMALL_SOLIDS} solids ${milliseconds(small)}`;
    return [
      { measure: 'A physics step', product: milliseconds(large), against, ...costsAtMost(large, small, 2) },
    ];
  },
};
