import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_ENGINE, ENGINES } from '../../../shared/formats/format.ts';
import { isScale, SCALE_RANGE } from '../../../shared/formats/map/units.ts';
import { isTolerance, TOLERANCE_RANGE } from '../../../shared/formats/terrain/tolerance.ts';
import type { ConvertOptions } from '../convert-file.ts';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a level in another format, which the extension of OUT chooses')
    .argument('<in>', 'a .level.json or a .map')
    .argument('<out>', 'the file to write or replace')
    .addOption(
      new Option(
        '--engine <engine>',
        `the engine that glTF is written for (default: ${DEFAULT_ENGINE})`,
      ).choices(ENGINES),
    )
    .option('--merged', 'one mesh for each group and material, without buried faces')
    .option('--scale <units>', 'the units of a .map in one metre (default: 32)', parseScale)
    .option(
      '--tolerance <metres>',
      "how far a terrain's triangles may stray from its formula",
      parseTolerance,
    )
    .action(async (from: string, to: string, options: ConvertOptions, command: Command) => {
      const { convertFile, wrongCall } = await import('../convert-file.ts');
      const mistake = wrongCall(from, to, options);
      if (mistake) command.error(`error: ${mistake}`);
      await convertFile(from, to, options);
    });
}

function parseTolerance(text: string): number {
  if (isTolerance(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Expected a number ${TOLERANCE_RANGE}.`);
}

function parseScale(text: string): number {
  if (isScale(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Expected a number ${SCALE_RANGE}.`);
}
