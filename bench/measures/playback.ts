import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HIGHEST_FPS, type Track } from '../../shared/level/timeline/timeline.ts';
import { distance, ZERO, type Vec3 } from '../../shared/math/vector.ts';
import { PROBE_INTERVAL_MS } from '../../shared/playback/aspiration.ts';
import { givenLevel, type LevelFile } from '../levels/level-files.ts';
import { costsAtMost, count, figure, median, milliseconds } from '../report.ts';
import { firstPose } from '../session.ts';
import { repeated, type Measure } from './measure.ts';

const FPS = 2;
const RUN_MILLISECONDS = 20_000;
const MOST_STALE_SHARE = 0.1;
const MOVERS = 1000;
const ROUNDS = 5;
const TICKS_TIMED = 15;

const SWELL = { id: 'swell', type: 'cosines', terms: [{ amplitude: 2, frequency: 0.2 }] };
/** 180 waves too low to see, so that taking them away changes the cost and not what the view desires. */
const LOAD = [1, 2, 3].map((seed) => ({ type: 'fbm', seed, amplitude: 0.001, octaves: 6, waves: 10 }));

const ramp = (solid: string, property: string, from: number, to: number): Track => ({
  solid,
  property,
  keys: [
    [0, from],
    [60, to],
  ],
});

function seaLevelFile(folder: string): LevelFile {
  const path = join(folder, 'costly-sea.level.json');
  const solids = [
    { id: 'sea', kind: 'terrain', size: [256, 0, 256], tolerance: 0.01, bands: [SWELL, ...LOAD] },
    { id: 'pipe', kind: 'pipe', position: [0, 20, 0], size: [20, 10, 20] },
  ];
  const tracks = [ramp('sea', 'bands.swell.terms.0.phase', 0, 60), ramp('pipe', 'size.0', 20, 40)];
  const timeline = { duration: 60, fps: FPS, tracks };
  writeFileSync(path, JSON.stringify({ format: 'formwork-level', version: 1, solids, timeline }));
  return givenLevel(path);
}

/** The first run is the one with the policy, so its figure includes learning what each level costs. */
export const playbackAspiration: Measure = {
  id: 'playback',
  sizes: [2],
  ownLevel: async (folder) => seaLevelFile(folder),
  run: ({ arena, rasteriser, level }) =>
    arena.withLevel(level, rasteriser, async (session) => {
      const togglePolicy = (): Promise<void> =>
        session.page.evaluate(() => window.formwork.run('timeline.adaptDetail'));
      // A small picture, as a software rasteriser would otherwise take the cores from the workers.
      await session.probe('setView', { size: [320, 180] });
      await session.page.evaluate(() =>
        window.formwork.setCamera({ eye: [0, 30, 10], target: [0, 0, -20], fov: 60 }),
      );
      const capped = await session.probe('playFor', RUN_MILLISECONDS);
      const [sea, pipe] = capped.groups;
      const levels = sea.desired - sea.aspiration;
      if (levels === 0)
        throw new Error(
          'The terrain was never capped: it fits the period, or could not be timed within the run',
        );
      const allowed = 2 * PROBE_INTERVAL_MS * levels;
      const recovery = await session.probe('timeRecovery', 'sea', { bands: [SWELL] }, 3 * allowed);
      await session.page.evaluate(() => window.formwork.run('edit.undo'));
      await togglePolicy();
      const free = await session.probe('playFor', RUN_MILLISECONDS);
      const stale = ({ ticks, staleTicks }: typeof free): string =>
        `${figure((100 * staleTicks) / ticks)}% of ${count(ticks)}`;
      return [
        {
          measure: `Stale ticks, at level ${sea.aspiration} of ${sea.desired}`,
          product: stale(capped),
          against: `without the policy, ${stale(free)}`,
          target: {
            text: `≤ ${100 * MOST_STALE_SHARE}%`,
            met: capped.staleTicks <= MOST_STALE_SHARE * capped.ticks,
          },
        },
        {
          measure: 'A cheap solid beside it',
          product: `level ${pipe.aspiration} of ${pipe.desired}`,
          target: { text: 'not capped', met: pipe.aspiration === pipe.desired },
        },
        {
          measure: 'Full quality once the load is lifted',
          product: recovery < Infinity ? milliseconds(recovery) : 'not reached',
          target: { text: `≤ ${milliseconds(allowed)}`, met: recovery <= allowed },
        },
      ];
    }),
};

/** Those nearest the camera rise and turn, so that they are in the picture. */
function withMovers(level: LevelFile, folder: string): LevelFile {
  const file = JSON.parse(readFileSync(level.path, 'utf8')) as { solids: { id: string; position?: Vec3 }[] };
  const { eye } = firstPose(level);
  const tracks = file.solids
    .map(({ id, position = ZERO }) => ({ id, y: position[1], away: distance(position, eye) }))
    .toSorted((a, b) => a.away - b.away)
    .slice(0, MOVERS)
    .flatMap(({ id, y }) => [ramp(id, 'position.1', y, y + 1), ramp(id, 'rotation.1', 0, 5)]);
  const path = join(folder, 'movers.level.json');
  writeFileSync(path, JSON.stringify({ ...file, timeline: { duration: 60, fps: HIGHEST_FPS, tracks } }));
  return { ...level, path };
}

export const movingSolids: Measure = {
  id: 'moving-solids',
  run: ({ arena, rasteriser, level }) =>
    arena.withLevel(withMovers(level, arena.folder), rasteriser, async (session) => {
      const time = async (plays: boolean): Promise<number> =>
        median(await session.probe('timeTicks', firstPose(level), TICKS_TIMED, plays));
      // In turns, so that work left from opening the level weighs on neither alone.
      const rounds = await repeated(ROUNDS, async () => [await time(false), await time(true)]);
      const [plain, tick] = [0, 1].map((which) => median(rounds.map((round) => round[which])));
      return [
        {
          measure: `A tick that moves ${count(Math.min(MOVERS, level.solids))} solids, with its frame`,
          product: milliseconds(tick),
          against: `a plain frame, ${milliseconds(plain)}`,
          ...costsAtMost(tick, plain, 1.5),
        },
      ];
    }),
};
