import { VERTEX_WORDS } from '../../geometry/vertex.ts';
import { PLACEMENT_WORDS } from '../placements.ts';
import type { World } from '../world.ts';

/** All that the GPU and the view pass would read for each solid. */
export const contentsOf = (world: World) => ({
  meshlets: world.meshlets,
  bounds: world.bounds,
  solids: world.document
    .solids()
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id }) => {
      const slot = world.document.slotOf(id)!;
      const { shape, firstVertex } = world.shapeAt(slot)!;
      const start = firstVertex * VERTEX_WORDS;
      return {
        id,
        look: world.placements.looks[slot],
        row: world.placements.table.words
          .subarray(slot * PLACEMENT_WORDS, (slot + 1) * PLACEMENT_WORDS)
          .join(),
        vertices: world.pool.table.words.subarray(start, start + shape.vertices.length).join(),
      };
    }),
});
