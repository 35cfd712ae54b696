import { planeCountOf } from '../../shared/carving/limits.ts';
import { hasQuickPieces, piecesOf } from '../../shared/carving/pieces-of.ts';
import { cornersOf } from '../../shared/math/bounds.ts';
import { polyhedronOf } from '../../shared/math/convex.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, type Vec3 } from '../../shared/math/vector.ts';
import { fillsBox, findKind } from '../../shared/solids/kinds.ts';
import { isWholeRound } from '../../shared/solids/round.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';

/** A solid with more planes than these is round, and would catch at every facet. Its box stands in for it. */
const MOST_PLANES_A_PIECE = 26;
const MOST_PIECES = 128;

const known = new WeakMap<Solid, readonly Vec3[]>();

/** The corners by which a record snaps, in the world: with those of its steps, doorways and slopes. */
export function landmarksOf(solid: Solid): readonly Vec3[] {
  const corners = known.get(solid) ?? ownCornersOf(solid);
  // A box is not kept, since that of a model or a placement can change while its record stays.
  if (corners.length > 0) known.set(solid, corners);
  return corners.length > 0 ? corners : cornersOf(openLevel().world.boxOf(solid));
}

function ownCornersOf(solid: Solid): Vec3[] {
  if (fillsBox(solid) || (isWholeRound(solid) && planeCountOf(solid) > MOST_PLANES_A_PIECE)) return [];
  const pieces = findKind(solid.kind) && hasQuickPieces(solid) ? piecesOf(solid) : [];
  if (pieces.length > MOST_PIECES || pieces.some((piece) => piece.length > MOST_PLANES_A_PIECE)) return [];
  const basis = basisFromRotation(solid.rotation);
  return pieces
    .map((piece) => polyhedronOf(piece))
    .flatMap((polyhedron) => (typeof polyhedron === 'string' ? [] : polyhedron.corners))
    .map((corner) => add(solid.position, rotate(basis, corner)));
}
