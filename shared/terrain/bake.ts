import { newSample, type Field } from './field.ts';
import type { Rectangle } from './pad-limits.ts';

/** RGBA floats of (height, dx, dz, 1). Rows run along +X, and the first is at the least Z. */
export interface Bake {
  readonly columns: number;
  readonly rows: number;
  readonly texels: Float32Array;
}

/** Samples at the centres of the texels, so that a clamped, linear lookup by (p − min) / size is right. */
export function bakeField(field: Field, area: Rectangle, columns: number, rows: number): Bake {
  const texels = new Float32Array(4 * columns * rows);
  const [stepX, stepZ] = [(area.maxX - area.minX) / columns, (area.maxZ - area.minZ) / rows];
  const sample = newSample();
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += 4) {
      field.sample(area.minX + (column + 0.5) * stepX, area.minZ + (row + 0.5) * stepZ, sample);
      texels[at] = sample.height;
      texels[at + 1] = sample.dx;
      texels[at + 2] = sample.dz;
      texels[at + 3] = 1;
    }
  }
  return { columns, rows, texels };
}
