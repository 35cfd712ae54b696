import { centredBounds, centreOf, sizeOf, type Bounds, type OrientedBox } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, multiply, perAxis, scale } from '../math/vector.ts';
import type { Solid } from '../solids/solid.ts';

/** An extent under this part of the greatest is rounding error, which a size must not blow up. */
const FLAT_RATIO = 1e-5;
const UNKNOWN_BOUNDS = centredBounds([1, 1, 1]);

/** Where a placed model's own bounds end up. Until those are known, it is a box about its origin. */
export function modelBoxOf(
  { position, rotation, size }: Solid,
  bounds: Bounds = UNKNOWN_BOUNDS,
): OrientedBox {
  const own = sizeOf(bounds);
  const flat = FLAT_RATIO * Math.max(...own);
  const stretch = perAxis((axis) => (size && own[axis] > flat ? size[axis] / own[axis] : 1));
  const basis = basisFromRotation(rotation);
  return {
    centre: add(position, rotate(basis, multiply(centreOf(bounds), stretch))),
    basis,
    halfSize: scale(multiply(own, stretch), 0.5),
  };
}
