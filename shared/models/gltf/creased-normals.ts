import { writeTrianglePlane } from '../../geometry/cluster-bounds.ts';
import { numberFloats } from '../../geometry/distinct.ts';
import { grown } from '../../math/grow.ts';
import type { Surface } from '../../solids/surface.ts';

/** Triangles with normals, in a space of their own. */
export type Part = Pick<Surface, 'positions' | 'normals' | 'indices'>;

/** A corner is smooth if its triangle is within 20° of the mean of those that meet there. */
const SMOOTH_COSINE = Math.cos(Math.PI / 9);

/**
 * Normals for triangles that have none: flat at creases, and shared elsewhere. All flat, a scan would
 * take six times the vertices.
 */
export function withCreasedNormals(given: Float32Array, corners: Uint32Array): Part {
  const { numbers: points, count } = numberFloats(given, 3);
  const plane = new Float64Array(4);
  const loadPlane = (at: number): boolean =>
    writeTrianglePlane(plane, 0, given, 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2]);
  const sums = new Float32Array(3 * count);
  for (let at = 0; at < corners.length; at += 3) {
    if (!loadPlane(at)) continue;
    for (let corner = at; corner < at + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) sums[3 * points[corners[corner]] + axis] += plane[axis];
    }
  }

  const indices = new Uint32Array(corners.length);
  const smoothVertex = new Int32Array(count).fill(-1);
  let positions = new Float32Array(3 * count);
  let normals = new Float32Array(3 * count);
  let vertexCount = 0;
  const addVertex = (corner: number, normal: ArrayLike<number>, normalAt: number): number => {
    positions = grown(positions, 3 * vertexCount + 3);
    normals = grown(normals, 3 * vertexCount + 3);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * vertexCount + axis] = given[3 * corners[corner] + axis];
      normals[3 * vertexCount + axis] = normal[normalAt + axis];
    }
    return vertexCount++;
  };
  for (let at = 0; at < corners.length; at += 3) {
    const hasArea = loadPlane(at);
    for (let corner = at; corner < at + 3; corner++) {
      const point = points[corners[corner]];
      const x = sums[3 * point];
      const y = sums[3 * point + 1];
      const z = sums[3 * point + 2];
      const along = x * plane[0] + y * plane[1] + z * plane[2];
      if (hasArea && along <= SMOOTH_COSINE * Math.sqrt(x * x + y * y + z * z)) {
        indices[corner] = addVertex(corner, plane, 0);
      } else {
        if (smoothVertex[point] < 0) smoothVertex[point] = addVertex(corner, sums, 3 * point);
        indices[corner] = smoothVertex[point];
      }
    }
  }
  return {
    positions: positions.subarray(0, 3 * vertexCount),
    normals: normals.subarray(0, 3 * vertexCount),
    indices,
  };
}
