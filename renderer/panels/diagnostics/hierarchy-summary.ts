import { BOX_FLOATS, triangleCountOf, type Shape } from '../../../shared/geometry/shape.ts';
import { perAxis, type Vec3 } from '../../../shared/math/vector.ts';
import type { ResidentShape } from '../../../shared/residency/resident-shape.ts';

/** The clusters of each level, from the meshlets up. */
export function clustersByLevel({ clusters }: Shape): number[][] {
  const levels: number[][] = [];
  clusters.level.forEach((level, cluster) => (levels[level] ??= []).push(cluster));
  return levels;
}

export interface ClusterSummary {
  readonly triangles: number;
  /** Of the box around them, along the solid's own axes, in metres. */
  readonly size: Vec3;
  /** The farthest that any of them strays from the full surface, in metres. */
  readonly error: number;
}

/** Some clusters of a shape that is placed with this half size. */
export function summarise(
  { shape, errorStretchPerMetre }: ResidentShape,
  halfSize: Vec3,
  clusters: readonly number[],
): ClusterSummary {
  const { boxes, source } = shape.clusters;
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  let triangles = 0;
  let error = 0;
  for (const cluster of clusters) {
    triangles += triangleCountOf(shape, cluster);
    error = Math.max(error, shape.groups.error[source[cluster]] ?? 0);
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], boxes[cluster * BOX_FLOATS + axis]);
      max[axis] = Math.max(max[axis], boxes[cluster * BOX_FLOATS + 3 + axis]);
    }
  }
  return {
    triangles,
    size: perAxis((axis) => (max[axis] - min[axis]) * halfSize[axis]),
    error: error * Math.max(...perAxis((axis) => halfSize[axis] * errorStretchPerMetre[axis])),
  };
}
