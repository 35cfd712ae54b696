import type { Ray } from '../math/ray.ts';
import { RADIANS_PER_DEGREE } from '../math/rotation.ts';
import { add, cross, dot, length, normalise, perAxis, scale, subtract, type Vec3 } from '../math/vector.ts';

export interface Camera {
  readonly eye: Vec3;
  readonly target: Vec3;
  /** Vertical, in degrees. */
  readonly fov: number;
}

/** Its rays are parallel, and start in the plane through the eye. */
export interface OrthographicCamera extends Omit<Camera, 'fov'> {
  /** The metres from the bottom of the picture to its top. */
  readonly span: number;
}

/**
 * A camera with a picture of some size in pixels. An orthographic one is also the perspective one that
 * it is the limit of, with `eye` very far back, so what is worked out from `eye`, `focalPixels` and
 * `frustum` holds for both sorts, to a small part of a pixel. Rays and projection are exact.
 */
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
  /** Only in an orthographic view. `origin` is the middle of the near plane. */
  readonly orthographic: { readonly origin: Vec3; readonly pixelsPerMetre: number } | undefined;
}

/** The near plane is never farther than this from the eye when anything is there to be cut by it. */
export const NEAREST_METRES = 0.04;

/** Perspective shrinks things by 15 millionths in a kilometre from here, and doubles still hold 15 nanometres. */
const ORTHOGRAPHIC_EYE_METRES = 2 ** 26;

export function viewpointOf(camera: Camera | OrthographicCamera, width: number, height: number): Viewpoint {
  const forward = normalise(subtract(camera.target, camera.eye));
  const level = cross(forward, [0, 1, 0]);
  const right: Vec3 = length(level) > 1e-9 ? normalise(level) : [1, 0, 0];
  const up = cross(right, forward);
  const orthographic =
    'span' in camera ? { origin: camera.eye, pixelsPerMetre: height / camera.span } : undefined;
  const eye = orthographic ? add(camera.eye, scale(forward, -ORTHOGRAPHIC_EYE_METRES)) : camera.eye;
  const focalPixels =
    'span' in camera
      ? (height / camera.span) * ORTHOGRAPHIC_EYE_METRES
      : height / 2 / Math.tan((camera.fov * RADIANS_PER_DEGREE) / 2);
  const side = (across: Vec3, pixels: number): Vec3[] =>
    [1, -1].map((sign) => normalise(add(scale(across, sign * focalPixels), scale(forward, pixels / 2))));
  const frustum = [...side(right, width), ...side(up, height), forward];
  return { eye, right, up, forward, width, height, focalPixels, frustum, orthographic };
}

/** How much farther a corner of the picture is than its centre, at the same depth. */
export const cornerReachOf = ({ width, height, focalPixels }: Viewpoint): number =>
  Math.hypot(width / 2, height / 2, focalPixels) / focalPixels;

/** Pixels count right and down from the top left corner. The direction is a unit vector. */
export function rayThrough(view: Viewpoint, x: number, y: number): Ray {
  const { right, up, forward, orthographic } = view;
  const across = x - view.width / 2;
  const upward = view.height / 2 - y;
  if (orthographic) {
    const { origin, pixelsPerMetre } = orthographic;
    const offset = perAxis((axis) => (right[axis] * across + up[axis] * upward) / pixelsPerMetre);
    return { origin: add(origin, offset), direction: forward };
  }
  const direction = perAxis(
    (axis) => right[axis] * across + up[axis] * upward + forward[axis] * view.focalPixels,
  );
  return { origin: view.eye, direction: normalise(direction) };
}

/** The depth is negative for a point behind the eye. */
export function projectPoint(view: Viewpoint, point: Vec3): { x: number; y: number; depth: number } {
  const { orthographic } = view;
  const depth = dot(subtract(point, view.eye), view.forward);
  const offset = subtract(point, orthographic?.origin ?? view.eye);
  const pixelsAlong = (way: Vec3): number =>
    orthographic
      ? dot(offset, way) * orthographic.pixelsPerMetre
      : (dot(offset, way) * view.focalPixels) / depth;
  return { x: view.width / 2 + pixelsAlong(view.right), y: view.height / 2 - pixelsAlong(view.up), depth };
}

/** How many pixels a metre covers at the depth of this point. It is negative behind the eye. */
export const pixelsPerMetreAt = (view: Viewpoint, point: Vec3): number =>
  view.orthographic?.pixelsPerMetre ?? view.focalPixels / projectPoint(view, point).depth;

/** The unit vector from `eye` through a pixel. Unlike rays, those of an orthographic view span its frustum. */
export function sightThrough(view: Viewpoint, x: number, y: number): Vec3 {
  const ray = rayThrough(view, x, y);
  return view.orthographic ? normalise(subtract(ray.origin, view.eye)) : ray.direction;
}
