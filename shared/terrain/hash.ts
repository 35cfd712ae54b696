export const HASH_FACTORS = [0x27d4eb2d, 0x165667b1, 0x2c1b3c6d, 0x7feb352d, 0x346ca68b] as const;
const [BY_COLUMN, BY_ROW, BY_SEED, FIRST_MIX, SECOND_MIX] = HASH_FACTORS;

/** 24 bits from three whole numbers: as many as a shader's float holds exactly. */
export function hash(column: number, row: number, seed: number): number {
  let bits = (Math.imul(column, BY_COLUMN) + Math.imul(row, BY_ROW)) ^ Math.imul(seed, BY_SEED);
  bits = Math.imul(bits ^ (bits >>> 16), FIRST_MIX);
  bits = Math.imul(bits ^ (bits >>> 15), SECOND_MIX);
  return (bits ^ (bits >>> 16)) >>> 8;
}

/** A run of numbers from 0 up to 1, the same for the same seed and stream. */
export function randomRun(seed: number, stream: number): () => number {
  let drawn = 0;
  return () => hash(drawn++, stream, seed + 1) / 2 ** 24;
}

/** A seed for a kernel, small enough that a float holds it with room to spare. */
export const seedFrom = (random: () => number): number => Math.floor(random() * 2 ** 20);
