import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { LevelFile } from '../levels/level-files.ts';
import { costsAtMost, count, fasterBy, megabytes, median, milliseconds, type Row } from '../report.ts';
import type { Exporter, ExportCost } from '../time-export.ts';
import { repeated, type Measure } from './measure.ts';

const SCRIPT = join(import.meta.dirname, '../time-export.ts');
const LEAST_LEAD = 2;
const MOST_FOR_TEN_TIMES_THE_SOLIDS = 12;

async function costOf(exporter: Exporter, { path }: LevelFile, repeats: number): Promise<ExportCost> {
  const costs = await repeated(repeats, async (): Promise<ExportCost> => {
    const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', SCRIPT, exporter, path]);
    return JSON.parse(stdout);
  });
  return { ...costs[0], milliseconds: median(costs.map((cost) => cost.milliseconds)) };
}

const described = (cost: ExportCost): string =>
  `${milliseconds(cost.milliseconds)} for ${megabytes(cost.fileBytes)}`;

/** From a level or a three.js scene in memory to the bytes of a GLB. */
export const exportGlb: Measure = {
  id: 'export',
  drawsNothing: true,
  async run({ arena, level, peers, repeats }) {
    const product = await costOf('formwork', level, repeats);
    const larger = arena.levels.get(level.scene ?? 'city', 10 * level.solids);
    const tenfold = await costOf('formwork', larger, repeats);
    const measure = `GLB of ${count(larger.solids)} solids`;
    const growth = [
      {
        measure,
        product: described(tenfold),
        against: described(product),
        ...costsAtMost(tenfold.milliseconds, product.milliseconds, MOST_FOR_TEN_TIMES_THE_SOLIDS),
      },
      {
        measure: `${measure}, peak memory`,
        product: megabytes(tenfold.memoryBytes),
        against: megabytes(product.memoryBytes),
        ...costsAtMost(tenfold.memoryBytes, product.memoryBytes, MOST_FOR_TEN_TIMES_THE_SOLIDS),
      },
    ];
    if (peers.length === 0) return growth;
    const against = async (exporter: Exporter, settings: string): Promise<Row> => {
      const peer = await costOf(exporter, level, repeats);
      return {
        measure: 'GLB',
        product: described(product),
        against: `GLTFExporter, ${settings}: ${described(peer)}`,
        ...fasterBy(product.milliseconds, peer.milliseconds, LEAST_LEAD),
      };
    };
    // A file of scaled nodes is not one that the product may write, so that row has no target.
    const scaled = { ...(await against('scaled', 'sizes as node scales')), target: undefined };
    return [await against('baked', 'sizes baked'), scaled, ...growth];
  },
};
