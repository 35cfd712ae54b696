import { runFormwork } from '../../host/testing/built-command.ts';
import { median, milliseconds } from '../report.ts';
import { inTurn, repeated, TARGET_SOLIDS, type Measure } from './measure.ts';

async function timeCommand(command: string, path: string): Promise<number> {
  const start = performance.now();
  const { status, stderr } = await runFormwork([command, path]);
  if (status !== 0) throw new Error(`formwork ${command} failed: ${stderr}`);
  return performance.now() - start;
}

/** From the start of the process to its end. */
export const commandLine: Measure = {
  id: 'command-line',
  drawsNothing: true,
  sizes: [1000, 10_000, TARGET_SOLIDS],
  run: ({ level, repeats }) =>
    inTurn(['validate', 'inspect'], async (command) => ({
      measure: `\`formwork ${command}\``,
      product: milliseconds(median(await repeated(repeats, () => timeCommand(command, level.path)))),
    })),
};
