import { piecesOf } from '../carving/pieces-of.ts';
import { rampPiecesOf } from '../carving/ramp-pieces.ts';
import { boundsOfPoints, type Bounds } from '../math/bounds.ts';
import { polyhedraOf, type Polyhedron } from '../math/convex.ts';
import type { Plane } from '../math/plane.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, dot, multiply, normalise, perAxis, type Vec3 } from '../math/vector.ts';
import { findKind } from '../solids/kinds.ts';
import { isWholeRound } from '../solids/round.ts';
import type { Solid } from '../solids/solid.ts';
import { stairs } from '../solids/stairs.ts';

export interface PieceSide extends Plane {
  readonly face?: string;
}

/** A convex part of a solid, in world space. */
export interface Piece extends Polyhedron<PieceSide> {
  readonly bounds: Bounds;
  readonly id: string;
  readonly hidden?: boolean;
}

/** A sheet is given this much thickness under it, so that it is a piece like any other. */
const SHEET_METRES = 1e-4;
/** A sphere's faces cost by the square of its sides, so it gets only enough for its size. */
const SMALL_SPHERE_METRES = 2;
const UNSTRETCHED: Vec3 = [1, 1, 1];

export const grown = ({ min, max }: Bounds, by: Vec3): Bounds => ({
  min: perAxis((axis) => min[axis] - by[axis]),
  max: add(max, by),
});

function placed(solid: Solid, hulls: readonly Polyhedron<PieceSide>[], stretch = UNSTRETCHED): Piece[] {
  const basis = basisFromRotation(solid.rotation);
  return hulls.map((local) => {
    const corners = local.corners.map((corner) =>
      add(solid.position, rotate(basis, multiply(corner, stretch))),
    );
    const faces = local.faces.map(({ side, corners: loop }) => {
      const normal = rotate(basis, normalise(perAxis((axis) => side.normal[axis] / stretch[axis])));
      return { side: { normal, offset: dot(normal, corners[loop[0]]), face: side.face }, corners: loop };
    });
    return { corners, faces, bounds: boundsOfPoints(corners), id: solid.id, hidden: solid.hidden };
  });
}

const mostSidesOf = ({ size }: Solid): number => (Math.max(...size!) > SMALL_SPHERE_METRES ? 32 : 16);

const roundHulls = new Map<string, Polyhedron<PieceSide>[]>();

/** Finding the corners of so many planes is slow, so it is done once, for a unit size. */
function roundPiecesOf(solid: Solid): Piece[] {
  const sides = solid.kind === 'sphere' ? Math.min(Number(solid.sides), mostSidesOf(solid)) : solid.sides;
  const key = `${solid.kind} ${String(sides)}`;
  if (!roundHulls.has(key))
    roundHulls.set(key, polyhedraOf(piecesOf({ ...solid, sides, size: UNSTRETCHED })));
  return placed(solid, roundHulls.get(key)!, solid.size);
}

/** Pieces take kilobytes, so not all of a huge level's are kept. */
const MOST_KEPT = 20_000;

let pieces = new WeakMap<Solid, readonly Piece[]>();
let kept = 0;
const ramps = new WeakMap<Solid, readonly Piece[]>();

/** After cuts and clips. None for a model. */
export function worldPiecesOf(solid: Solid): readonly Piece[] {
  const kind = findKind(solid.kind);
  if (!kind) return [];
  if (!pieces.has(solid)) {
    if (++kept > MOST_KEPT) [pieces, kept] = [new WeakMap(), 1];
    const thicken = (side: PieceSide): PieceSide =>
      kind.sheet && side.normal[1] < 0 ? { ...side, offset: SHEET_METRES } : side;
    pieces.set(
      solid,
      isWholeRound(solid)
        ? roundPiecesOf(solid)
        : placed(solid, polyhedraOf(piecesOf(solid).map((piece) => piece.map(thicken)))),
    );
  }
  return pieces.get(solid)!;
}

/** The same, but for a player to whom stairs are ramps. */
export function rampedPiecesOf(solid: Solid): readonly Piece[] {
  if (solid.kind !== stairs.id) return worldPiecesOf(solid);
  if (!ramps.has(solid)) {
    const local = rampPiecesOf(solid);
    ramps.set(solid, placed(solid, polyhedraOf(local)));
  }
  return ramps.get(solid)!;
}
