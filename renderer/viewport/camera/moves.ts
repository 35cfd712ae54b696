import { clamp } from '../../../shared/math/clamp.ts';
import {
  cosineOfDegrees,
  RADIANS_PER_DEGREE,
  basisFromRotation,
  rotate,
  sineOfDegrees,
} from '../../../shared/math/rotation.ts';
import {
  add,
  cross,
  distance,
  dot,
  normalise,
  scale,
  subtract,
  type Vec3,
} from '../../../shared/math/vector.ts';
import { viewpointOf, type Camera } from '../../../shared/view/camera.ts';

/** Straight up or down, the picture would have no right and left. */
export const STEEPEST_DEGREES = 89.9;
/** Zooming slows as a surface nears, but never so much that it cannot pass through. */
const LEAST_ZOOM_REACH_METRES = 0.5;
const MOST_ZOOM_REACH_METRES = 1e6;

export const shifted = ({ eye, target, fov }: Camera, offset: Vec3): Camera => ({
  eye: add(eye, offset),
  target: add(target, offset),
  fov,
});

/** Turns the gaze left and up, by degrees, about a pivot that keeps its place in the picture. */
export function swung(from: Camera, pivot: Vec3, left: number, up: number): Camera {
  const { right, forward } = viewpointOf(from, 1, 1);
  const pitch = Math.atan2(forward[1], Math.hypot(forward[0], forward[2])) / RADIANS_PER_DEGREE;
  const tilt = clamp(pitch + up, -STEEPEST_DEGREES, STEEPEST_DEGREES) - pitch;
  const yaw = basisFromRotation([0, left, 0]);
  const swing = (point: Vec3): Vec3 => {
    const arm = subtract(point, pivot);
    const along = scale(right, dot(arm, right));
    const around = add(
      scale(subtract(arm, along), cosineOfDegrees(tilt)),
      scale(cross(right, arm), sineOfDegrees(tilt)),
    );
    return add(pivot, rotate(yaw, add(along, around)));
  };
  return { eye: swing(from.eye), target: swing(from.target), fov: from.fov };
}

/** A factor under 1 goes toward the point, which keeps its place in the picture. */
export function zoomed(from: Camera, point: Vec3, factor: number): Camera {
  const reach = Math.min(
    Math.max(distance(point, from.eye), LEAST_ZOOM_REACH_METRES),
    MOST_ZOOM_REACH_METRES,
  );
  const eye = add(from.eye, scale(normalise(subtract(point, from.eye)), reach * (1 - factor)));
  const { forward } = viewpointOf(from, 1, 1);
  return { eye, target: add(eye, scale(forward, reach * factor)), fov: from.fov };
}
