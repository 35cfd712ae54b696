import type { Bounds } from '../math/bounds.ts';
import type { Terrain } from '../solids/terrain.ts';
import { runNow, type Steps } from '../work/steps.ts';
import { fieldOf, rectangleOf, type Field } from './field.ts';
import { latticeOver, splitRuleOf } from './mesh-cells.ts';
import type { Rectangle } from './pad-limits.ts';

/** Indexed triangles in the terrain's local space, anticlockwise from above, with no cracks. */
export interface FieldMesh {
  readonly positions: Float64Array;
  readonly indices: Uint32Array;
}

const CELLS_PER_STEP = 256;
const KEY_STRIDE = 2 ** 21;

/**
 * Triangles that keep within `tolerance` of the field, as far as samples can tell, and are large where it is
 * smooth. Each leaf of a quadtree is a fan from its middle to every vertex on its edge. Nothing, if that
 * takes more than `mostCells`.
 */
export function* meshOfField(
  field: Field,
  area: Rectangle,
  tolerance: number,
  mostCells = Infinity,
): Steps<FieldMesh | undefined> {
  const splits = splitRuleOf(field, tolerance);
  const { columns, rows, rootHalf, stepX, stepZ } = latticeOver(area);
  const positions: number[] = [];
  const corners = new Map<number, number>();
  const addVertex = (i: number, j: number): number => {
    const [x, z] = [area.minX + i * stepX, area.minZ + j * stepZ];
    return positions.push(x, field.height(x, z), z) / 3 - 1;
  };

  type Cell = readonly [i: number, j: number, half: number];
  const open = Array.from({ length: columns * rows }, (_, at): Cell => {
    return [(2 * (at % columns) + 1) * rootHalf, (2 * Math.floor(at / columns) + 1) * rootHalf, rootHalf];
  });
  const leaves: Cell[] = [];
  let covered = 0;
  for (let cell = open.pop(); cell; cell = open.pop()) {
    const [i, j, half] = cell;
    if (half > 1 && splits(area.minX + i * stepX, area.minZ + j * stepZ, half * stepX, half * stepZ)) {
      for (const [u, v] of AROUND) open.push([i + (u * half) / 2, j + (v * half) / 2, half / 2]);
      continue;
    }
    for (const [u, v] of AROUND) {
      const key = (i + u * half) * KEY_STRIDE + j + v * half;
      if (!corners.has(key)) corners.set(key, addVertex(i + u * half, j + v * half));
    }
    covered += (half / rootHalf) ** 2 / (columns * rows);
    if (leaves.push(cell) > mostCells) return undefined;
    if (leaves.length % CELLS_PER_STEP === 0) yield 0.9 * covered;
  }

  const indices: number[] = [];
  // Keys are linear in the lattice, so the key of an edge's middle is the mean of those of its ends.
  const fan = (middle: number, from: number, to: number, half: number): void => {
    const between = (from + to) / 2;
    if (half > 1 && corners.has(between)) {
      fan(middle, from, between, half / 2);
      fan(middle, between, to, half / 2);
    } else indices.push(middle, corners.get(from)!, corners.get(to)!);
  };
  for (const [index, [i, j, half]] of leaves.entries()) {
    const middle = addVertex(i, j);
    const keys = AROUND.map(([u, v]) => (i + u * half) * KEY_STRIDE + j + v * half);
    keys.forEach((key, side) => fan(middle, key, keys[(side + 1) % 4], half));
    if (index % CELLS_PER_STEP === 0) yield 0.9 + (0.1 * index) / leaves.length;
  }
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}

/** A cell's corners along x and z, anticlockwise from above. */
// prettier-ignore
const AROUND = [[-1, -1], [-1, 1], [1, 1], [1, -1]];

/** Keeps a wild formula from stalling whoever walks on it: the ground gets coarser instead. */
const MOST_CELLS_NEARBY = 8192;

/** The ground over the part of a terrain that lies in a box of its local space. Nothing, if none can. */
export function groundWithin(
  terrain: Terrain,
  { min, max }: Bounds,
  tolerance: number,
): FieldMesh | undefined {
  const [field, whole] = [fieldOf(terrain, 'ground'), rectangleOf(terrain)];
  const area = {
    minX: Math.max(min[0], whole.minX),
    minZ: Math.max(min[2], whole.minZ),
    maxX: Math.min(max[0], whole.maxX),
    maxZ: Math.min(max[2], whole.maxZ),
  };
  if (area.minX >= area.maxX || area.minZ >= area.maxZ) return undefined;
  const middle = field.height((area.minX + area.maxX) / 2, (area.minZ + area.maxZ) / 2);
  const rise = (field.slope * Math.hypot(area.maxX - area.minX, area.maxZ - area.minZ)) / 2;
  if (middle + rise < min[1] || middle - rise > max[1]) return undefined;
  for (let allowed = tolerance; ; allowed *= 4) {
    const mesh = runNow(meshOfField(field, area, allowed, MOST_CELLS_NEARBY));
    if (mesh) return mesh;
  }
}
