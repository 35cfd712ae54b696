import { basename } from 'node:path';
import { bakeFormatOf } from '../../shared/formats/terrain/terrain-formats.ts';
import { show, suggest } from '../../shared/level/problem.ts';
import { isTerrain, type Terrain } from '../../shared/solids/terrain.ts';
import { fieldOf, greatestDifferenceOf, newSample, normalOf } from '../../shared/terrain/field.ts';
import { floorOf } from '../../shared/terrain/floor.ts';
import { shaderOf } from '../../shared/terrain/shader/export-shader.ts';
import type { ShaderLanguage } from '../../shared/terrain/shader/languages.ts';
import { runNow } from '../../shared/work/steps.ts';
import { saveTogether } from '../files/atomic-save.ts';
import { Refusal } from '../refusal.ts';
import { loadLevel } from './load-level.ts';

export interface TerrainFlags {
  readonly id?: string;
  readonly at: readonly [number, number];
  readonly json?: true;
  readonly bake?: string;
  readonly texels?: number;
  readonly shader?: ShaderLanguage;
}

export async function reportTerrain(
  file: string,
  { id, at, json, bake, texels, shader }: TerrainFlags,
): Promise<void> {
  const terrain = chosenOf((await loadLevel(file)).records().filter(isTerrain), id, file);
  if (bake) {
    const { files, notes } = runNow(
      await bakeFormatOf(bake)!.write({ terrain, name: basename(bake), texels }),
    );
    await saveTogether([{ path: bake, contents: files[0].contents }]);
    (json || shader ? console.error : console.log)([`Wrote ${bake}.`, ...notes].join(' '));
  }
  const source = shader && shaderOf(fieldOf(terrain, 'drawn'), shader);
  if (source && !json) return console.log(source.trimEnd());
  const { floor, samples, readings } = floorOf(terrain);
  const sample = fieldOf(terrain, 'drawn').sample(...at, newSample());
  const report = {
    floor,
    samples,
    height: sample.height,
    gradient: [sample.dx, sample.dz],
    normal: normalOf(sample),
    groundHeight: fieldOf(terrain, 'ground').height(...at),
    greatestDifference: greatestDifferenceOf(terrain),
    residuals: readings.map(({ residual }) => residual),
    shader: source,
  };
  if (json) return console.log(JSON.stringify(report));
  console.log(`Detail floor  level ${floor} at a tolerance of ${terrain.tolerance} m, from ${samples} samples
Height        ${rounded(report.height)} m at ${at.join(', ')}
Gradient      ${report.gradient.map(rounded).join(', ')}
Normal        ${report.normal.map(rounded).join(', ')}
Ground        ${rounded(report.groundHeight)} m, and nowhere over ${rounded(report.greatestDifference)} m from what is drawn`);
}

const rounded = (value: number): number => Number(value.toFixed(6));

function chosenOf(terrains: readonly Terrain[], id: string | undefined, file: string): Terrain {
  const ids = terrains.map((terrain) => terrain.id);
  const matches = terrains.filter((terrain) => id === undefined || terrain.id === id);
  if (matches.length === 1) return matches[0];
  if (ids.length === 0) throw new Refusal('bad-request', `${file}: The level has no terrain.`);
  const cause =
    id === undefined ? 'The level has several terrains, so add --id' : `No terrain has the id ${show(id)}`;
  throw new Refusal('bad-request', `${file}: ${cause}. ${suggest(id ?? '', ids)}`);
}
