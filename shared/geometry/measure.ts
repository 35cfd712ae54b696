import type { Surface } from '../solids/surface.ts';
import { numberFloats, numberRecords, type Numbering } from './distinct.ts';
import { unitFrameOf } from './pack-shape.ts';
import { triangleCountOf, type Shape } from './shape.ts';
import { PAGE_VERTICES, POSITION_WORD, VERTEX_WORDS, viewsOf } from './vertex.ts';

export const meshletsOf = (shape: Shape): number[] => [...Array(shape.meshletCount).keys()];

/** The clusters' triangles, over the unit-space positions of the shape's vertices up to the last that they use. */
function meshOf(shape: Shape, chosen: Iterable<number>): Pick<Surface, 'positions' | 'indices'> {
  const { firstTriangle, page } = shape.clusters;
  const clusters = [...chosen];
  const indices = new Uint32Array(
    3 * clusters.reduce((sum, cluster) => sum + triangleCountOf(shape, cluster), 0),
  );
  let corner = 0;
  let vertexCount = 0;
  for (const cluster of clusters) {
    for (let at = 3 * firstTriangle[cluster]; at < 3 * firstTriangle[cluster + 1]; at++) {
      vertexCount = Math.max(vertexCount, 1 + (indices[corner++] = page[cluster] + shape.triangles[at]));
    }
  }
  const { floats } = viewsOf(shape.vertices);
  const positions = new Float32Array(3 * vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * vertex + axis] = floats[vertex * VERTEX_WORDS + POSITION_WORD + axis];
    }
  }
  return { positions, indices };
}

/** Edges that no other triangle runs back along. Vertices at the same position count as one. */
export function countOpenEdgesOf({ positions, indices }: Pick<Surface, 'positions' | 'indices'>): number {
  const points = numberFloats(positions, 3).numbers;
  const edges = new Uint32Array(2 * indices.length);
  const directions = new Int8Array(indices.length);
  for (let at = 0; at < indices.length; at++) {
    const from = points[indices[at]];
    const to = points[indices[at % 3 === 2 ? at - 2 : at + 1]];
    edges[2 * at] = Math.min(from, to);
    edges[2 * at + 1] = Math.max(from, to);
    directions[at] = Math.sign(to - from);
  }
  const { over, under } = imbalanceOf(numberRecords(edges, 2), directions);
  return over + under;
}

export const countOpenEdges = (shape: Shape, clusters: Iterable<number>): number =>
  countOpenEdgesOf(meshOf(shape, clusters));

/** The enclosed volume in unit space, where the whole box holds 8. */
export function unitVolumeOf(shape: Shape): number {
  const { positions, indices } = meshOf(shape, meshletsOf(shape));
  let sum = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at];
    const b = 3 * indices[at + 1];
    const c = 3 * indices[at + 2];
    for (let x = 0; x < 3; x++) {
      const y = (x + 1) % 3;
      const z = (x + 2) % 3;
      sum += positions[a + x] * (positions[b + y] * positions[c + z] - positions[b + z] * positions[c + y]);
    }
  }
  return sum / 6;
}

export interface Coverage {
  readonly missing: number;
  readonly duplicate: number;
}

/** Source triangles that the meshlets lack, and triangles that they hold too often. Winding counts. */
export function coverageOf(shape: Shape, source: Surface): Coverage {
  const { centre, halfSize } = unitFrameOf(shape.box);
  const packed = meshOf(shape, meshletsOf(shape));
  const positions = new Float32Array(source.positions.length + packed.positions.length);
  for (let at = 0; at < source.positions.length; at++) {
    positions[at] = (source.positions[at] - centre[at % 3]) / halfSize[at % 3];
  }
  positions.set(packed.positions, source.positions.length);
  const points = numberFloats(positions, 3).numbers;

  const triangles = new Uint32Array(source.indices.length + packed.indices.length);
  writeTriangleKeys(triangles, source.indices, points);
  writeTriangleKeys(
    triangles.subarray(source.indices.length),
    packed.indices,
    points.subarray(source.positions.length / 3),
  );
  const sides = new Int8Array(triangles.length / 3).fill(1).fill(-1, source.indices.length / 3);
  const { over, under } = imbalanceOf(numberRecords(triangles, 3), sides);
  return { missing: over, duplicate: under };
}

export function largestMeshletOf(shape: Shape): { vertices: number; triangles: number } {
  const { firstTriangle } = shape.clusters;
  const lastUser = new Int32Array(PAGE_VERTICES).fill(-1);
  const largest = { vertices: 0, triangles: 0 };
  for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++) {
    let vertices = 0;
    for (let at = 3 * firstTriangle[meshlet]; at < 3 * firstTriangle[meshlet + 1]; at++) {
      if (lastUser[shape.triangles[at]] !== meshlet) vertices++;
      lastUser[shape.triangles[at]] = meshlet;
    }
    largest.vertices = Math.max(largest.vertices, vertices);
    largest.triangles = Math.max(largest.triangles, triangleCountOf(shape, meshlet));
  }
  return largest;
}

/** Each triangle's points, starting from the least, which keeps its winding. */
function writeTriangleKeys(keys: Uint32Array, indices: Uint32Array, points: Uint32Array): void {
  for (let at = 0; at < indices.length; at += 3) {
    const a = points[indices[at]];
    const b = points[indices[at + 1]];
    const c = points[indices[at + 2]];
    const least = a <= b && a < c ? 0 : b <= c && b < a ? 1 : 2;
    for (let corner = 0; corner < 3; corner++)
      keys[at + corner] = points[indices[at + ((least + corner) % 3)]];
  }
}

/** Sums the signs of equal records, and totals what is left above zero and below it. */
function imbalanceOf({ numbers, count }: Numbering, signs: Int8Array): { over: number; under: number } {
  const sums = new Int32Array(count);
  for (let at = 0; at < numbers.length; at++) sums[numbers[at]] += signs[at];
  let over = 0;
  let under = 0;
  for (let at = 0; at < count; at++) {
    over += Math.max(sums[at], 0);
    under += Math.max(-sums[at], 0);
  }
  return { over, under };
}
