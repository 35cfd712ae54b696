import { posesAlong, type PathName } from '../levels/paths.ts';
import { SCENE_NAMES } from '../levels/scenes.ts';
import type { Saving } from '../page/drawing.ts';
import { figure, type Row } from '../report.ts';
import type { Session } from '../session.ts';
import { inTurn, type Measure, type Trial } from './measure.ts';

const VISIBLE_DIFFERENCE = 16;
const MOST_DIFFERING = 0.005;

const percent = (share: number): string => `${figure(100 * share)}% of pixels`;

/** Each pose is reached by a jump from the other path, and the worst one counts. */
async function compareAlong(session: Session, { level, poses }: Trial, path: PathName): Promise<Row[]> {
  const [from] = posesAlong(path === 'street' ? 'aerial' : 'street', level.site, 1);
  // An unculled frame is slow, so these are fewer than the timed poses.
  const views = posesAlong(path, level.site, Math.ceil(poses / 2));
  const worst = async (saving: Saving, tolerance: number): Promise<number> =>
    Math.max(...(await inTurn(views, (to) => session.probe('compareWithout', saving, from, to, tolerance))));
  const culling = await worst('culling', VISIBLE_DIFFERENCE);
  const occlusion = await worst('occlusion', 0);
  return [
    {
      measure: `Picture after a jump, ${path}`,
      product: percent(culling),
      against: `no culling, by over ${VISIBLE_DIFFERENCE}/255`,
      target: { text: `< ${100 * MOST_DIFFERING}%`, met: culling < MOST_DIFFERING },
    },
    {
      measure: `Changed by occlusion, ${path}`,
      product: percent(occlusion),
      against: 'no occlusion, at all',
      target: { text: 'none', met: occlusion === 0 },
    },
  ];
}

export const picture: Measure = {
  id: 'picture',
  scenes: SCENE_NAMES,
  run: (trial) =>
    trial.arena.withLevel(trial.level, trial.rasteriser, async (session) =>
      (await inTurn(trial.paths, (path) => compareAlong(session, trial, path))).flat(),
    ),
};
