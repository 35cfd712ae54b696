import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runFormwork } from '../../host/testing/built-command.ts';
import { add } from '../../shared/math/vector.ts';
import { figure, median, milliseconds } from '../report.ts';
import { inTurn, repeated, TARGET_SOLIDS, type Measure } from './measure.ts';

async function timeCommand(args: string[]): Promise<number> {
  const start = performance.now();
  const { status, stdout, stderr } = await runFormwork(args);
  // `check` says with status 1 that it has found an error in the level.
  if (status !== 0 && !(args[0] === 'check' && stdout)) throw new Error(`${args[0]} failed: ${stderr}`);
  return performance.now() - start;
}

/** From the start of the process to its end. */
export const commandLine: Measure = {
  id: 'command-line',
  drawsNothing: true,
  sizes: [10, TARGET_SOLIDS],
  async run({ arena, level: { path, site }, repeats }) {
    const [base, ours] = ['base', 'ours'].map((name) => join(arena.folder, `${name}.level.json`));
    await timeCommand(['convert', path, base]);
    await copyFile(base, ours);
    const calls = {
      validate: ['validate', path],
      inspect: ['inspect', path],
      check: ['check', path, '--json'],
      light: ['light', path, `--at=${add(site.centre, [site.streetOffset, 1, 0])}`, '--normal=0,1,0'],
      merge: ['merge', base, ours, base],
      ...Object.fromEntries(
        ['glb', 'obj', 'map'].map((format) => [
          `convert to .${format}`,
          ['convert', path, join(arena.folder, `converted.${format}`)],
        ]),
      ),
    };
    const medianOf = async (args: string[]): Promise<number> =>
      median(await repeated(repeats, () => timeCommand(args)));
    const startUp = await medianOf(['--version']);
    return inTurn(Object.entries(calls), async ([label, args]) => {
      const time = await medianOf(args);
      return {
        measure: `\`formwork ${label}\``,
        product: milliseconds(time),
        against: `\`--version\`, ${milliseconds(startUp)}`,
        ratio: `${figure(time / startUp)}× the cost`,
      };
    });
  },
};
