import { piecesOf } from '../../carving/pieces-of.ts';
import { heightAbove } from '../../math/plane.ts';
import type { Vec3 } from '../../math/vector.ts';
import { localPoint, type SizedSolid } from '../solid.ts';

export function solidContains(solid: SizedSolid, point: Vec3): boolean {
  const local = localPoint(solid, point);
  return piecesOf(solid).some((piece) => piece.every((plane) => heightAbove(plane, local) <= 0));
}
