import { figure, longTask, milliseconds } from '../report.ts';
import { PRODUCT } from '../arena.ts';
import { TARGET_SOLIDS, type Measure } from './measure.ts';

export const features: Measure = {
  id: 'features',
  sizes: [10, TARGET_SOLIDS],
  run: ({ arena, rasteriser, level }) =>
    arena.withContender(PRODUCT, rasteriser, async (session) => {
      await session.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      const load = await session.open(level);
      return (await session.probe('timeFeatures')).map(({ feature, time, longestTask }) => ({
        measure: feature,
        product: `${milliseconds(time)}; longest task ${longTask(longestTask)}`,
        against: `load, ${milliseconds(load)}`,
        ratio: `${figure(time / load)}× the cost`,
      }));
    }),
};
