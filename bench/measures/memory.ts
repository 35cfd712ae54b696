import { measureHeap, type Heap } from '../heap.ts';
import { costsAtMost, figure, megabytes } from '../report.ts';
import type { Session } from '../session.ts';
import { inTurn, repeated, type Measure } from './measure.ts';

const MOST_HEAP_BYTES = 150e6;
const REOPENINGS = 20;
/** Code that is compiled along the way takes a little room. */
const SAME_HEAP = 1.05;

export interface Footprint extends Heap {
  readonly gpu: number;
}

export const measureFootprint = async (session: Session): Promise<Footprint> => ({
  gpu: await session.probe('residentBytes'),
  ...(await measureHeap(session.page)),
});

export const describeFootprint = ({ page, workers, gpu }: Footprint): string =>
  `${megabytes(page)} (workers ${megabytes(workers)}, GPU ${megabytes(gpu)})`;

export const memory: Measure = {
  id: 'memory',
  async run({ arena, rasteriser, level, peers }) {
    const [first, last] = await arena.withLevel(level, rasteriser, async (session) => {
      const opened = await measureFootprint(session);
      await repeated(REOPENINGS, () => session.open(level));
      return [opened, await measureFootprint(session)];
    });
    const peerHeaps = await inTurn(peers, (name) =>
      arena.withContender(name, rasteriser, async (session) => {
        await session.open(level);
        return `${name} ${figure((await measureHeap(session.page)).page / 1e6)}`;
      }),
    );
    return [
      {
        measure: 'Heap',
        product: describeFootprint(first),
        against: peerHeaps.join(', '),
        target: { text: `< ${megabytes(MOST_HEAP_BYTES)}`, met: first.page < MOST_HEAP_BYTES },
      },
      {
        measure: `Heap after ${REOPENINGS} more opens`,
        product: describeFootprint(last),
        against: `after one, ${megabytes(first.page)}`,
        ...costsAtMost(last.page, first.page, SAME_HEAP),
      },
    ];
  },
};
