import { cornersOfBounds, type Bounds } from '../math/bounds.ts';
import { add, dot, perAxis, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { viewpointOf, type Viewpoint } from './camera.ts';

/** One square shadow map of the sun. */
export interface Cascade {
  /** The middle of its near plane. */
  readonly origin: Vec3;
  readonly texelMetres: number;
  /** The metres from its near plane to its far one. */
  readonly depth: number;
  /** It holds every point within this distance of the eye. It is infinite if the whole world fits. */
  readonly reach: number;
}

export interface CascadeRequest {
  readonly toSun: Vec3;
  readonly bounds: Bounds;
  readonly eye: Vec3;
  /** No surface is nearer to the eye than this. */
  readonly clearance: number;
  /** Along a side of a map. It is a multiple of 16. */
  readonly texels: number;
}

export const MOST_CASCADES = 3;
const FINEST_TEXEL_METRES = 0.02;
const COARSENING = 4;
/** A map that follows the eye moves in steps of this part of its width, and is redrawn only then. */
const STEP = 1 / 8;
/** Room for the filter and the bias. */
const BORDER_TEXELS = 8;
/** Texels are counted from the nearest multiple of this, and depth ends so many of them away. */
const ANCHOR_METRES = 1000;
const DEEPEST_METRES = 8 * ANCHOR_METRES;
/** A map is not worth drawing beside one of the whole world whose texels are at most this much larger. */
const WORTH_A_MAP = 1.7;

export const sunViewpoint = (toSun: Vec3, origin: Vec3, texelMetres: number, texels: number): Viewpoint =>
  viewpointOf({ eye: origin, target: subtract(origin, toSun), span: texelMetres * texels }, texels, texels);

/** The maps for an eye, coarsest first. Turning changes none, and moving shifts them by whole texels. */
export function cascadesFor({ toSun, bounds, eye, clearance, texels }: CascadeRequest): Cascade[] {
  const { right, up, forward } = sunViewpoint(toSun, ZERO, 1, 1);
  const corners = cornersOfBounds(bounds);
  const extentAlong = (axis: Vec3, from: Vec3): number[] =>
    corners.map((at) => dot(subtract(at, from), axis));

  function about(centre: Vec3, texelMetres: number, reach: number): Cascade {
    const depths = extentAlong(forward, centre);
    const near = Math.max(Math.floor(Math.min(...depths)) - 1, -DEEPEST_METRES);
    const far = Math.min(Math.ceil(Math.max(...depths)) + 1, DEEPEST_METRES);
    return { origin: add(centre, scale(forward, near)), texelMetres, depth: Math.max(far - near, 1), reach };
  }

  // Rounded, so that most edits leave the texels where they were.
  const middle = perAxis((axis) => Math.round((bounds.min[axis] + bounds.max[axis]) / 2 + 0.013));
  const half = Math.max(2, ...[...extentAlong(right, middle), ...extentAlong(up, middle)].map(Math.abs));
  const fitted = 2 ** (Math.ceil(4 * Math.log2(half / (texels / 2 - BORDER_TEXELS))) / 4);

  const anchor = perAxis((axis) => Math.round(eye[axis] / ANCHOR_METRES) * ANCHOR_METRES);
  const cascades: Cascade[] = [];
  for (let texel = FINEST_TEXEL_METRES; cascades.length < MOST_CASCADES; texel *= COARSENING) {
    if (fitted <= WORTH_A_MAP * texel) return [about(middle, fitted, Infinity), ...cascades];
    const step = STEP * texels * texel;
    const reach = (texels / 2 - BORDER_TEXELS) * texel - step / 2;
    if (reach < clearance) continue;
    const snapped = (axis: Vec3): Vec3 =>
      scale(axis, Math.round(dot(subtract(eye, anchor), axis) / step) * step);
    cascades.unshift(about(add(anchor, add(snapped(right), snapped(up))), texel, reach));
  }
  return cascades;
}
