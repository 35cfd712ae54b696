import type { Ray } from '../../shared/math/ray.ts';
import { ZERO, type Vec3 } from '../../shared/math/vector.ts';
import { meetPlane } from './slide.ts';

export const UP: Vec3 = [0, 1, 0];

/** Closer to the horizon than this sine, the ground counts as sky. */
const HORIZON = 0.02;

export const groundUnder = (ray: Ray): Vec3 | undefined =>
  Math.abs(ray.direction[1]) < HORIZON ? undefined : meetPlane(ray, ZERO, UP);
