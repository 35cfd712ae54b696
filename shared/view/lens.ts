import { cornerReachOf, type Viewpoint } from './camera.ts';
import { RADIUS, reachAlong, type EyeBox } from './eye-box.ts';

/** A viewpoint as flat arrays, for the view pass's inner loops. */
export interface Lens {
  readonly eye: Float64Array;
  /** Right, up and forward. */
  readonly axes: Float64Array;
  readonly frustum: Float64Array;
  readonly width: number;
  readonly height: number;
  readonly focalPixels: number;
  readonly cornerReach: number;
  /** The depth of the near plane. */
  readonly near: number;
  readonly isOrthographic: boolean;
}

export const RIGHT = 0;
export const UP = 3;
export const FORWARD = 6;

/** A set of frustum planes, one bit each. */
export const ALL_PLANES = 0b11111;
export const OUTSIDE = -1;

export const lensOf = (view: Viewpoint, near: number): Lens => ({
  eye: Float64Array.from(view.eye),
  axes: Float64Array.from([...view.right, ...view.up, ...view.forward]),
  frustum: Float64Array.from(view.frustum.flat()),
  width: view.width,
  height: view.height,
  focalPixels: view.focalPixels,
  cornerReach: cornerReachOf(view),
  near,
  isOrthographic: view.orthographic !== undefined,
});

/** The dot product of the vectors that start at `a[at]` and `b[bt]`. */
export const dotAt = (a: Float64Array, at: number, b: Float64Array, bt: number): number =>
  a[at] * b[bt] + a[at + 1] * b[bt + 1] + a[at + 2] * b[bt + 2];

/**
 * Copies a box to the same depth on the line of sight, where an orthographic view sees it as it does
 * anywhere. A face that is edge on is then turned away, and not a sliver for the distant eye to draw.
 */
export function movedAhead(moved: EyeBox, box: EyeBox, { axes }: Lens): EyeBox {
  const depth = dotAt(box, 0, axes, FORWARD);
  moved.set(box);
  for (let axis = 0; axis < 3; axis++) moved[axis] = axes[FORWARD + axis] * depth;
  return moved;
}

/** Those of `planes` that cut through the box, or `OUTSIDE` if it lies wholly beyond one. */
export function planesCutting(frustum: Float64Array, planes: number, box: EyeBox): number {
  let cutting = 0;
  for (let plane = 0; planes >> plane !== 0; plane++) {
    if (((planes >> plane) & 1) === 0) continue;
    const inside = dotAt(frustum, 3 * plane, box, 0);
    if (inside >= box[RADIUS]) continue;
    const reach = reachAlong(box, frustum[3 * plane], frustum[3 * plane + 1], frustum[3 * plane + 2]);
    if (inside < -reach) return OUTSIDE;
    if (inside < reach) cutting |= 1 << plane;
  }
  return cutting;
}
