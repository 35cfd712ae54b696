import type { Pose } from '../../shared/level/pose.ts';
import type { Polyhedron } from '../../shared/math/convex.ts';
import { heightAbove } from '../../shared/math/plane.ts';
import { basisFromRotation, rotate, unrotate } from '../../shared/math/rotation.ts';
import { add, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import type { FacePlane } from '../../shared/solids/kind.ts';

/** A convex body in the local space of a solid. */
export type Body = Polyhedron<FacePlane>;

export function worldCornersOf({ position, rotation }: Pose, { corners }: Body): Vec3[] {
  const basis = basisFromRotation(rotation);
  return corners.map((corner) => add(position, rotate(basis, corner)));
}

/** The chosen faces, as polygons in the world. */
export function polygonsOf(pose: Pose, body: Body, isChosen: (side: FacePlane) => boolean): Vec3[][] {
  const corners = worldCornersOf(pose, body);
  return body.faces.filter(({ side }) => isChosen(side)).map((face) => face.corners.map((at) => corners[at]));
}

export function isFacing({ position, rotation }: Pose, eye: Vec3): (side: FacePlane) => boolean {
  const local = unrotate(basisFromRotation(rotation), subtract(eye, position));
  return (side) => heightAbove(side, local) > 0;
}

export const meanOf = (points: readonly Vec3[]): Vec3 => scale(points.reduce(add), 1 / points.length);
