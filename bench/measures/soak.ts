import { costsAtMost, count, megabytes } from '../report.ts';
import { firstPose } from '../session.ts';
import { inTurn, type Measure } from './measure.ts';
import { describeFootprint, measureFootprint } from './memory.ts';

const [OPENS, EDITS_PER_OPEN] = [20, 500];
/** Code is still being compiled during these, so growth is counted from the last of them. */
const WARM_OPENS = 5;
const SAME_HEAP = 1.1;

export const soak: Measure = {
  id: 'soak',
  sizes: [1000],
  async run({ arena, rasteriser, level }) {
    const rounds = await arena.withLevel(level, rasteriser, (session) =>
      inTurn([...Array(OPENS).keys()], async (seed) => {
        await session.probe('editAtRandom', seed, EDITS_PER_OPEN, firstPose(level).target);
        const edited = await measureFootprint(session);
        // This drops the history, so what then remains is a leak.
        await session.open(level);
        return { edited, opened: await measureFootprint(session) };
      }),
    );
    const [warm, { edited, opened }] = [rounds[WARM_OPENS - 1].opened, rounds[OPENS - 1]];
    return [
      {
        measure: `Heap after ${count(OPENS * EDITS_PER_OPEN)} random edits and ${OPENS} opens`,
        product: describeFootprint(opened),
        against: `after ${WARM_OPENS} opens, ${describeFootprint(warm)}`,
        ...costsAtMost(opened.page + opened.workers, warm.page + warm.workers, SAME_HEAP),
      },
      {
        measure: `Heap held by ${EDITS_PER_OPEN} edits, with their history`,
        product: megabytes(edited.page - opened.page),
      },
    ];
  },
};
