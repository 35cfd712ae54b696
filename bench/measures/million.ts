import { PRODUCT } from '../arena.ts';
import { costsAtMost, count, longTask, milliseconds } from '../report.ts';
import { editToFrame } from './edits.ts';
import { medianLoad } from './load.ts';
import type { Measure } from './measure.ts';
import { describeFootprint, measureFootprint } from './memory.ts';

const MOST_FOR_TEN_TIMES_THE_SOLIDS = 12;

/** The product alone, against itself on a tenth of the solids. */
export const million: Measure = {
  id: 'million',
  sizes: [1_000_000],
  async run(trial) {
    const { arena, rasteriser, level } = trial;
    const tenth = arena.levels.get(level.scene ?? 'city', Math.ceil(level.solids / 10));
    const tenthLoad = await medianLoad({ ...trial, level: tenth }, PRODUCT);
    const tenthFootprint = await arena.withLevel(tenth, rasteriser, measureFootprint);
    const longestTask = await arena.withContender(PRODUCT, rasteriser, async (session) => {
      await session.offer(level);
      return session.probe('longestTaskOpening');
    });
    const atTenth = `at ${count(tenth.solids)} solids`;

    return arena.withContender(PRODUCT, rasteriser, async (session) => {
      const load = await session.open(level);
      const footprint = await measureFootprint(session);
      return [
        {
          measure: 'Text to first full frame',
          product: milliseconds(load),
          against: `${atTenth}, ${milliseconds(tenthLoad)}`,
          ...costsAtMost(load, tenthLoad, MOST_FOR_TEN_TIMES_THE_SOLIDS),
        },
        { measure: 'Longest task while opening', product: longTask(longestTask) },
        {
          measure: 'Heap',
          product: describeFootprint(footprint),
          against: `${atTenth}, ${describeFootprint(tenthFootprint)}`,
          ...costsAtMost(footprint.page, tenthFootprint.page, MOST_FOR_TEN_TIMES_THE_SOLIDS),
        },
        await editToFrame(session, trial),
      ];
    });
  },
};
