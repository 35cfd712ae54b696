import { pointAlong, type Ray } from '../../shared/math/ray.ts';
import {
  add,
  cross,
  distance,
  dot,
  normalise,
  scale,
  subtract,
  ZERO,
  type Vec3,
} from '../../shared/math/vector.ts';
import { metresPerPixel } from './marks.ts';
import type { Pointer } from './tool.ts';

/** How far the pointer has carried a point since the press. */
export type Slide = (pointer: Pointer) => Vec3;

/** Under this sine between the ray and a plane or line, a pixel would be worth too many metres. */
const GRAZING_PLANE = 0.04;
const GRAZING_LINE = 0.25;
/** Near the horizon a point stops, at this many times its first distance from the eye. */
const FARTHEST_REACH = 40;

export function meetPlane(ray: Ray, point: Vec3, normal: Vec3): Vec3 | undefined {
  const along = dot(subtract(point, ray.origin), normal) / dot(ray.direction, normal);
  return along > 0 && along < Infinity ? pointAlong(ray, along) : undefined;
}

export function slideOnPlane(press: Pointer, point: Vec3, normal: Vec3): Slide {
  const start = meetPlane(press.ray, point, normal);
  if (!start || Math.abs(dot(press.ray.direction, normal)) < GRAZING_PLANE) {
    // Seen edge on, the plane is a line on the screen, and motion across that line goes into the picture.
    const sideways = normalise(cross(press.ray.direction, normal));
    const away = cross(normal, sideways);
    return (pointer) => {
      const moved = acrossPicture(press, pointer, point);
      return add(scale(sideways, dot(moved, sideways)), scale(away, dot(moved, normal)));
    };
  }
  const reach = FARTHEST_REACH * distance(start, press.ray.origin);
  let offset = ZERO;
  return ({ ray }) => {
    const met = meetPlane(ray, point, normal);
    if (met && distance(met, ray.origin) < reach) offset = subtract(met, start);
    return offset;
  };
}

export function slideOnLine(press: Pointer, point: Vec3, direction: Vec3): Slide {
  const sight = normalise(subtract(point, press.view.eye));
  const across = cross(direction, sight);
  if (Math.hypot(...across) < GRAZING_LINE) {
    // Seen end on, the line follows the pointer up and down the screen, and the way that it leans is forward.
    const sign = dot(direction, press.view.up) < -1e-6 ? -1 : 1;
    return (pointer) => scale(direction, sign * dot(acrossPicture(press, pointer, point), press.view.up));
  }
  const onPlane = slideOnPlane(press, point, normalise(cross(across, direction)));
  return (pointer) => scale(direction, dot(onPlane(pointer), direction));
}

/** Along a plane, or along its normal while Alt is held. Each part goes on from where the last one ended. */
export function slideOrLift(press: Pointer, point: Vec3, normal: Vec3): Slide {
  let last = { pointer: press, offset: ZERO };
  let part = { lifts: false, start: ZERO, slide: slideOnPlane(press, point, normal) };
  return (pointer) => {
    if (pointer.alt !== part.lifts) {
      const slide = (pointer.alt ? slideOnLine : slideOnPlane)(last.pointer, add(point, last.offset), normal);
      part = { lifts: pointer.alt, start: last.offset, slide };
    }
    last = { pointer, offset: add(part.start, part.slide(pointer)) };
    return last.offset;
  };
}

/** The pointer's motion in metres, parallel to the picture at the depth of the point. */
export function acrossPicture(press: Pointer, pointer: Pointer, point: Vec3): Vec3 {
  const { right, up } = press.view;
  const pixels = add(scale(right, pointer.x - press.x), scale(up, press.y - pointer.y));
  return scale(pixels, metresPerPixel(press.view, point));
}
