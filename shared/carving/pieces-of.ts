import { boundsOfPoints } from '../math/bounds.ts';
import { clipPolyhedron, polyhedronOf, type Polyhedron } from '../math/convex.ts';
import { heightAbove } from '../math/plane.ts';
import { scale } from '../math/vector.ts';
import type { ConvexPiece, FacePlane } from '../solids/kind.ts';
import { parametricKindOf } from '../solids/kinds.ts';
import type { Form, SizedSolid } from '../solids/solid.ts';
import { sphere } from '../solids/sphere.ts';
import { bodyOf, isCarved, type Body } from './body.ts';
import { Effort, MOST_SPHERE_SIDES_IN_PIECES, planeCountOf } from './limits.ts';
import { nearSearchOf, withoutAll, type Bounded } from './near.ts';
import { FLUSH_METRES } from './shared-planes.ts';

type Piece = Polyhedron<FacePlane>;
type BoundedPiece = Piece & Bounded;

const MOST_QUICK_PLANES = 500;
/** Trying a cut on a piece costs as much as on this many faces. */
const FACE_TRIES_PER_PIECE = 4;

const piecesByRecord = new WeakMap<Form, readonly ConvexPiece[]>();

/** Any parametric solid after its cuts and clips, as convex pieces in its local space that do not overlap. */
export function piecesOf(solid: Form): readonly ConvexPiece[] {
  const pieces =
    piecesByRecord.get(solid) ??
    (isCarved(solid)
      ? [...carve(bodyOf(coarsened(solid)), new Effort(FACE_TRIES_PER_PIECE))].map(({ faces }) =>
          faces.map(({ side: { normal, offset, face } }) => ({ normal, offset, face })),
        )
      : parametricKindOf(solid).pieces(solid as SizedSolid));
  piecesByRecord.set(solid, pieces);
  return pieces;
}

/** Pieces take time by the square of the planes: a second for a cut by a sphere of 64 sides. */
export const hasQuickPieces = (solid: Form): boolean =>
  !isCarved(solid) || planeCountOf(solid) <= MOST_QUICK_PLANES;

const isFineSphere = ({ kind, sides }: Form): boolean =>
  kind === sphere.id && Number(sides) > MOST_SPHERE_SIDES_IN_PIECES;

const hasFineSphere = (form: Form): boolean => isFineSphere(form) || form.cuts?.some(hasFineSphere) === true;

function coarsened<Any extends Form>(form: Any): Any {
  if (!hasFineSphere(form)) return form;
  const sides = isFineSphere(form) ? MOST_SPHERE_SIDES_IN_PIECES : form.sides;
  return { ...form, sides, cuts: form.cuts?.map(coarsened) };
}

const bounded = (piece: Piece): BoundedPiece => ({ ...piece, bounds: boundsOfPoints(piece.corners) });

function* carve({ cells, cuts }: Body, effort: Effort): Generator<BoundedPiece> {
  const cutsNear = nearSearchOf(
    cuts
      .flatMap((cut) => [...carve(cut, effort)])
      .map(({ faces, bounds }) => ({
        planes: faces.map(({ side }) => side),
        bounds,
      })),
  );
  for (const cell of cells) {
    const hull = polyhedronOf<FacePlane>(cell);
    if (typeof hull === 'string') continue;
    const whole = bounded(hull);
    yield* withoutAll(whole, cutsNear(whole), effort, (piece, { planes }) =>
      without(piece, planes).map((left) => (left === piece ? piece : bounded(left))),
    );
  }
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
