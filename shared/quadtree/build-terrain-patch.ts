import { clearCone } from '../geometry/cluster-bounds.ts';
import { hierarchyOfLevels } from '../geometry/coarse-hierarchy.ts';
import { packShape } from '../geometry/pack-shape.ts';
import { BOX_FLOATS, type Shape } from '../geometry/shape.ts';
import { POSITION_WORD, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { centredBounds } from '../math/bounds.ts';
import { scale } from '../math/vector.ts';
import type { Terrain } from '../solids/terrain.ts';
import { PATCH_CELLS } from '../terrain/floor-search.ts';
import { FOLDED_HEIGHT_WORD, FOLDING_SIDE_WORD, type PatchAddress } from './patch-grid.ts';
import { samplePatch, type SampledPatch } from './sample-patch.ts';

export interface BuiltPatch extends Omit<SampledPatch, 'surface'> {
  readonly address: PatchAddress;
  readonly shape: Shape;
}

export interface PatchOrder {
  readonly solid: Terrain;
  readonly addresses: readonly PatchAddress[];
  /** From far fewer samples, for when time is short. */
  readonly isRough?: boolean;
}

const CELL_UNITS = 2 / PATCH_CELLS;

export const buildTerrainPatches = ({ solid, addresses, isRough }: PatchOrder): BuiltPatch[] =>
  addresses.map((address) => {
    const { surface, ...sampled } = samplePatch(solid, address, isRough);
    const shape = packShape(hierarchyOfLevels(surface, []), centredBounds(scale(sampled.halfSize, 2)));
    prepareFolds(shape, (vertex) => surface.positions[3 * vertex + 1] / sampled.halfSize[1]);
    return { address, shape, ...sampled };
  });

/** Tells each vertex that may fold where to, and loosens the bounds of the meshlets that it would change. */
function prepareFolds(shape: Shape, unitHeightOf: (gridVertex: number) => number): void {
  const { words, floats } = viewsOf(shape.vertices);
  for (let at = 0; at < words.length; at += VERTEX_WORDS) {
    const column = Math.round((floats[at + POSITION_WORD] + 1) / CELL_UNITS);
    const row = Math.round((floats[at + POSITION_WORD + 2] + 1) / CELL_UNITS);
    const foldsAlongZ = column % PATCH_CELLS === 0 && row % 2 === 1;
    if (!foldsAlongZ && !(row % PATCH_CELLS === 0 && column % 2 === 1)) continue;
    words[at + FOLDING_SIDE_WORD] = 1 << (foldsAlongZ ? column / PATCH_CELLS : 2 + row / PATCH_CELLS);
    floats[at + FOLDED_HEIGHT_WORD] = unitHeightOf(
      row * (PATCH_CELLS + 1) + column - (foldsAlongZ ? PATCH_CELLS + 1 : 1),
    );
  }
  const { clusters, triangles } = shape;
  const { boxes, page, firstTriangle } = clusters;
  for (let cluster = 0; cluster < clusters.count; cluster++) {
    const box = cluster * BOX_FLOATS;
    for (let corner = 3 * firstTriangle[cluster]; corner < 3 * firstTriangle[cluster + 1]; corner++) {
      const at = (page[cluster] + triangles[corner]) * VERTEX_WORDS;
      if (words[at + FOLDING_SIDE_WORD] === 0) continue;
      clearCone(clusters, cluster);
      for (const axis of [0, 2]) {
        const folded = Math.max(floats[at + POSITION_WORD + axis] - CELL_UNITS, -1);
        boxes[box + axis] = Math.min(boxes[box + axis], folded);
      }
      boxes[box + 1] = Math.min(boxes[box + 1], floats[at + FOLDED_HEIGHT_WORD]);
      boxes[box + 4] = Math.max(boxes[box + 4], floats[at + FOLDED_HEIGHT_WORD]);
    }
  }
}
