import { Matrix3, Mesh, Vector3, type BufferAttribute, type BufferGeometry, type Object3D } from 'three';
import { ZERO } from '../../shared/math/vector.ts';
import { LOT_METRES } from '../levels/lots.ts';
import { geometryOf, MATERIAL, worldFromUnit, type RawSolid, type SolidsByShape } from './parts.ts';

interface Member {
  readonly geometry: BufferGeometry;
  readonly solid: RawSolid;
}

/** One mesh in world space for each tile. Tiles are as large as the city's lots, and start where they do. */
export function mergedTiles(groups: SolidsByShape): Object3D[] {
  const members = [...groups].flatMap(([{ geometry }, solids]) =>
    solids.map((solid) => ({ geometry, solid })),
  );
  const origin = members[0]?.solid.position ?? ZERO;
  const tiles = Map.groupBy(members, ({ solid: { position = ZERO } }) => {
    const along = (axis: number): number => Math.round((position[axis] - origin[axis]) / LOT_METRES);
    return along(0) * 2 ** 16 + along(2);
  });
  return [...tiles.values()].map((tile) => new Mesh(merge(tile), MATERIAL));
}

const indicesOf = (geometry: BufferGeometry): ArrayLike<number> => (geometry.index as BufferAttribute).array;

function merge(members: readonly Member[]): BufferGeometry {
  const vertexCount = members.reduce((sum, { geometry }) => sum + geometry.attributes.position.count, 0);
  const positions = new Float32Array(3 * vertexCount);
  const normals = new Float32Array(3 * vertexCount);
  const indices = new Uint32Array(members.reduce((sum, { geometry }) => sum + indicesOf(geometry).length, 0));
  const [vector, normalMatrix] = [new Vector3(), new Matrix3()];
  let [vertex, index] = [0, 0];
  for (const { geometry, solid } of members) {
    const own = indicesOf(geometry);
    for (let at = 0; at < own.length; at++) indices[index++] = vertex + own[at];
    const matrix = worldFromUnit(solid);
    normalMatrix.getNormalMatrix(matrix);
    const { position, normal } = geometry.attributes;
    for (let at = 0; at < position.count; at++, vertex++) {
      vector
        .fromArray(position.array, 3 * at)
        .applyMatrix4(matrix)
        .toArray(positions, 3 * vertex);
      vector
        .fromArray(normal.array, 3 * at)
        .applyNormalMatrix(normalMatrix)
        .toArray(normals, 3 * vertex);
    }
  }
  return geometryOf({ positions, normals, indices });
}
