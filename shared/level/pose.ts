import { basisFromRotation, IDENTITY, rotate, unrotate, type Basis } from '../math/rotation.ts';
import { add, subtract, type Vec3 } from '../math/vector.ts';
import { rotationFromBasis } from './edits/euler.ts';
import { tidyVector } from './edits/tidy.ts';

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Vec3;
}

function turned(rotation: Vec3, by: Basis, turn: typeof rotate): Vec3 {
  if (by === IDENTITY) return rotation;
  const [x, y, z] = basisFromRotation(rotation);
  return rotationFromBasis([turn(by, x), turn(by, y), turn(by, z)]);
}

/** Takes a pose in the space of `frame` to the space that `frame` is in. */
export function poseOutOf(frame: Pose, { position, rotation }: Pose): Pose {
  const basis = basisFromRotation(frame.rotation);
  return {
    position: tidyVector(add(frame.position, rotate(basis, position))),
    rotation: turned(rotation, basis, rotate),
  };
}

export function poseInto(frame: Pose, { position, rotation }: Pose): Pose {
  const basis = basisFromRotation(frame.rotation);
  return {
    position: tidyVector(unrotate(basis, subtract(position, frame.position))),
    rotation: turned(rotation, basis, unrotate),
  };
}
