import type { Bounds } from '../math/bounds.ts';
import { perAxis, type Vec3 } from '../math/vector.ts';
import type { ConvexPiece } from './kind.ts';
import type { Polygon } from './surface.ts';

/** The faces of the box from −1 to 1: for each axis, the lesser and then the greater. */
// prettier-ignore
export const BOX_FACES: Readonly<Record<string, readonly Vec3[]>> = {
  left: [[-1, -1, -1], [-1, -1, 1], [-1, 1, 1], [-1, 1, -1]],
  right: [[1, -1, 1], [1, -1, -1], [1, 1, -1], [1, 1, 1]],
  bottom: [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
  top: [[-1, 1, 1], [1, 1, 1], [1, 1, -1], [-1, 1, -1]],
  front: [[1, -1, -1], [-1, -1, -1], [-1, 1, -1], [1, 1, -1]],
  back: [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]],
};

export const BOX_FACE_NAMES = Object.keys(BOX_FACES);

export const polygonsOfBounds = ({ min, max }: Bounds): Polygon[] =>
  BOX_FACE_NAMES.map((face) => ({
    face,
    corners: BOX_FACES[face].map((corner) => perAxis((axis) => (corner[axis] < 0 ? min : max)[axis])),
  }));

/** `names` replaces some of the usual names of its faces. */
export const pieceOfBounds = (
  { min, max }: Bounds,
  names: Readonly<Record<string, string>> = {},
): ConvexPiece =>
  BOX_FACE_NAMES.map((face, at) => ({
    face: names[face] ?? face,
    normal: perAxis((axis) => (axis === at >> 1 ? 2 * (at & 1) - 1 : 0)),
    offset: at & 1 ? max[at >> 1] : -min[at >> 1],
  }));
