import type { Group } from '../level/change.ts';
import { poseOutOf, type Pose } from '../level/pose.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, subtract } from '../math/vector.ts';

/**
 * The frame that takes a group's members from rest to where its tracks put them: a turn about its pivot, then an
 * offset, then `outer`, which is the same for the groups around it. Give it to `poseOutOf` with a member's pose.
 */
export function groupMotion({ pivot }: Group, { position, rotation }: Pose, outer?: Pose): Pose {
  const swing = subtract(pivot, rotate(basisFromRotation(rotation), pivot));
  const own = { position: add(swing, position), rotation };
  return outer ? poseOutOf(outer, own) : own;
}
