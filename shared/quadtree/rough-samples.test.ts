import { expect, test } from 'vitest';
import { newSample } from '../terrain/field.ts';
import { TILE_SAMPLES } from './patch-grid.ts';
import { roughSampler } from './rough-samples.ts';

test('a saddle is met exactly at every sample of a tile, from 33 × 33 of them', () => {
  let asked = 0;
  const rough = roughSampler((x, z, sample) => {
    asked++;
    Object.assign(sample, { height: x * z + 3 * x, dx: z + 3, dz: x });
  });
  const sample = newSample();
  const misses = Array.from({ length: TILE_SAMPLES ** 2 }, (_, at) => {
    const [x, z] = [at % TILE_SAMPLES, Math.floor(at / TILE_SAMPLES)];
    rough(x, z, sample);
    return Math.hypot(sample.height - x * z - 3 * x, sample.dx - z - 3, sample.dz - x);
  });
  expect([Math.max(...misses), asked]).toEqual([0, 33 * 33]);
});
