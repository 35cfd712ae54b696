import { boundsOfPositions, centreOf } from '../math/bounds.ts';
import { distance, vectorAt } from '../math/vector.ts';
import type { CoarseSurface } from '../solids/kind.ts';
import type { Surface } from '../solids/surface.ts';
import { NO_GROUP, type ClusterGroup, type Hierarchy, type HierarchyCluster } from './hierarchy.ts';
import { buildMeshlets } from './meshlets.ts';

/**
 * The hierarchy of a kind that derives its own parents. Each level is one group, so a cut is always
 * one whole surface and cannot crack.
 */
export function hierarchyOfLevels(full: Surface, coarser: readonly CoarseSurface[]): Hierarchy {
  const centre = centreOf(boundsOfPositions(full.positions));
  let radius = 0;
  for (let at = 0; at < full.positions.length; at += 3) {
    radius = Math.max(radius, distance(centre, vectorAt(full.positions, at)));
  }
  const clusters: HierarchyCluster[] = [];
  const groups: ClusterGroup[] = [];
  [full, ...coarser.map((level) => level.surface)].forEach((surface, level) => {
    const source = level === 0 ? NO_GROUP : level - 1;
    const split = level === 0 ? buildMeshlets(surface) : buildMeshlets(surface, 1);
    const members = split.map((cluster) => clusters.push({ ...cluster, surface, level, source }) - 1);
    groups.push({ members, error: coarser[level]?.error ?? Infinity, centre, radius });
  });
  return { clusters, groups };
}
