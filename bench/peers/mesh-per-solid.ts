import { Mesh, type Object3D } from 'three';
import { MATERIAL, worldFromUnit, type SolidsByShape } from './parts.ts';

/** The meshes share geometry and material, and their matrices are computed once. */
export const meshPerSolid = (groups: SolidsByShape): Object3D[] =>
  [...groups].flatMap(([{ geometry }, solids]) =>
    solids.map((solid) => {
      const mesh = new Mesh(geometry, MATERIAL);
      mesh.matrixAutoUpdate = mesh.matrixWorldAutoUpdate = false;
      mesh.matrixWorld.copy(worldFromUnit(solid));
      return mesh;
    }),
  );
