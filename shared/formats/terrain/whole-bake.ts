import type { Terrain } from '../../solids/terrain.ts';
import { bakeField, type Bake } from '../../terrain/bake.ts';
import { fieldOf, rectangleOf } from '../../terrain/field.ts';
import type { Steps } from '../../work/steps.ts';

export interface TerrainRequest {
  readonly terrain: Terrain;
  readonly name: string;
  readonly texels?: number;
}

const USUAL_TEXELS = 1024;

/** The drawn field, with texels as near square as may be. */
export function* bakeWhole(terrain: Terrain, longerSide = USUAL_TEXELS): Steps<Bake> {
  const [width, , depth] = terrain.size;
  const [columns, rows] = [width, depth].map((side) =>
    Math.max(1, Math.round((longerSide * side) / Math.max(width, depth))),
  );
  const [field, area] = [fieldOf(terrain, 'drawn'), rectangleOf(terrain)];
  const texels = new Float32Array(4 * columns * rows);
  for (let row = 0; row < rows; row++) {
    const [minZ, maxZ] = [row, row + 1].map((edge) => area.minZ + (edge * depth) / rows);
    texels.set(bakeField(field, { ...area, minZ, maxZ }, columns, 1).texels, 4 * columns * row);
    yield row / rows;
  }
  return { columns, rows, texels };
}
