import { PATCH_CELLS } from '../terrain/floor-search.ts';

/** A patch's baked tile has a sample at every vertex and halfway between: where its children have their vertices. */
export const TILE_SAMPLES = 2 * PATCH_CELLS + 1;
/** The gradient as two half floats, then the height as a float, not clamped to the sea. */
export const SAMPLE_WORDS = 2;
/** The lowest bits of that height say how far pads level the ground there, so that roads and yards show. */
export const LEVELLED_MASK = 63;

/** At level L a terrain is 2ᴸ patches a side, counted from its least corner. */
export interface PatchAddress {
  readonly level: number;
  readonly x: number;
  readonly z: number;
}

export const ROOT_ADDRESS: PatchAddress = { level: 0, x: 0, z: 0 };

/** The steps to a patch's neighbours. In a set of sides, each has the bit of its place here. */
export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/**
 * A patch beside a coarser one folds every second vertex of that side onto the vertex before it, and
 * then has the very edge that its neighbour has. Such a vertex holds the bit of its side, and the height
 * that it folds to, in the two words that only hats use otherwise.
 */
export const FOLDED_HEIGHT_WORD = 6;
export const FOLDING_SIDE_WORD = 7;
/** The sides that run along Z. */
export const SIDES_ALONG_Z = 0b0011;

export const childAddresses = ({ level, x, z }: PatchAddress): PatchAddress[] =>
  [0, 1, 2, 3].map((child) => ({ level: level + 1, x: 2 * x + (child & 1), z: 2 * z + (child >> 1) }));

/** Level by level, so that the children of the one at `index` begin at `4 * index + 1`. */
export function addressesDownTo(level: number): PatchAddress[] {
  const addresses = [ROOT_ADDRESS];
  for (const address of addresses) if (address.level < level) addresses.push(...childAddresses(address));
  return addresses;
}
