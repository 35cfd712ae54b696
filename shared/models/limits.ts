/** Counted over all placed nodes and instances. */
export const MOST_MODEL_TRIANGLES = 10_000_000;
/** Packed vertices, parents' too, of a level's models together. They must fit one texture 16,384 rows high. */
export const MOST_RESIDENT_VERTICES = 20_000_000;
/** Numbers in all accessors together, once decompressed. */
export const MOST_MODEL_NUMBERS = 400_000_000;
/** A triangle names its face in 16 bits. */
export const MOST_MODEL_COLOURS = 65_536;
/** Raise it whenever the same file would give another surface. */
export const MODEL_READER_VERSION = 1;
