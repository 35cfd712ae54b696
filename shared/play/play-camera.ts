import { basisFromRotation } from '../math/rotation.ts';
import { add, length, normalise, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import type { World } from '../residency/world.ts';
import type { Camera } from '../view/camera.ts';
import type { Intent } from './player.ts';

const FOV_DEGREES = 70;
/** From the eye to the third-person camera, in the player's heights. */
const BOOM_BACK = 2;
const BOOM_UP = 0.3;
/** Kept between that camera and any wall, so that the near plane cuts nothing. */
const CLEARANCE_METRES = 0.12;

type Look = Pick<Intent, 'yaw' | 'pitch'>;

export function firstPersonCamera(eye: Vec3, { yaw, pitch }: Look): Camera {
  return { eye, target: subtract(eye, basisFromRotation([pitch, yaw, 0])[2]), fov: FOV_DEGREES };
}

/** Behind and above the eye, and nearer where a wall that is drawn would come between. */
export function thirdPersonCamera(world: World, eye: Vec3, look: Look, height: number): Camera {
  const [right, up, back] = basisFromRotation([look.pitch, look.yaw, 0]);
  const boom = add(scale(back, BOOM_BACK * height), scale(up, BOOM_UP * height));
  const direction = normalise(boom);
  const sides = [right, up].flatMap((way) => [-1, 1].map((sign) => scale(way, sign * CLEARANCE_METRES)));
  const free = [ZERO, ...sides].map((side) => {
    const hit = pick(world, { origin: add(eye, side), direction }, ({ role }) => role === 'solid');
    return (hit?.distance ?? Infinity) - CLEARANCE_METRES;
  });
  return firstPersonCamera(add(eye, scale(direction, Math.max(Math.min(length(boom), ...free), 0))), look);
}
