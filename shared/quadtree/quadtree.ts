import type { ResidentShape } from '../residency/resident-shape.ts';
import type { Terrain } from '../solids/terrain.ts';
import type { DetailFloor } from '../terrain/floor.ts';
import { overlap } from '../terrain/pad-limits.ts';
import type { BuiltPatch } from './build-terrain-patch.ts';
import type { PatchAddress } from './patch-grid.ts';

export interface TerrainPatch extends Omit<BuiltPatch, 'shape' | 'tile'> {
  readonly tree: Quadtree;
  readonly slot: number;
  readonly resident: ResidentShape;
  /** The same triangles as parents, which stand in for the meshlets of its children. */
  readonly asParent: ResidentShape;
  readonly tileVertex: number;
  readonly tileWords: number;
  children: readonly TerrainPatch[] | undefined;
  childState: 'none' | 'building' | 'failed';
  /** The views that want its children. They are released with the last. */
  holders: number;
  isReleased: boolean;
}

/** A terrain of the level, and what is built of it. */
export interface ResidentTerrain {
  readonly slot: number;
  /** The latest record, which says where it stands. */
  solid: Terrain;
  look: number;
  shown: Quadtree | undefined;
  /** Being built for another formula. It takes the place of `shown` whole. */
  next: Quadtree | undefined;
  /** These two are of the latest formula that was built in full: its deepest level, and the error of its root. */
  floor: number;
  rootError: number;
  /** Why the latest build failed. */
  failure: string | undefined;
}

/** The resident patches of one formula. */
export interface Quadtree {
  readonly terrain: ResidentTerrain;
  /** The record that it is built from. */
  readonly solid: Terrain;
  /** From `floorKeyOf`: records with the same key have the same patches. */
  readonly key: string;
  /** Aborted when it is dropped, so that no late patch arrives. */
  readonly dropping: AbortController;
  /** If playback built it: all its patches down to `floor`, which stay whatever the views want. */
  readonly pinned: readonly BuiltPatch[] | undefined;
  /** The deepest level. */
  floor: number;
  measured: DetailFloor | undefined;
  /** The lowest and the highest of the root. */
  heights: readonly [number, number];
  /** The formula, packed for the shaders, in the vertex pool. */
  readonly terms: { readonly firstVertex: number; readonly words: number; readonly count: number };
  root: TerrainPatch | undefined;
}

/** The deepest level at a patch. A pad holds the floor up over its own rim, and nowhere else. */
export function floorAt({ tree: { floor, measured }, centre, halfSize }: TerrainPatch): number {
  if (!measured) return floor;
  const [minX, maxX] = [centre[0] - halfSize[0], centre[0] + halfSize[0]];
  const [minZ, maxZ] = [centre[2] - halfSize[2], centre[2] + halfSize[2]];
  const pads = measured.padFloors.filter((pad) => overlap(pad, { minX, minZ, maxX, maxZ }));
  return Math.max(measured.landFloor, ...pads.map((pad) => pad.floor));
}

/** Parents come before their children. */
export const patchesUnder = (patch: TerrainPatch | undefined): TerrainPatch[] =>
  patch ? [patch, ...(patch.children ?? []).flatMap(patchesUnder)] : [];

/** The finest resident patches, whose clusters are the terrain's meshlets. */
export const leavesUnder = (patch: TerrainPatch | undefined): TerrainPatch[] =>
  patchesUnder(patch).filter(({ children }) => !children);

export const meshletsUnder = (patch: TerrainPatch | undefined): number =>
  patch?.children?.reduce((sum, child) => sum + meshletsUnder(child), 0) ??
  patch?.resident.shape.meshletCount ??
  0;

/** Nothing, if the address is off the terrain or its patch is not resident. */
export function patchAt({ root }: Quadtree, { level, x, z }: PatchAddress): TerrainPatch | undefined {
  if (Math.min(x, z) < 0 || Math.max(x, z) >= 2 ** level) return undefined;
  let patch = root;
  for (let bit = level - 1; bit >= 0; bit--)
    patch = patch?.children?.[((x >> bit) & 1) + 2 * ((z >> bit) & 1)];
  return patch;
}
