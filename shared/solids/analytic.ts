import { isCarved } from '../carving/body.ts';
import { piecesOf } from '../carving/pieces-of.ts';
import { spansOf } from '../carving/spans.ts';
import { enterConvex, type Ray } from '../math/ray.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import type { Vec3 } from '../math/vector.ts';
import type { ConvexPiece } from './kind.ts';
import { localRay, type SizedSolid } from './solid.ts';

export interface SurfaceHit {
  readonly distance: number;
  /** In world space. */
  readonly normal: Vec3;
  readonly face: string;
}

/** Where a world-space ray first enters the solid's analytic form. */
export function raycastSolid(solid: SizedSolid, ray: Ray): SurfaceHit | undefined {
  const local = localRay(solid, ray);
  const entry =
    isCarved(solid) || piecesOf(solid).length > 1
      ? spansOf(solid, local).find(({ enter }) => enter.distance >= 0)?.enter
      : entryInto(piecesOf(solid)[0], local);
  return entry && { ...entry, normal: rotate(basisFromRotation(solid.rotation), entry.normal) };
}

/** Unlike a span, it needs no thickness, so it finds a sheet too. */
function entryInto(piece: ConvexPiece, ray: Ray): SurfaceHit | undefined {
  const entry = enterConvex(ray, piece);
  return entry && { distance: entry.distance, normal: entry.side.normal, face: entry.side.face };
}
