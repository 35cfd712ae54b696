import { posesAlong } from '../levels/paths.ts';
import { RASTERISER_NAMES } from '../rasterisers.ts';
import { figure, longTask, milliseconds } from '../report.ts';
import { medianFrame } from './frames.ts';
import { inTurn, type Measure } from './measure.ts';

const FLIGHT_FRAMES_PER_POSE = 4;

export const defaultView: Measure = {
  id: 'default-view',
  rasterisers: RASTERISER_NAMES,
  run: (trial) =>
    trial.arena.withLevel(trial.level, trial.rasteriser, async (session) => {
      const plain = await inTurn(trial.paths, (path) => medianFrame(session, trial, path));
      await session.probe('setView', { mode: 'shaded', detail: 'auto' });
      const rows = await inTurn(trial.paths, async (path) => {
        const { frame } = await medianFrame(session, trial, path);
        const plainFrame = plain[trial.paths.indexOf(path)].frame;
        const flight = posesAlong(path, trial.level.site, FLIGHT_FRAMES_PER_POSE * trial.poses);
        await session.probe('arriveAt', flight[0]);
        const longestTask = await session.probe('fly', flight);
        return [
          {
            measure: `Frame in the default view, ${path}`,
            product: milliseconds(frame),
            against: `plain, ${milliseconds(plainFrame)}`,
            ratio: `${figure(frame / plainFrame)}× the cost`,
          },
          {
            measure: `Longest task while flying, ${path}`,
            product: longTask(longestTask),
            target: { text: '≤ 50 ms', met: longestTask === 0 },
          },
        ];
      });
      return rows.flat();
    }),
};
