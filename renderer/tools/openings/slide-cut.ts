import { rotate, unrotate, type Basis } from '../../../shared/math/rotation.ts';
import type { Vec3 } from '../../../shared/math/vector.ts';
import { slideOnPlane, type Slide } from '../slide.ts';
import type { Pointer } from '../tool.ts';
import { isFromAbove } from './from-above.ts';

/** A drag that climbs by less than this share of its length is level, so that a door stays on its floor. */
const LEVEL_SHARE = 1 / 3;

/** In the plane of a wall whose axes run along it, up it and through it. */
export function slideInWall(press: Pointer, grip: Vec3, axes: Basis): Slide {
  const free = slideOnPlane(press, grip, axes[2]);
  const levelShare = Math.abs(axes[1][1]) > Math.SQRT1_2 ? LEVEL_SHARE : 0;
  const isHeightUnseen = levelShare > 0 && isFromAbove(press.view);
  return (pointer) => {
    const [along, up] = unrotate(axes, free(pointer));
    const isLevel = isHeightUnseen || Math.abs(up) <= Math.abs(along) * (pointer.shift ? 1 : levelShare);
    return rotate(axes, [pointer.shift && !isLevel ? 0 : along, isLevel ? 0 : up, 0]);
  };
}
