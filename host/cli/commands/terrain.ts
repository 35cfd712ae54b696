import { InvalidArgumentError, Option, type Command } from 'commander';
import { bakeFormatOf, MOST_TEXELS } from '../../../shared/formats/terrain/terrain-formats.ts';
import { SHADER_LANGUAGES } from '../../../shared/terrain/shader/languages.ts';
import type { TerrainFlags } from '../report-terrain.ts';

export function addTerrain(program: Command): void {
  program
    .command('terrain')
    .description("measure a terrain's detail floor and height, or export its formula")
    .argument('<file>', 'the level')
    .option('--id <id>', 'the terrain, if the level has several')
    .addOption(
      new Option('--at <x,z>', 'the point to sample, in its local space')
        .argParser(parsePlace)
        .default([0, 0], '0,0'),
    )
    .option('--json', 'print one JSON value')
    .option('--bake <out>', 'write height and gradient as .exr, or a 16-bit height map as .png', parseBake)
    .option('--texels <count>', "along the bake's longer side (default: 1024)", parseTexels)
    .addOption(
      new Option('--shader <language>', 'print the formula as shader text').choices(SHADER_LANGUAGES),
    )
    .action(async (file: string, flags: TerrainFlags, command: Command) => {
      if (flags.texels && !flags.bake) command.error('error: --texels needs --bake');
      await (await import('../report-terrain.ts')).reportTerrain(file, flags);
    });
}

function parsePlace(text: string): number[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length === 2 && numbers.every((value) => Math.abs(value) <= 1e6)) return numbers;
  throw new InvalidArgumentError('Expected two numbers, such as 12,-4.5, each within a million of 0.');
}

function parseBake(path: string): string {
  if (bakeFormatOf(path)) return path;
  throw new InvalidArgumentError('Expected a name that ends in .exr or .png.');
}

function parseTexels(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_TEXELS) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${MOST_TEXELS}.`);
}
