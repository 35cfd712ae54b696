import { isCarved } from '../carving/body.ts';
import { piecesOf } from '../carving/pieces-of.ts';
import { spansOf } from '../carving/spans.ts';
import { heightAbove } from '../math/plane.ts';
import { enterConvex, type Ray } from '../math/ray.ts';
import { basisFromRotation, rotate, unrotate } from '../math/rotation.ts';
import { subtract, type Vec3 } from '../math/vector.ts';
import { parametricKindOf } from './kinds.ts';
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
  if (isCarved(solid)) {
    const entry = spansOf(solid, local).find(({ enter }) => enter.distance >= 0)?.enter;
    return entry && { ...entry, normal: rotate(basisFromRotation(solid.rotation), entry.normal) };
  }
  let nearest: SurfaceHit | undefined;
  for (const piece of parametricKindOf(solid).pieces(solid)) {
    const entry = enterConvex(local, piece);
    if (!entry || (nearest && nearest.distance <= entry.distance)) continue;
    const normal = rotate(basisFromRotation(solid.rotation), entry.side.normal);
    nearest = { distance: entry.distance, normal, face: entry.side.face };
  }
  return nearest;
}

export function solidContains(solid: SizedSolid, point: Vec3): boolean {
  const local = unrotate(basisFromRotation(solid.rotation), subtract(point, solid.position));
  return piecesOf(solid).some((piece) => piece.every((plane) => heightAbove(plane, local) <= 0));
}
