import { vectorAt, type Vec3 } from '../math/vector.ts';

/**
 * The one vertex layout, for solids, models and patches alike: two texels of four 32-bit words.
 * Positions and normals are in *unit space*, where the solid's box runs from −1 to 1.
 */
export const VERTEX_WORDS = 8;
/** Three floats. */
export const POSITION_WORD = 0;
/** From `packNormal`. */
export const NORMAL_WORD = 3;
/** Two words, which hold the four edge coordinates as half floats. */
export const EDGES_WORD = 4;
/** Patches only: the normal of the relief, from `packNormal`, in the solid's unstretched local space. */
export const RELIEF_NORMAL_WORD = 6;
/** Patches only: bit 0 is set on a mirrored hat, and the other bits tell hats apart. */
export const HAT_WORD = 7;

/** Triangles index the vertices of one page by bytes, so a drawn index is a draw item and a byte. */
export const PAGE_BITS = 8;
export const PAGE_VERTICES = 1 << PAGE_BITS;

/** Three signed 10-bit fields. Only the direction is kept. */
export function packNormal(x: number, y: number, z: number): number {
  const fit = 511 / (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) || 1);
  return (
    (Math.round(x * fit) & 1023) | ((Math.round(y * fit) & 1023) << 10) | ((Math.round(z * fit) & 1023) << 20)
  );
}

export const unpackNormal = (word: number): Vec3 => [
  (word << 22) >> 22,
  (word << 12) >> 22,
  (word << 2) >> 22,
];

/** Three views of the same packed vertices. */
export interface VertexViews {
  readonly words: Uint32Array;
  readonly floats: Float32Array;
  readonly halves: Float16Array;
}

export const viewsOf = (words: Uint32Array): VertexViews => ({
  words,
  floats: new Float32Array(words.buffer, words.byteOffset, words.length),
  halves: new Float16Array(words.buffer, words.byteOffset, words.length * 2),
});

export const positionOf = ({ floats }: VertexViews, vertex: number): Vec3 =>
  vectorAt(floats, vertex * VERTEX_WORDS + POSITION_WORD);
