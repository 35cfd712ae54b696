import type { Vec3 } from '../math/vector.ts';
import type { Surface } from '../solids/surface.ts';

/** Triangles of one colour that stay within the meshlet limits. */
export interface Cluster {
  /** Three indices into the vertices of its level's surface for each triangle. */
  readonly indices: Uint32Array;
  readonly triangleFaces: Uint16Array;
}

export interface HierarchyCluster extends Cluster {
  /** Whose vertices `indices` refers to. */
  readonly surface: Surface;
  /** 0 for a meshlet. */
  readonly level: number;
  /** The group that it was made from, or `NO_GROUP` for a meshlet. */
  readonly source: number;
}

/** Clusters that give way to their parents together. Lengths are metres in the surface's space. */
export interface ClusterGroup {
  readonly members: readonly number[];
  /** Of the parents made from it, and never below that of a member's source. Infinity if it has none. */
  readonly error: number;
  /** The sphere encloses those of its members' sources. */
  readonly centre: Vec3;
  readonly radius: number;
}

/** The meshlets come first among the clusters, and every cluster is a member of exactly one group. */
export interface Hierarchy {
  readonly clusters: readonly HierarchyCluster[];
  readonly groups: readonly ClusterGroup[];
}

/** Raise it whenever the same surface would get other parents, or be packed in another way. */
export const HIERARCHY_BUILDER_VERSION = 1;
export const NO_GROUP = -1;
/** No solid is reduced to fewer triangles than this. */
export const FEWEST_PARENT_TRIANGLES = 32;
