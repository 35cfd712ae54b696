import { DEFAULT_MATERIAL } from '../level/materials.ts';
import type { OrientedBox } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add } from '../math/vector.ts';
import { NO_DETAIL_LOOK, PLACEMENT_WORDS, Placements } from '../residency/placements.ts';
import { makeResident, type ResidentShape } from '../residency/resident-shape.ts';
import type { VertexPool } from '../residency/vertex-pool.ts';
import { isSeen } from '../solids/solid.ts';
import { COVERS, type Cover, type Terrain } from '../solids/terrain.ts';
import type { BuiltPatch } from './build-terrain-patch.ts';
import type { Quadtree, TerrainPatch } from './quadtree.ts';

/** A patch has two rows of placements: its box as any solid has, and then these for the shaders. */
export const PATCH_FLOATS = ['centreX', 'centreY', 'centreZ', 'seaLevel', 'lowest', 'highest'] as const;
/** They follow the floats. `tile` and `terms` are vertices of the pool, and `cover` is a place in `COVERS`. */
export const PATCH_INTEGERS = ['level', 'tile', 'terms', 'termCount', 'cover'] as const;
const NO_SEA = -1e30;

/** Painting the ground or the sea paints the whole terrain. */
export const materialOfTerrain = ({ faces = {}, material }: Terrain): string =>
  Object.values(faces)[0]?.material ?? material;

/** Paint goes over any cover, and so does the colour of a trigger or a collider. */
const coverOf = (solid: Terrain): Cover =>
  materialOfTerrain(solid) === DEFAULT_MATERIAL && isSeen(solid) ? solid.cover : 'material';

/** The resident patches of all terrains. To the view pass and the shaders it is what a world is for solids. */
export class PatchTable {
  readonly placements = new Placements();
  readonly buried = { faces: new Uint8Array(0) };
  readonly #pool: VertexPool;
  readonly #patches: (TerrainPatch | undefined)[] = [];
  readonly #freeSlots: number[] = [];
  #shapeBytes = 0;

  constructor(pool: VertexPool) {
    this.#pool = pool;
  }

  get bytes(): number {
    return this.#shapeBytes + (this.#patches.length > 0 ? this.placements.bytes : 0);
  }

  get count(): number {
    return this.#patches.length - this.#freeSlots.length;
  }

  at(slot: number): TerrainPatch {
    return this.#patches[slot / 2]!;
  }

  shapeAt(slot: number): ResidentShape {
    const patch = this.at(slot);
    return patch.children ? patch.asParent : patch.resident;
  }

  faceLookAt(): undefined {
    return undefined;
  }

  placedAt(slot: number): { solid: Terrain; box: OrientedBox } {
    const { tree, centre, halfSize } = this.at(slot);
    const { solid } = tree.terrain;
    const basis = basisFromRotation(solid.rotation);
    return { solid, box: { centre: add(solid.position, rotate(basis, centre)), basis, halfSize } };
  }

  add(tree: Quadtree, { shape, tile, ...built }: BuiltPatch): TerrainPatch {
    const slot = this.#freeSlots.pop() ?? 2 * this.#patches.length;
    // A fold turns triangles, so they are not tested against the eye one by one.
    const resident = makeResident(shape, this.#pool.add(shape.vertices), undefined, 0);
    const patch: TerrainPatch = {
      ...built,
      tree,
      slot,
      resident,
      asParent: { ...resident, shape: { ...shape, meshletCount: 0 } },
      tileVertex: this.#pool.add(tile),
      tileWords: tile.length,
      children: undefined,
      childState: 'none',
      holders: 0,
      isReleased: false,
    };
    this.#patches[slot / 2] = patch;
    this.#shapeBytes += resident.bytes;
    this.placements.reserve(slot + 2);
    return patch;
  }

  /** Brings a patch's rows up to date with where its terrain stands and how it looks. */
  place(patch: TerrainPatch): void {
    const { slot, tree, address, centre, tileVertex, isFlooded } = patch;
    const { terrain } = tree;
    const { level, x, z } = address;
    const look = terrain.look | (isFlooded ? NO_DETAIL_LOOK : 0);
    this.placements.write(slot, `${terrain.solid.id} ${level} ${x} ${z}`, this.placedAt(slot).box, look);
    const [centreX, centreY, centreZ] = centre;
    const [lowest, highest] = tree.heights;
    const facts = {
      centreX,
      centreY,
      centreZ,
      lowest,
      highest,
      level,
      seaLevel: tree.solid.seaLevel ?? NO_SEA,
      tile: tileVertex,
      terms: tree.terms.firstVertex,
      termCount: tree.terms.count,
      cover: COVERS.indexOf(coverOf(terrain.solid)),
    };
    const { table } = this.placements;
    const at = (slot + 1) * PLACEMENT_WORDS;
    PATCH_FLOATS.forEach((name, index) => (table.floats[at + index] = facts[name]));
    PATCH_INTEGERS.forEach((name, index) => (table.words[at + PATCH_FLOATS.length + index] = facts[name]));
    table.touch(at, at + PLACEMENT_WORDS);
  }

  remove(patch: TerrainPatch): void {
    const { slot, resident } = patch;
    patch.isReleased = true;
    this.#pool.remove(patch.tileVertex, patch.tileWords);
    this.#pool.remove(resident.firstVertex, resident.shape.vertices.length);
    this.#shapeBytes -= resident.bytes;
    this.#patches[slot / 2] = undefined;
    this.#freeSlots.push(slot);
  }
}
