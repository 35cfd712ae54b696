import type { Ray } from '../math/ray.ts';
import { RADIANS_PER_DEGREE } from '../math/rotation.ts';
import { add, cross, dot, length, normalise, perAxis, scale, subtract, type Vec3 } from '../math/vector.ts';

export interface Camera {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** Vertical, in degrees. */
  readonly fov: number;
}

/** A camera with a picture of some size in pixels. */
export interface Viewpoint {
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
  readonly width: number;
  readonly height: number;
  /** The pixels that one metre covers at a depth of one metre. */
  readonly focalPixels: number;
  /** The inward unit normals of the planes through the eye that bound the view: four sides, then ahead. */
  readonly frustum: readonly Vec3[];
}

/** The near plane is never farther than this from the eye when anything is there to be cut by it. */
export const NEAREST_METRES = 0.04;

export function viewpointOf({ eye, target, fov }: Camera, width: number, height: number): Viewpoint {
  const forward = normalise(subtract(target, eye));
  const level = cross(forward, [0, 1, 0]);
  const right: Vec3 = length(level) > 1e-9 ? normalise(level) : [1, 0, 0];
  const up = cross(right, forward);
  const focalPixels = height / 2 / Math.tan((fov * RADIANS_PER_DEGREE) / 2);
  const side = (across: Vec3, pixels: number): Vec3[] =>
    [1, -1].map((sign) => normalise(add(scale(across, sign * focalPixels), scale(forward, pixels / 2))));
  const frustum = [...side(right, width), ...side(up, height), forward];
  return { eye, right, up, forward, width, height, focalPixels, frustum };
}

/** How much farther a corner of the picture is than its centre, at the same depth. */
export const cornerReachOf = ({ width, height, focalPixels }: Viewpoint): number =>
  Math.hypot(width / 2, height / 2, focalPixels) / focalPixels;

/** Pixels count right and down from the top left corner. The direction is a unit vector. */
export function rayThrough(view: Viewpoint, x: number, y: number): Ray {
  const { right, up, forward } = view;
  const across = x - view.width / 2;
  const upward = view.height / 2 - y;
  const direction = perAxis(
    (axis) => right[axis] * across + up[axis] * upward + forward[axis] * view.focalPixels,
  );
  return { origin: view.eye, direction: normalise(direction) };
}

/** The depth is negative for a point behind the eye. */
export function projectPoint(view: Viewpoint, point: Vec3): { x: number; y: number; depth: number } {
  const offset = subtract(point, view.eye);
  const depth = dot(offset, view.forward);
  return {
    x: view.width / 2 + (dot(offset, view.right) * view.focalPixels) / depth,
    y: view.height / 2 - (dot(offset, view.up) * view.focalPixels) / depth,
    depth,
  };
}
