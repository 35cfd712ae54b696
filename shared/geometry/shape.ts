import type { Bounds } from '../math/bounds.ts';
import { vectorAt, type Vec3 } from '../math/vector.ts';
import type { SurfaceFace } from '../solids/surface.ts';
import { POSITION_WORD, VERTEX_WORDS } from './vertex.ts';

/** Floats a cluster in `ClusterTable.boxes`: the least corner, then the greatest. */
export const BOX_FLOATS = 6;
/**
 * Floats a cluster in `ClusterTable.cones`: apex, axis, cutoff. Every triangle is turned away from
 * an eye for which `(apex − eye) · axis ≥ cutoff × |apex − eye|`.
 */
export const CONE_FLOATS = 7;
/** Floats a group in `GroupTable.spheres`: the centre in unit space, and the radius in built metres. */
export const SPHERE_FLOATS = 4;

export interface ClusterTable {
  readonly count: number;
  /** `count + 1` entries. */
  readonly firstTriangle: Uint32Array;
  /** The first vertex of the page that its triangles index. */
  readonly page: Uint32Array;
  readonly boxes: Float32Array;
  readonly cones: Float32Array;
  readonly level: Uint8Array;
  readonly group: Int32Array;
  readonly source: Int32Array;
}

export interface GroupTable {
  readonly count: number;
  /** `count + 1` entries into `members`. */
  readonly firstMember: Uint32Array;
  readonly members: Uint32Array;
  /** In built metres. */
  readonly error: Float32Array;
  readonly spheres: Float32Array;
}

/**
 * A surface with its meshlets and parents, packed for drawing. It is plain data, so it can cross to a
 * worker or into a sidecar. Coordinates are in unit space, where `box` runs from −1 to 1; "built
 * metres" are those of the surface that it was built from, before any placement stretches it.
 */
export interface Shape {
  readonly box: Bounds;
  readonly faces: readonly SurfaceFace[];
  /** Laid out as `vertex.ts` says. */
  readonly vertices: Uint32Array;
  /** Three indices into the cluster's page for each triangle. */
  readonly triangles: Uint8Array;
  readonly triangleFaces: Uint16Array;
  /** The meshlets are the first clusters, and their triangles the first triangles. */
  readonly meshletCount: number;
  readonly clusters: ClusterTable;
  readonly groups: GroupTable;
  /** The largest boxes that lie wholly inside a solid that does not fill its own, as `BOX_FLOATS` each. */
  readonly slabs?: Float32Array;
  /** With `slabs`: boxes that together hold all of the solid. */
  readonly pieceBoxes?: Float32Array;
}

/** A flat box is given this half thickness, so that unit space always has an inverse. */
export const THINNEST_HALF_SIZE = 1e-6;

export const fullTriangleCount = (shape: Shape): number => shape.clusters.firstTriangle[shape.meshletCount];

export const triangleCountOf = ({ clusters }: Shape, cluster: number): number =>
  clusters.firstTriangle[cluster + 1] - clusters.firstTriangle[cluster];

/** Calls `visit` with the unit-space corners of each of a cluster's triangles. */
export function forEachTriangle(
  shape: Shape,
  cluster: number,
  visit: (a: Vec3, b: Vec3, c: Vec3, triangle: number) => void,
): void {
  const { vertices, triangles, clusters } = shape;
  const floats = new Float32Array(vertices.buffer, vertices.byteOffset, vertices.length);
  const corner = (at: number): Vec3 =>
    vectorAt(floats, (clusters.page[cluster] + triangles[at]) * VERTEX_WORDS + POSITION_WORD);
  for (let at = clusters.firstTriangle[cluster]; at < clusters.firstTriangle[cluster + 1]; at++) {
    visit(corner(3 * at), corner(3 * at + 1), corner(3 * at + 2), at);
  }
}

/** Its typed arrays, each with a buffer of its own. */
export const arraysOf = (shape: Shape): ArrayBufferView[] =>
  [shape, shape.clusters, shape.groups].flatMap((table) =>
    Object.values(table).filter((value) => ArrayBuffer.isView(value)),
  );
