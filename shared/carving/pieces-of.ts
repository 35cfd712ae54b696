import { clipPolyhedron, polyhedronOf, type Polyhedron } from '../math/convex.ts';
import { heightAbove } from '../math/plane.ts';
import { scale } from '../math/vector.ts';
import type { ConvexPiece, FacePlane } from '../solids/kind.ts';
import { parametricKindOf } from '../solids/kinds.ts';
import type { Form, SizedSolid } from '../solids/solid.ts';
import { bodyOf, isCarved, type Body } from './body.ts';
import { FLUSH_METRES } from './shared-planes.ts';

type Piece = Polyhedron<FacePlane>;

const MOST_QUICK_PLANES = 500;

const piecesByRecord = new WeakMap<Form, readonly ConvexPiece[]>();

/** Any parametric solid after its cuts and clips, as convex pieces in its local space that do not overlap. */
export function piecesOf(solid: Form): readonly ConvexPiece[] {
  const pieces =
    piecesByRecord.get(solid) ??
    (isCarved(solid)
      ? carve(bodyOf(solid)).map(({ faces }) =>
          faces.map(({ side: { normal, offset, face } }) => ({ normal, offset, face })),
        )
      : parametricKindOf(solid).pieces(solid as SizedSolid));
  piecesByRecord.set(solid, pieces);
  return pieces;
}

/** Pieces take time by the square of the planes: a second for a cut by a sphere of 64 sides. */
export const hasQuickPieces = (solid: Form): boolean =>
  !isCarved(solid) || planesIn(bodyOf(solid)) <= MOST_QUICK_PLANES;

const planesIn = ({ cells, cuts }: Body): number =>
  cells.flat().length + cuts.reduce((sum, cut) => sum + planesIn(cut), 0);

function carve({ cells, cuts }: Body): Piece[] {
  let pieces: Piece[] = cells.map((cell) => polyhedronOf(cell)).filter((hull) => typeof hull !== 'string');
  for (const cut of cuts) {
    for (const { faces } of carve(cut)) {
      const planes = faces.map(({ side }) => side);
      pieces = pieces.flatMap((piece) => without(piece, planes));
    }
  }
  return pieces;
}

const isSliver = ({ faces, corners }: Piece): boolean =>
  faces.some(({ side }) => corners.every((corner) => heightAbove(side, corner) > -FLUSH_METRES));

/** Only the planes that bound what is taken split the piece, so a cut that misses leaves it whole. */
export function without(piece: Piece, cut: ConvexPiece): Piece[] {
  let taken: Piece | undefined = piece;
  for (const plane of cut) taken &&= clipPolyhedron(taken, plane);
  if (!taken || isSliver(taken)) return [piece];
  const bounding = new Set(taken.faces.map(({ side }) => side));
  const left: Piece[] = [];
  let rest: Piece | undefined = piece;
  for (const plane of cut) {
    if (!rest || !bounding.has(plane)) continue;
    const opposite = { normal: scale(plane.normal, -1), offset: -plane.offset, face: plane.face };
    const beyond = clipPolyhedron(rest, opposite);
    if (beyond && !isSliver(beyond)) left.push(beyond);
    rest = clipPolyhedron(rest, plane);
  }
  return left;
}
