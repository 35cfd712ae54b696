import { BatchedMesh, type Object3D } from 'three';
import { MATERIAL, worldFromUnit, type SolidsByShape } from './parts.ts';

/** One multi-draw, culled per solid. */
export function batchedMesh(groups: SolidsByShape): Object3D[] {
  let [instances, vertices, indices] = [0, 0, 0];
  for (const [{ geometry }, solids] of groups) {
    instances += solids.length;
    vertices += geometry.attributes.position.count;
    indices += geometry.index?.count ?? 0;
  }
  const batch = new BatchedMesh(instances, vertices, indices, MATERIAL);
  batch.frustumCulled = false;
  // Sorting front to back costs more than it saves.
  batch.sortObjects = false;
  for (const [{ geometry }, solids] of groups) {
    const geometryId = batch.addGeometry(geometry);
    for (const solid of solids) batch.setMatrixAt(batch.addInstance(geometryId), worldFromUnit(solid));
  }
  return [batch];
}
