import { newSample, type Sample } from '../terrain/field.ts';
import { TILE_SAMPLES } from './patch-grid.ts';

/** Writes the sample at a column and a row of a patch's tile. */
export type TileSampler = (column: number, row: number, sample: Sample) => void;

/** A rough patch asks the formula for only every so many samples each way: a fifteenth of them in all. */
export const ROUGH_STRIDE = 4;
const CELLS = (TILE_SAMPLES - 1) / ROUGH_STRIDE;

/** Blends the samples between those that it asks `exact` for. */
export function roughSampler(exact: TileSampler): TileSampler {
  const known = Array.from({ length: (CELLS + 1) ** 2 }, (_, at) => {
    const sample = newSample();
    exact(ROUGH_STRIDE * (at % (CELLS + 1)), ROUGH_STRIDE * Math.floor(at / (CELLS + 1)), sample);
    return sample;
  });
  return (column, row, sample) => {
    const left = Math.min(Math.floor(column / ROUGH_STRIDE), CELLS - 1);
    const near = Math.min(Math.floor(row / ROUGH_STRIDE), CELLS - 1);
    const u = column / ROUGH_STRIDE - left;
    const v = row / ROUGH_STRIDE - near;
    sample.height = sample.dx = sample.dz = 0;
    for (let corner = 0; corner < 4; corner++) {
      const { height, dx, dz } = known[(near + (corner >> 1)) * (CELLS + 1) + left + (corner & 1)];
      const weight = (corner & 1 ? u : 1 - u) * (corner & 2 ? v : 1 - v);
      sample.height += weight * height;
      sample.dx += weight * dx;
      sample.dz += weight * dz;
    }
  };
}
