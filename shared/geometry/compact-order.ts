import type { Surface } from '../solids/surface.ts';
import {
  cellOfEachTriangle,
  gridCellsFor,
  MOST_MESHLET_TRIANGLES,
  MOST_MESHLET_VERTICES,
} from './meshlets.ts';
import { countTo, orderByPlace, sortByKey } from './ordering.ts';

/** A meshlet of flat-shaded triangles reaches the vertex limit with this many. */
const FEWEST_TRIANGLES = Math.floor(MOST_MESHLET_VERTICES / 3);

/**
 * The same triangles in the order that suits `buildMeshlets`, which packs a cell's triangles as they come:
 * by face, and then by place.
 */
export function inCompactOrder(
  surface: Surface,
  cellsPerAxis = gridCellsFor(surface.triangleFaces.length),
): Surface {
  const { indices, triangleFaces, faces } = surface;
  const cells = cellOfEachTriangle(surface, cellsPerAxis);
  const byFace = sortByKey(countTo(cells.length), triangleFaces, faces.length);
  const order = sortByKey(byFace, cells, cellsPerAxis ** 3);
  const places = cornerSumsOf(surface);
  for (let start = 0, end = 1; start < order.length; end++) {
    const first = order[start];
    const next = order[Math.min(end, order.length - 1)];
    if (end < order.length && cells[next] === cells[first] && triangleFaces[next] === triangleFaces[first])
      continue;
    orderByPlace(order.subarray(start, end), places, MOST_MESHLET_TRIANGLES, FEWEST_TRIANGLES);
    start = end;
  }

  const ordered = { indices: new Uint32Array(indices.length), triangleFaces: new Uint16Array(order.length) };
  for (let at = 0; at < order.length; at++) {
    for (let corner = 0; corner < 3; corner++)
      ordered.indices[3 * at + corner] = indices[3 * order[at] + corner];
    ordered.triangleFaces[at] = triangleFaces[order[at]];
  }
  return { ...surface, ...ordered };
}

function cornerSumsOf({ positions, indices }: Surface): Float32Array {
  const sums = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at];
    const b = 3 * indices[at + 1];
    const c = 3 * indices[at + 2];
    for (let axis = 0; axis < 3; axis++)
      sums[at + axis] = positions[a + axis] + positions[b + axis] + positions[c + axis];
  }
  return sums;
}
