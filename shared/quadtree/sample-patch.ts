import { VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { clamp } from '../math/clamp.ts';
import type { Vec3 } from '../math/vector.ts';
import type { Surface } from '../solids/surface.ts';
import type { Terrain } from '../solids/terrain.ts';
import { fieldOf, newSample } from '../terrain/field.ts';
import { PATCH_CELLS } from '../terrain/floor-search.ts';
import { overlap } from '../terrain/pad-limits.ts';
import { levelledShareAt } from './levelled-share.ts';
import { LEVELLED_MASK, SAMPLE_WORDS, TILE_SAMPLES, type PatchAddress } from './patch-grid.ts';
import { ROUGH_STRIDE, roughSampler, type TileSampler } from './rough-samples.ts';

export interface SampledPatch {
  /** About `centre`, so that its floats are as fine 16 km out as at the origin. */
  readonly surface: Surface;
  readonly tile: Uint32Array;
  /** Its box, in the terrain's local space. */
  readonly centre: Vec3;
  readonly halfSize: Vec3;
  /** The farthest that a vertex of its children lies from it, in metres. */
  readonly error: number;
  readonly isFlooded: boolean;
  /** The lowest and the highest, clamped up to the sea. */
  readonly heights: readonly [number, number];
}

const SIDE_VERTICES = PATCH_CELLS + 1;
const TILE_WORDS = Math.ceil((TILE_SAMPLES ** 2 * SAMPLE_WORDS) / VERTEX_WORDS) * VERTEX_WORDS;
/** Normals are packed in the space of the box, where a flatter one would leave them too few bits. */
const LEAST_HEIGHT_PER_WIDTH = 1 / 16;
const STEEPEST_HALF_FLOAT = 60_000;

const heights = new Float64Array(TILE_SAMPLES ** 2);

/** One patch of the drawn field, clamped up to the sea, and its baked tile. */
export function samplePatch(solid: Terrain, address: PatchAddress, isRough = false): SampledPatch {
  const { size, seaLevel = -Infinity } = solid;
  const across = 2 ** address.level;
  // The fraction is exact, so patches of any level ask for the same point where they meet.
  const along = (axis: 0 | 2, patch: number, sample: number): number =>
    size[axis] * ((patch + sample / (TILE_SAMPLES - 1)) / across - 0.5);
  const { words: tile, floats, halves } = viewsOf(new Uint32Array(TILE_WORDS));
  const field = fieldOf(solid, 'drawn');
  const spacing = ((isRough ? ROUGH_STRIDE : 1) * Math.max(size[0], size[2])) / across / (TILE_SAMPLES - 1);
  const [minX, maxX] = [along(0, address.x, 0), along(0, address.x + 1, 0)];
  const [minZ, maxZ] = [along(2, address.z, 0), along(2, address.z + 1, 0)];
  const slabs = field.padZones
    .filter((zone) => overlap(zone, { minX, minZ, maxX, maxZ }))
    .map(({ slab }) => slab);
  const exact: TileSampler = (column, row, sample) =>
    field.sampleOnGrid(along(0, address.x, column), along(2, address.z, row), spacing, sample);
  const sampleAt = isRough ? roughSampler(exact) : exact;
  const sample = newSample();
  let [low, high] = [Infinity, -Infinity];
  for (let row = 0, at = 0; row < TILE_SAMPLES; row++) {
    for (let column = 0; column < TILE_SAMPLES; column++, at++) {
      const [x, z] = [along(0, address.x, column), along(2, address.z, row)];
      sampleAt(column, row, sample);
      halves[2 * at * SAMPLE_WORDS] = withinHalfFloat(sample.dx);
      halves[2 * at * SAMPLE_WORDS + 1] = withinHalfFloat(sample.dz);
      floats[at * SAMPLE_WORDS + 1] = sample.height;
      const levelled = slabs.length > 0 ? Math.round(LEVELLED_MASK * levelledShareAt(slabs, x, z)) : 0;
      tile[at * SAMPLE_WORDS + 1] = (tile[at * SAMPLE_WORDS + 1] & ~LEVELLED_MASK) | levelled;
      heights[at] = Math.max(sample.height, seaLevel);
      low = Math.min(low, heights[at]);
      high = Math.max(high, heights[at]);
    }
  }
  const [halfWidth, halfDepth] = [size[0] / across / 2, size[2] / across / 2];
  const halfHeight = Math.max((high - low) / 2, LEAST_HEIGHT_PER_WIDTH * Math.max(halfWidth, halfDepth));
  const centre: Vec3 = [along(0, address.x, PATCH_CELLS), (low + high) / 2, along(2, address.z, PATCH_CELLS)];

  const positions = new Float32Array(3 * SIDE_VERTICES ** 2);
  const normals = new Float32Array(positions.length);
  const edges = new Float32Array(4 * SIDE_VERTICES ** 2).fill(1);
  for (let row = 0, vertex = 0; row < SIDE_VERTICES; row++) {
    for (let column = 0; column < SIDE_VERTICES; column++, vertex++) {
      const at = 2 * (row * TILE_SAMPLES + column);
      const [u, v] = [column / PATCH_CELLS, row / PATCH_CELLS];
      positions[3 * vertex] = (2 * u - 1) * halfWidth;
      positions[3 * vertex + 1] = heights[at] - centre[1];
      positions[3 * vertex + 2] = (2 * v - 1) * halfDepth;
      const isDry = heights[at] > seaLevel;
      normals[3 * vertex] = isDry ? -halves[2 * at * SAMPLE_WORDS] : 0;
      normals[3 * vertex + 1] = 1;
      normals[3 * vertex + 2] = isDry ? -halves[2 * at * SAMPLE_WORDS + 1] : 0;
      if (address.x === 0) edges[4 * vertex] = u;
      if (address.x === across - 1) edges[4 * vertex + 1] = 1 - u;
      if (address.z === 0) edges[4 * vertex + 2] = v;
      if (address.z === across - 1) edges[4 * vertex + 3] = 1 - v;
    }
  }
  const { indices, error } = triangulate();
  const triangleFaces = new Uint16Array(indices.length / 3);
  return {
    surface: { positions, normals, edges, indices, triangleFaces, faces: [{ name: 'ground' }] },
    tile,
    centre,
    halfSize: [halfWidth, halfHeight, halfDepth],
    error,
    isFlooded: high <= seaLevel,
    heights: [low, high],
  };
}

const withinHalfFloat = (slope: number): number => clamp(slope, -STEEPEST_HALF_FLOAT, STEEPEST_HALF_FLOAT);

/** Splits each cell along the diagonal that passes nearer its middle, so that crests stay unbroken. */
function triangulate(): { indices: Uint32Array; error: number } {
  const indices = new Uint32Array(6 * PATCH_CELLS ** 2);
  const sag = (middle: number, step: number): number =>
    Math.abs(heights[middle] - (heights[middle - step] + heights[middle + step]) / 2);
  let error = 0;
  for (let row = 0, at = 0; row < PATCH_CELLS; row++) {
    for (let column = 0; column < PATCH_CELLS; column++, at += 6) {
      const middle = (2 * row + 1) * TILE_SAMPLES + 2 * column + 1;
      const [falling, rising] = [sag(middle, TILE_SAMPLES + 1), sag(middle, TILE_SAMPLES - 1)];
      const sides = Math.max(sag(middle - TILE_SAMPLES, 1), sag(middle - 1, TILE_SAMPLES));
      error = Math.max(error, Math.min(falling, rising), sides);
      const a = row * SIDE_VERTICES + column;
      const [b, c, d] = [a + 1, a + SIDE_VERTICES, a + SIDE_VERTICES + 1];
      indices.set(falling <= rising ? [a, c, d, a, d, b] : [a, c, b, b, c, d], at);
    }
  }
  return { indices, error };
}
