import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { LevelFile } from '../levels/level-files.ts';
import { posesAlong } from '../levels/paths.ts';
import { SCENE_NAMES } from '../levels/scenes.ts';
import { figure } from '../report.ts';
import { inTurn, type Measure, type Trial } from './measure.ts';

const VISIBLE_DIFFERENCE = 16;
const MOST_DIFFERING = 0.005;

/** For each path, the worst share of differing pixels. Each pose is reached by a jump from the other path. */
function worstShares(trial: Trial, level: LevelFile, tolerance: number): Promise<number[]> {
  return trial.arena.withLevel(level, trial.rasteriser, (session) =>
    inTurn(trial.paths, async (path) => {
      const [from] = posesAlong(path === 'street' ? 'aerial' : 'street', level.site, 1);
      // An unculled frame is slow, so these are fewer than the timed poses.
      const poses = posesAlong(path, level.site, Math.ceil(trial.poses / 3));
      return Math.max(
        ...(await inTurn(poses, (to) => session.probe('compareWithUnculled', from, to, tolerance))),
      );
    }),
  );
}

/** Blocks have no coarser surface, so in a level of nothing else only culling can change the picture. */
async function blocksOnly({ arena, level }: Trial): Promise<LevelFile> {
  const file = JSON.parse(await readFile(level.path, 'utf8')) as { solids: { kind: string }[] };
  const solids = file.solids.filter(({ kind }) => kind.toLowerCase() === 'block');
  const path = join(arena.folder, 'blocks.level.json');
  await writeFile(path, JSON.stringify({ ...file, solids }));
  return { ...level, path };
}

const percent = (share: number): string => `${figure(100 * share)}% of pixels`;

export const picture: Measure = {
  id: 'picture',
  scenes: SCENE_NAMES,
  async run(trial) {
    const visible = await worstShares(trial, trial.level, VISIBLE_DIFFERENCE);
    const culled = await worstShares(trial, await blocksOnly(trial), 0);
    return trial.paths.flatMap((path, at) => [
      {
        measure: `Picture after a jump, ${path}`,
        product: percent(visible[at]),
        against: `culling off, by over ${VISIBLE_DIFFERENCE}/255`,
        target: { text: `< ${100 * MOST_DIFFERING}%`, met: visible[at] < MOST_DIFFERING },
      },
      {
        measure: `Picture of the blocks alone, ${path}`,
        product: percent(culled[at]),
        against: 'culling off, at all',
        target: { text: 'none', met: culled[at] === 0 },
      },
    ]);
  },
};
