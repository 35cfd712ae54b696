import type { LightQuality } from '../level/lighting.ts';
import { centreOf, sizeOf, type Bounds } from '../math/bounds.ts';
import { perAxis, type Vec3 } from '../math/vector.ts';
import type { FieldShape } from './probe-layout.ts';
import type { Band, Policy } from './refinement.ts';

export interface Quality {
  /** The side of the finest brick, which is four spacings. */
  readonly cellMetres: number;
  /** How far from the camera bricks are of the finest size. */
  readonly reachMetres: number;
  /** From a probe while bounces add up, from one under the sky at the end, and from one indoors at the end. */
  readonly roughRays: number;
  readonly openRays: number;
  readonly enclosedRays: number;
}

export const QUALITIES: Readonly<Record<LightQuality, Quality>> = {
  draft: { cellMetres: 2, reachMetres: 5, roughRays: 16, openRays: 32, enclosedRays: 128 },
  normal: { cellMetres: 2, reachMetres: 8, roughRays: 24, openRays: 64, enclosedRays: 384 },
  fine: { cellMetres: 2, reachMetres: 12, roughRays: 48, openRays: 192, enclosedRays: 1536 },
};

export const POOL_SLOTS = 4096;

/** How much farther each doubling of the bricks' size reaches. A crowded level takes a later one. */
export const REACH_GROWTHS = [2.4, 2, 1.7, 1.4];
const MARGIN_METRES = 0.15;
const COARSEN_MARGIN_METRES = 2;
const LEAST_CELLS = 64;
/** Keeps probes off the planes of the grid, where surfaces are, and a layer of them just over the ground. */
const OFF_GRID_METRES = -0.31;

/** With room for the level to grow. */
export function shapeAround(bounds: Bounds, { cellMetres }: Quality): FieldShape {
  const needed = (3 * Math.max(...sizeOf(bounds))) / cellMetres;
  const cells = Math.max(LEAST_CELLS, 2 ** Math.ceil(Math.log2(needed)));
  const eighth = (cells * cellMetres) / 8;
  const centre = centreOf(bounds);
  const origin = perAxis((axis) => (Math.round(centre[axis] / eighth) - 3) * eighth + OFF_GRID_METRES);
  return { origin, cellMetres, cells };
}

/** A band for every size of brick, each within its own reach of the eye. */
export function policyAround(
  eye: Vec3,
  { cells }: FieldShape,
  { reachMetres }: Quality,
  growth: number,
): Policy {
  const bands: Band[] = [];
  for (let size = 1, reach = reachMetres; size < cells; size *= 2, reach *= growth) {
    const within = { min: perAxis((axis) => eye[axis] - reach), max: perAxis((axis) => eye[axis] + reach) };
    bands.push({ size, margin: MARGIN_METRES, within });
  }
  return { bands, coarsenTo: cells, coarsenMargin: COARSEN_MARGIN_METRES, focus: eye };
}
