import type { Slab } from './bands/pad.ts';
import type { Field } from './field.ts';
import { randomRun } from './hash.ts';
import type { Rectangle } from './pad-limits.ts';

/** Between samples the error may be somewhat more than at them. */
const MARGIN = 0.7;
/** In a cell from −1 to 1. The last four lie on no lattice, so no wave can hide from them all. */
// prettier-ignore
const CHECKS = [
  [0, -1], [1, 0], [0, 1], [-1, 0], [-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5],
  [0.13, -0.61], [0.57, 0.19], [-0.17, 0.66], [-0.71, -0.11],
];
const ESTIMATE_PROBES = 256;
/** A cell has four, and more along a finer neighbour. */
const TRIANGLES_PER_CELL = 4.5;

/** Says whether the cell about (x, z) with these half extents is too coarse for four triangles about its middle. */
export type SplitRule = (x: number, z: number, halfX: number, halfZ: number) => boolean;

export function splitRuleOf(field: Field, tolerance: number): SplitRule {
  // A small crater or a pad could lie between all the samples of a large cell.
  const widest = Math.min(
    ...field.terms.filter(({ low, high }) => high - low > 2 * tolerance).map(({ wavelength }) => wavelength),
  );
  return (x, z, halfX, halfZ) => {
    const side = 2 * Math.max(halfX, halfZ);
    if (side > widest) return true;
    if (field.padZones.some(({ slab }) => side > slab.rim && holdsRim(slab, x, z, Math.hypot(halfX, halfZ))))
      return true;
    const middle = field.height(x, z);
    const a = field.height(x - halfX, z - halfZ) - middle;
    const b = field.height(x + halfX, z - halfZ) - middle;
    const c = field.height(x + halfX, z + halfZ) - middle;
    const d = field.height(x - halfX, z + halfZ) - middle;
    for (const [u, v] of CHECKS) {
      const flat = middle + ((u + v) * (u + v > 0 ? c : -a) + (u - v) * (u - v > 0 ? b : -d)) / 2;
      if (Math.abs(field.height(x + u * halfX, z + v * halfZ) - flat) > MARGIN * tolerance) return true;
    }
    return false;
  };
}

function holdsRim(slab: Slab, x: number, z: number, reach: number): boolean {
  const pastEnd = Math.abs((x - slab.x) * slab.alongX + (z - slab.z) * slab.alongZ) - slab.halfLength;
  const pastSide = Math.abs((z - slab.z) * slab.alongX - (x - slab.x) * slab.alongZ) - slab.halfWidth;
  const away = pastEnd > 0 && pastSide > 0 ? Math.hypot(pastEnd, pastSide) : Math.max(pastEnd, pastSide);
  return away + reach > slab.radius && away - reach < slab.radius + slab.rim;
}

/** Half cells along the longer side at the finest, where 32-bit positions still tell them apart. */
const FINEST_LATTICE = 2 ** 20;

/** Nearly square root cells over an area, on a lattice of whole numbers. */
export interface Lattice {
  readonly columns: number;
  readonly rows: number;
  /** Half a root cell, in steps: a power of two. */
  readonly rootHalf: number;
  readonly stepX: number;
  readonly stepZ: number;
}

export function latticeOver({ minX, minZ, maxX, maxZ }: Rectangle): Lattice {
  const [width, depth] = [maxX - minX, maxZ - minZ];
  const [columns, rows] = [width / depth, depth / width].map((ratio) =>
    Math.min(1024, Math.max(1, Math.round(ratio))),
  );
  const rootHalf = FINEST_LATTICE / 2 ** Math.ceil(Math.log2(columns * rows) + 1);
  return {
    columns,
    rows,
    rootHalf,
    stepX: width / (2 * rootHalf * columns),
    stepZ: depth / (2 * rootHalf * rows),
  };
}

/** About how many triangles `meshOfField` would make, in a few milliseconds however many those are. */
export function estimateTriangles(field: Field, area: Rectangle, tolerance: number): number {
  const [splits, random] = [splitRuleOf(field, tolerance), randomRun(0, 0)];
  const { columns, rows, rootHalf, stepX, stepZ } = latticeOver(area);
  let cells = 0;
  for (let probe = 0; probe < ESTIMATE_PROBES; probe++) {
    let half = rootHalf;
    let [i, j] = [columns, rows].map((count) => (2 * Math.floor(random() * count) + 1) * half);
    while (half > 1 && splits(area.minX + i * stepX, area.minZ + j * stepZ, half * stepX, half * stepZ)) {
      half /= 2;
      i += random() < 0.5 ? half : -half;
      j += random() < 0.5 ? half : -half;
    }
    cells += (columns * rows * (rootHalf / half) ** 2) / ESTIMATE_PROBES;
  }
  return TRIANGLES_PER_CELL * cells;
}
