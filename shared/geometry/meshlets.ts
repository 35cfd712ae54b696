import { boundsOfPositions, sizeOf } from '../math/bounds.ts';
import { clamp } from '../math/clamp.ts';
import type { Surface } from '../solids/surface.ts';
import type { Cluster } from './hierarchy.ts';
import { countTo, sortByKey } from './ordering.ts';

export const MESHLET_BUILDER_VERSION = 1;
export const MOST_MESHLET_VERTICES = 128;
export const MOST_MESHLET_TRIANGLES = 128;

/** Keeps a centroid that lies on a cell wall in the same cell under any stretch's rounding. */
const CELL_WALL_BIAS = 1e-4;

export function gridCellsFor(triangles: number): number {
  const cells = Math.ceil(Math.cbrt(Math.max(triangles / MOST_MESHLET_TRIANGLES, 1)));
  return clamp(cells, 8, 48);
}

/** Splits a surface by a grid over its bounds: a meshlet never crosses a cell or mixes colours. */
export function buildMeshlets(
  surface: Surface,
  cellsPerAxis = gridCellsFor(surface.triangleFaces.length),
): Cluster[] {
  const { indices, triangleFaces, faces } = surface;
  const cells = cellOfEachTriangle(surface, cellsPerAxis);
  const order = sortByKey(countTo(cells.length), cells, cellsPerAxis ** 3);
  const orderedIndices = new Uint32Array(indices.length);
  const orderedFaces = new Uint16Array(order.length);
  const lastUser = new Int32Array(surface.positions.length / 3).fill(-1);
  const looks = Int32Array.from(faces, ({ apart, colour = -1, twoSided }, index) =>
    apart ? -3 - index : 2 * colour + (twoSided ? 1 : 0),
  );
  const starts: number[] = [];
  let meshlet = -1;
  let vertexCount = 0;

  for (let at = 0; at < order.length; at++) {
    const triangle = order[at];
    let fresh = 0;
    for (let corner = 0; corner < 3; corner++) {
      if (lastUser[indices[3 * triangle + corner]] !== meshlet) fresh++;
    }
    const fits =
      at > 0 &&
      cells[triangle] === cells[order[at - 1]] &&
      looks[triangleFaces[triangle]] === looks[orderedFaces[at - 1]] &&
      at - starts[meshlet] < MOST_MESHLET_TRIANGLES &&
      vertexCount + fresh <= MOST_MESHLET_VERTICES;
    if (!fits) meshlet = starts.push(at) - 1;
    vertexCount = fits ? vertexCount + fresh : 3;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = indices[3 * triangle + corner];
      lastUser[vertex] = meshlet;
      orderedIndices[3 * at + corner] = vertex;
    }
    orderedFaces[at] = triangleFaces[triangle];
  }

  return starts.map((start, index) => {
    const end = starts[index + 1] ?? order.length;
    return {
      indices: orderedIndices.subarray(3 * start, 3 * end),
      triangleFaces: orderedFaces.subarray(start, end),
    };
  });
}

export function cellOfEachTriangle({ positions, indices }: Surface, cellsPerAxis: number): Uint32Array {
  const bounds = boundsOfPositions(positions);
  const cellsPerMetre = sizeOf(bounds).map((extent) => (extent > 0 ? cellsPerAxis / extent : 0));
  const cells = new Uint32Array(indices.length / 3);
  for (let triangle = 0; triangle < cells.length; triangle++) {
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    let cell = 0;
    for (let axis = 0; axis < 3; axis++) {
      const centroid = (positions[a + axis] + positions[b + axis] + positions[c + axis]) / 3;
      const step = Math.floor((centroid - bounds.min[axis]) * cellsPerMetre[axis] + CELL_WALL_BIAS);
      cell = cell * cellsPerAxis + Math.min(step, cellsPerAxis - 1);
    }
    cells[triangle] = cell;
  }
  return cells;
}
