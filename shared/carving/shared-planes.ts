import { heightAbove, type Plane } from '../math/plane.ts';
import { distance, dot, scale, type Vec3 } from '../math/vector.ts';

/** Faces this near are flush. Editing rounds to a millionth, and no size is under a thousandth. */
export const FLUSH_METRES = 2e-5;
const FLUSH_RADIANS = 1e-5;

/** A unit vector that no face of an ordinary solid is square or parallel to. */
export const ASKEW: Vec3 = [0.5377397, 0.7205113, 0.4378294];

export interface SharedPlane extends Plane {
  /** The same for flush planes that face one way, and negated for those that face the other. */
  readonly id: number;
}

/** Gives flush planes the very same numbers, so that rounding leaves no skin between them. */
export class SharedPlanes {
  readonly #byLean = new Map<number, SharedPlane[]>();
  #count = 0;

  /** The first plane seen that is flush with this one around `near`. */
  share(plane: Plane, near: Vec3): SharedPlane {
    const lean = Math.round(Math.abs(dot(plane.normal, ASKEW)) / FLUSH_RADIANS);
    const height = heightAbove(plane, near);
    for (let each = lean - 1; each <= lean + 1; each++) {
      for (const known of this.#byLean.get(each) ?? []) {
        const sign = Math.sign(dot(known.normal, plane.normal));
        if (Math.abs(sign * heightAbove(known, near) - height) > FLUSH_METRES) continue;
        const normal = scale(known.normal, sign);
        if (distance(normal, plane.normal) > FLUSH_RADIANS) continue;
        return { normal, offset: sign * known.offset, id: sign * known.id };
      }
    }
    const shared = { normal: plane.normal, offset: plane.offset, id: ++this.#count };
    if (!this.#byLean.get(lean)?.push(shared)) this.#byLean.set(lean, [shared]);
    return shared;
  }
}
