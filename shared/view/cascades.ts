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
const DEPTH_STEP_METRES = 32;
/** A map is not worth drawing beside one of the whole world whose texels are at most this much larger. */
const WORTH_A_MAP = 1.7;

/** A part of a square map, in texels from its bottom left corner. */
export interface TexelWindow {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
}

export const wholeMap = (texels: number): TexelWindow => ({
  left: 0,
  bottom: 0,
  width: texels,
  height: texels,
});

/** Across a map, up it, and away from the sun. */
export function sunAxesOf(toSun: Vec3): readonly [Vec3, Vec3, Vec3] {
  const { right, up, forward } = viewpointOf({ eye: toSun, target: ZERO, span: 1 }, 1, 1);
  return [right, up, forward];
}

export function windowViewpoint(
  toSun: Vec3,
  { origin, texelMetres }: Cascade,
  texels: number,
  part: TexelWindow,
): Viewpoint {
  const [right, up] = sunAxesOf(toSun);
  const shift = (axis: Vec3, start: number, size: number): Vec3 =>
    scale(axis, (start + (size - texels) / 2) * texelMetres);
  const eye = add(origin, add(shift(right, part.left, part.width), shift(up, part.bottom, part.height)));
  return viewpointOf(
    { eye, target: subtract(eye, toSun), span: texelMetres * part.height },
    part.width,
    part.height,
  );
}

/** The part of a map in which something within `bounds` could show, if any. */
export function windowOver(
  toSun: Vec3,
  { origin, texelMetres }: Cascade,
  texels: number,
  bounds: Bounds,
): TexelWindow | undefined {
  const [[left, width], [bottom, height]] = sunAxesOf(toSun).map((axis) => {
    const places = extentOf(bounds, axis, origin).map((metres) => metres / texelMetres + texels / 2);
    const start = Math.max(Math.floor(Math.min(...places)) - 1, 0);
    return [start, Math.min(Math.ceil(Math.max(...places)) + 1, texels) - start];
  });
  return width > 0 && height > 0 ? { left, bottom, width, height } : undefined;
}

const extentOf = (bounds: Bounds, axis: Vec3, from: Vec3): number[] =>
  cornersOfBounds(bounds).map((corner) => dot(subtract(corner, from), axis));

/** The maps for an eye, coarsest first. Turning changes none, and moving shifts them by whole texels. */
export function cascadesFor({ toSun, bounds, eye, clearance, texels }: CascadeRequest): Cascade[] {
  const [right, up, forward] = sunAxesOf(toSun);

  function about(centre: Vec3, texelMetres: number, reach: number): Cascade {
    const depths = extentOf(bounds, forward, centre);
    const near = Math.max(
      DEPTH_STEP_METRES * Math.floor((Math.min(...depths) - 1) / DEPTH_STEP_METRES),
      -DEEPEST_METRES,
    );
    const far = Math.min(
      DEPTH_STEP_METRES * Math.ceil((Math.max(...depths) + 1) / DEPTH_STEP_METRES),
      DEEPEST_METRES,
    );
    return { origin: add(centre, scale(forward, near)), texelMetres, depth: Math.max(far - near, 1), reach };
  }

  // Rounded, so that most edits leave the texels where they were.
  const middle = perAxis((axis) => Math.round((bounds.min[axis] + bounds.max[axis]) / 2 + 0.013));
  const half = Math.max(2, ...[right, up].flatMap((axis) => extentOf(bounds, axis, middle)).map(Math.abs));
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
