import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, ZERO, type Vec3 } from '../../shared/math/vector.ts';

/** A generated solid that has no id yet. */
export interface Piece {
  readonly kind: 'block' | 'cylinder' | 'sphere';
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly size: Vec3;
}

/** A piece whose box has the middle of its underside at `foot`. */
export const standing = (kind: Piece['kind'], foot: Vec3, size: Vec3, rotation = ZERO): Piece => ({
  kind,
  position: add(foot, [0, size[1] / 2, 0]),
  rotation,
  size,
});

export const turnPoint = (point: Vec3, degrees: number): Vec3 =>
  rotate(basisFromRotation([0, degrees, 0]), point);

/** Turns pieces about the Y axis, which is the outermost of a rotation's three, then moves them. */
export function placed(pieces: readonly Piece[], degrees: number, offset = ZERO): Piece[] {
  const basis = basisFromRotation([0, degrees, 0]);
  return pieces.map((piece) => ({
    ...piece,
    position: add(rotate(basis, piece.position), offset),
    rotation: add(piece.rotation, [0, degrees, 0]),
  }));
}
