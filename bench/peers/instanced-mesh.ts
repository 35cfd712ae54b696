import { InstancedMesh2 } from '@three.ez/instanced-mesh';
import type { Object3D, WebGLRenderer } from 'three';
import { RADIANS_PER_DEGREE } from '../../shared/math/rotation.ts';
import { FIELD_OF_VIEW } from '../levels/paths.ts';
import { FRAME_SIZE } from '../page/contender.ts';
import { MATERIAL, worldFromUnit, type SolidsByShape } from './parts.ts';

const FOCAL_PIXELS = FRAME_SIZE[1] / 2 / Math.tan((FIELD_OF_VIEW / 2) * RADIANS_PER_DEGREE);

/**
 * One instanced mesh per shape, culled through its BVH. It has the product's coarser surfaces, and
 * takes each from the distance at which a solid of average width strays by one pixel.
 */
export const instancedMesh = (groups: SolidsByShape, renderer: WebGLRenderer): Object3D[] =>
  [...groups].map(([{ geometry, coarser }, solids]) => {
    const mesh = new InstancedMesh2(geometry.clone(), MATERIAL, { capacity: solids.length, renderer });
    const width = solids.reduce((sum, { size }) => sum + size[0], 0) / solids.length;
    for (const level of coarser)
      mesh.addLOD(level.geometry.clone(), MATERIAL, level.error * width * FOCAL_PIXELS);
    mesh.addInstances(solids.length);
    solids.forEach((solid, index) => mesh.setMatrixAt(index, worldFromUnit(solid)));
    mesh.computeBVH();
    return mesh;
  });
