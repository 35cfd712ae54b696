import { MathUtils, type Document, type GLTF, type mat4, type vec3, type vec4 } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { itemOf, type SceneNode } from './survey.ts';

/** Sixteen numbers, a column at a time. */
export type Matrix = readonly number[];

const product = (a: Matrix, b: Matrix): Matrix =>
  a.map((_, at) => {
    const [row, column] = [at % 4, at - (at % 4)];
    return (
      a[row] * b[column] +
      a[row + 4] * b[column + 1] +
      a[row + 8] * b[column + 2] +
      a[row + 12] * b[column + 3]
    );
  });

/** For each node of the scene that has a mesh, the mesh's index and where each copy of it stands in the model. */
export function placedMeshesOf(
  json: GLTF.IGLTF,
  document: Document,
  sceneNodes: readonly SceneNode[],
): { mesh: number; matrices: Matrix[] }[] {
  const { nodes: definitions = [] } = json;
  const nodes = document.getRoot().listNodes();
  const accessors = document.getRoot().listAccessors();
  const modelFromNode: Matrix[] = [];
  for (const { index, parent } of sceneNodes) {
    // The library keeps a matrix only as its parts, which a scale of zero does not survive.
    const local = definitions[index].matrix ?? nodes[index].getMatrix();
    modelFromNode[index] = parent === undefined ? local : product(modelFromNode[parent], local);
  }

  /** In its bind pose, every joint puts a skinned mesh in the same place, and its own node has no say. */
  const bindPoseOf = (skin: number): Matrix | undefined => {
    const { joints, inverseBindMatrices } = itemOf(json.skins, skin, 'skin');
    const joint: Matrix | undefined = modelFromNode[joints[0]];
    if (!joint || inverseBindMatrices === undefined) return joint;
    return product(joint, itemOf(accessors, inverseBindMatrices, 'accessor').getElement(0, []));
  };

  return sceneNodes.flatMap(({ index }) => {
    const { mesh, skin } = definitions[index];
    if (mesh === undefined) return [];
    const matrix = (skin === undefined ? undefined : bindPoseOf(skin)) ?? modelFromNode[index];
    const instances = nodes[index].getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
    const matrices = instances
      ? instanceMatricesOf(instances).map((each) => product(matrix, each))
      : [matrix];
    return [{ mesh, matrices }];
  });
}

function instanceMatricesOf(instances: InstancedMesh): Matrix[] {
  const count = instances.listAttributes()[0]?.getCount() ?? 1;
  return Array.from({ length: count }, (_, at) => {
    const read = <Value extends number[]>(name: string, otherwise: Value): Value =>
      instances.getAttribute(name)?.getElement(at, otherwise) ?? otherwise;
    return MathUtils.compose(
      read<vec3>('TRANSLATION', [0, 0, 0]),
      read<vec4>('ROTATION', [0, 0, 0, 1]),
      read<vec3>('SCALE', [1, 1, 1]),
      [] as unknown as mat4,
    );
  });
}
