import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TERRAIN_PRESETS } from '../../shared/terrain/presets.ts';
import { givenLevel } from '../levels/level-files.ts';
import type { FormulaTimes } from '../time-formula.ts';
import { count, fasterBy, figure, median, milliseconds, type Row } from '../report.ts';
import type { Measure } from './measure.ts';

const FLOOR_MILLISECONDS = 8;

function timeInFreshProcess(path: string, id: string): FormulaTimes {
  const script = join(import.meta.dirname, '..', 'time-formula.ts');
  return JSON.parse(execFileSync(process.execPath, [script, path, id], { encoding: 'utf8' })) as FormulaTimes;
}

export const terrainFormula: Measure = {
  id: 'terrain-formula',
  drawsNothing: true,
  usualLevel(folder) {
    const solids = TERRAIN_PRESETS.map(({ id, fields }) => ({ id, ...fields }));
    const path = join(folder, 'presets.level.json');
    writeFileSync(path, JSON.stringify({ format: 'formwork-level', version: 1, solids }));
    return { ...givenLevel(path), name: 'terrain presets' };
  },
  run: async ({ level, repeats }) =>
    TERRAIN_PRESETS.flatMap(({ id, title }): Row[] => {
      const runs = Array.from({ length: repeats }, () => timeInFreshProcess(level.path, id));
      const [floor, analytic, differences] = (['floor', 'analytic', 'differences'] as const).map((key) =>
        median(runs.map((run) => run[key])),
      );
      return [
        {
          measure: `${title}: floor search, cold, of ${count(runs[0].samples)} samples`,
          product: milliseconds(floor),
          target: { text: `< ${FLOOR_MILLISECONDS} ms`, met: floor < FLOOR_MILLISECONDS },
        },
        {
          measure: `${title}: a height with its normal`,
          product: `${figure(analytic)} µs`,
          against: `five heights, ${figure(differences)} µs`,
          ...fasterBy(analytic, differences, 2),
        },
      ];
    }),
};
