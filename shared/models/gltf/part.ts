import { MathUtils, type Accessor, type Primitive } from '@gltf-transform/core';
import { numberFloats } from '../../geometry/distinct.ts';
import { GltfFault } from './container.ts';
import { withCreasedNormals, type Part } from './creased-normals.ts';
import { TRIANGLE_FAN, TRIANGLE_STRIP, triangleCountFor } from './survey.ts';

/** Nothing, for points and lines. */
export function partOf(primitive: Primitive): Part | undefined {
  const position = primitive.getAttribute('POSITION');
  const corners = position && cornersOf(primitive, position.getCount());
  if (!corners || corners.length === 0) return undefined;
  const normal = primitive.getAttribute('NORMAL');
  if (position.getElementSize() !== 3)
    throw new GltfFault('a mesh has positions that are not three numbers each.');

  const { indices, used } = renumbered(corners, position.getCount());
  const positions = vectorsOf(position, used);
  if (normal?.getElementSize() !== 3 || normal.getCount() !== position.getCount()) {
    return withCreasedNormals(positions, indices);
  }
  const normals = vectorsOf(normal, used);
  return areDirections(normals)
    ? welded({ positions, normals, indices })
    : withCreasedNormals(positions, indices);
}

function cornersOf(primitive: Primitive, vertexCount: number): Uint32Array {
  const given = primitive.getIndices()?.getArray();
  const mode = primitive.getMode();
  const corners = new Uint32Array(3 * triangleCountFor(mode, given?.length ?? vertexCount));
  for (let at = 0; at < corners.length; at++) {
    const triangle = Math.floor(at / 3);
    const corner = at % 3;
    let place = at;
    if (mode === TRIANGLE_FAN) place = corner === 0 ? 0 : triangle + corner;
    if (mode === TRIANGLE_STRIP) place = triangle + (triangle % 2 === 0 ? corner : 2 - corner);
    corners[at] = given ? given[place] : place;
    if (corners[at] >= vertexCount) {
      throw new GltfFault(`a triangle uses vertex ${corners[at]} of a mesh that has only ${vertexCount}.`);
    }
  }
  return corners;
}

/** Leaves out the vertices that no corner uses. */
function renumbered(corners: Uint32Array, vertexCount: number): { indices: Uint32Array; used: Uint32Array } {
  const placePlusOne = new Uint32Array(vertexCount);
  const used = new Uint32Array(Math.min(vertexCount, corners.length));
  let count = 0;
  for (let at = 0; at < corners.length; at++) {
    const vertex = corners[at];
    if (placePlusOne[vertex] === 0) {
      used[count] = vertex;
      placePlusOne[vertex] = ++count;
    }
    corners[at] = placePlusOne[vertex] - 1;
  }
  return { indices: corners, used: used.subarray(0, count) };
}

function vectorsOf(accessor: Accessor, vertices: Uint32Array): Float32Array {
  const values = accessor.getArray()!;
  const type = accessor.getComponentType();
  const isNormalised = accessor.getNormalized();
  const vectors = new Float32Array(3 * vertices.length);
  for (let at = 0; at < vertices.length; at++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = values[3 * vertices[at] + axis];
      vectors[3 * at + axis] = isNormalised ? MathUtils.decodeNormalizedInt(value, type) : value;
    }
  }
  return vectors;
}

/** Some converters fill normals with zeros, or worse. */
function areDirections(normals: Float32Array): boolean {
  let zeros = 0;
  for (let at = 0; at < normals.length; at += 3) {
    const size = Math.abs(normals[at]) + Math.abs(normals[at + 1]) + Math.abs(normals[at + 2]);
    if (!Number.isFinite(size)) return false;
    if (size === 0) zeros++;
  }
  return zeros < normals.length / 6;
}

/** Joins equal vertices: those of unindexed triangles, and those split only for a texture. */
function welded(part: Part): Part {
  const records = new Float32Array(2 * part.positions.length);
  for (let at = 0; at < part.positions.length; at++) {
    const to = 2 * at - (at % 3);
    records[to] = part.positions[at];
    records[to + 3] = part.normals[at];
  }
  const { numbers, count } = numberFloats(records, 6);
  if (count === numbers.length) return part;
  const positions = new Float32Array(3 * count);
  const normals = new Float32Array(3 * count);
  for (let vertex = 0; vertex < numbers.length; vertex++) {
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * numbers[vertex] + axis] = part.positions[3 * vertex + axis];
      normals[3 * numbers[vertex] + axis] = part.normals[3 * vertex + axis];
    }
  }
  return { positions, normals, indices: part.indices.map((vertex) => numbers[vertex]) };
}
