import { countOpenEdgesOf } from '../../geometry/measure.ts';
import { cross, dot, scale, vectorAt } from '../../math/vector.ts';
import { FARTHEST_POSITION } from '../../solids/parameter.ts';
import type { Surface } from '../../solids/surface.ts';
import { MOST_MODEL_TRIANGLES, MOST_RESIDENT_VERTICES } from '../limits.ts';
import { blamingFile, GltfFault, parseGltf, splitContainer, type GltfSource } from './container.ts';
import type { Part } from './creased-normals.ts';
import { decodeGltf } from './decode.ts';
import { FaceList } from './faces.ts';
import { placedMeshesOf, type Matrix } from './node-matrices.ts';
import { partOf } from './part.ts';
import { itemOf, refuseOver, requireWithinLimits, sceneNodesOf } from './survey.ts';

interface PlacedPart {
  readonly part: Part;
  readonly face: number;
  readonly matrix: Matrix;
}

/** Every triangle of a model's scene, in the model's space. Rejects with a `GltfFault`. */
export const readGltf = ({ bytes, sideFiles }: GltfSource): Promise<Surface> =>
  blamingFile(async () => {
    const { text, binary } = splitContainer(bytes);
    const json = parseGltf(text);
    const sceneNodes = sceneNodesOf(json);
    requireWithinLimits(json, sceneNodes);
    const document = await decodeGltf(json, binary, sideFiles);

    const meshes = document.getRoot().listMeshes();
    const faceList = new FaceList();
    const partsOf = (mesh: number): Omit<PlacedPart, 'matrix'>[] =>
      meshes[mesh].listPrimitives().flatMap((primitive, at) => {
        const part = partOf(primitive);
        if (!part) return [];
        const index = json.meshes![mesh].primitives[at].material;
        const material = index === undefined ? undefined : itemOf(json.materials, index, 'material');
        // Exporters mark nearly everything double-sided, but the back of a closed part never shows.
        const twoSided = material?.doubleSided === true && countOpenEdgesOf(part) > 0;
        return [{ part, face: faceList.indexFor(material, twoSided) }];
      });
    const partsByMesh: ReturnType<typeof partsOf>[] = [];
    const placed = placedMeshesOf(json, document, sceneNodes).flatMap(({ mesh, matrices }) =>
      (partsByMesh[mesh] ??= partsOf(mesh)).flatMap((each) =>
        matrices.map((matrix) => ({ ...each, matrix })),
      ),
    );
    if (placed.length === 0) throw new GltfFault('its scene holds no triangles.');
    // Compressed data may hold more than the JSON said.
    const corners = placed.reduce((sum, { part }) => sum + part.indices.length, 0);
    refuseOver(MOST_MODEL_TRIANGLES, corners / 3, 'triangles');
    const vertices = placed.reduce((sum, { part }) => sum + part.positions.length / 3, 0);
    refuseOver(MOST_RESIDENT_VERTICES, vertices, 'vertices');
    return { ...joined(placed, vertices, corners), faces: faceList.faces };
  });

function joined(placed: readonly PlacedPart[], vertices: number, corners: number): Omit<Surface, 'faces'> {
  const positions = new Float32Array(3 * vertices);
  const normals = new Float32Array(positions.length);
  const indices = new Uint32Array(corners);
  const triangleFaces = new Uint16Array(indices.length / 3);
  let vertex = 0;
  let corner = 0;
  for (const { part, face, matrix } of placed) {
    const isMirrored = transform(part, matrix, positions.subarray(3 * vertex), normals.subarray(3 * vertex));
    for (let at = 0; at < part.indices.length; at += 3) {
      indices[corner + at] = vertex + part.indices[at];
      indices[corner + at + 1] = vertex + part.indices[at + (isMirrored ? 2 : 1)];
      indices[corner + at + 2] = vertex + part.indices[at + (isMirrored ? 1 : 2)];
    }
    triangleFaces.fill(face, corner / 3, (corner + part.indices.length) / 3);
    vertex += part.positions.length / 3;
    corner += part.indices.length;
  }
  return { positions, normals, indices, triangleFaces };
}

/** Writes the part's vertices as the matrix places them. Returns whether it turns the part inside out. */
function transform(part: Part, matrix: Matrix, positions: Float32Array, normals: Float32Array): boolean {
  const [x, y, z, origin] = [0, 4, 8, 12].map((at) => vectorAt(matrix, at));
  const isMirrored = dot(x, cross(y, z)) < 0;
  const [u, v, w] = [cross(y, z), cross(z, x), cross(x, y)].map((column) =>
    scale(column, isMirrored ? -1 : 1),
  );
  const { positions: point, normals: normal } = part;
  const turned = new Float64Array(3);
  for (let at = 0; at < point.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const value = x[axis] * point[at] + y[axis] * point[at + 1] + z[axis] * point[at + 2] + origin[axis];
      if (!(Math.abs(value) <= FARTHEST_POSITION)) {
        throw new GltfFault(
          `a vertex lies at ${value}, not within ${FARTHEST_POSITION / 1000} km of its origin.`,
        );
      }
      positions[at + axis] = value;
      turned[axis] = u[axis] * normal[at] + v[axis] * normal[at + 1] + w[axis] * normal[at + 2];
    }
    const length = Math.sqrt(turned[0] ** 2 + turned[1] ** 2 + turned[2] ** 2);
    for (let axis = 0; axis < 3; axis++) normals[at + axis] = length > 0 ? turned[axis] / length : axis % 2;
  }
  return isMirrored;
}
