import { hullOf } from '../math/convex-hull.ts';
import { brush } from '../solids/brush.ts';
import type { ConvexPiece } from '../solids/kind.ts';
import type { Form, PlaneEquation } from '../solids/solid.ts';
import { slopesOf } from '../solids/stairs.ts';
import { piecesOf } from './pieces-of.ts';

/** The slope that stands in for stairs, with their cuts and clips, in their local space. */
export const rampPiecesOf = (stairs: Form): ConvexPiece[] =>
  slopesOf(stairs as Parameters<typeof slopesOf>[0]).flatMap((points) => {
    const planes = hullOf(points)?.map(({ normal, offset }): PlaneEquation => [...normal, offset]);
    return planes ? piecesOf({ ...stairs, kind: brush.id, size: undefined, planes }) : [];
  });
