import { PRODUCT, type ContenderName } from '../arena.ts';
import { median } from '../report.ts';
import { againstFastest, inTurn, repeated, TARGET_SOLIDS, type Measure, type Trial } from './measure.ts';

/** Each time in a fresh page, as a first level is opened by code that has not yet been optimised. */
export async function medianLoad(
  { arena, rasteriser, level, repeats }: Trial,
  name: ContenderName,
): Promise<number> {
  const openings = await repeated(repeats, () =>
    arena.withContender(name, rasteriser, (session) => session.open(level)),
  );
  return median(openings);
}

export const load: Measure = {
  id: 'load',
  sizes: [1000, 10_000, TARGET_SOLIDS],
  async run(trial) {
    const product = await medianLoad(trial, PRODUCT);
    const peers = await inTurn(trial.peers, async (name) => [name, await medianLoad(trial, name)] as const);
    return [againstFastest('Text to first full frame', product, peers, 1)];
  },
};
