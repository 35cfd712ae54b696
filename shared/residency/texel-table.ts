export const TEXEL_WORDS = 4;
/** Tables are textures of this many texels a row. */
export const ROW_TEXEL_BITS = 12;
export const ROW_WORDS = TEXEL_WORDS << ROW_TEXEL_BITS;

/** A growing array of words that the GPU mirrors as a texture. It notes what the mirror has yet to copy. */
export class TexelTable {
  words = new Uint32Array(ROW_WORDS);
  floats = new Float32Array(this.words.buffer);
  /** For each row, the first changed word and the one after the last. Equal when nothing changed. */
  #changes = new Uint32Array(2);
  #changedRows: number[] = [];

  /** Makes room for this many words, which may replace `words` and `floats`. */
  reserve(length: number): void {
    if (length > this.words.length) this.#resize(Math.max(length + (length >> 4), this.words.length * 1.5));
  }

  /** Gives memory back if far more is held than this many words need. */
  trim(length: number): void {
    if (this.words.length > 4 * Math.max(length, 8 * ROW_WORDS)) this.#resize(2 * length);
  }

  #resize(length: number): void {
    const rows = Math.max(1, Math.ceil(length / ROW_WORDS));
    const words = new Uint32Array(rows * ROW_WORDS);
    words.set(this.words.subarray(0, words.length));
    this.words = words;
    this.floats = new Float32Array(words.buffer);
    // A mirror may keep what it has of the old array, so changes that it has yet to take are kept too.
    const changes = new Uint32Array(2 * rows);
    changes.set(this.#changes.subarray(0, changes.length));
    this.#changes = changes;
    this.#changedRows = this.#changedRows.filter((row) => row < rows);
  }

  touch(start: number, end: number): void {
    const changes = this.#changes;
    for (let row = Math.floor(start / ROW_WORDS); row * ROW_WORDS < end; row++) {
      const from = Math.max(start, row * ROW_WORDS);
      const to = Math.min(end, (row + 1) * ROW_WORDS);
      const untouched = changes[2 * row] === changes[2 * row + 1];
      if (untouched) this.#changedRows.push(row);
      if (untouched || from < changes[2 * row]) changes[2 * row] = from;
      if (untouched || to > changes[2 * row + 1]) changes[2 * row + 1] = to;
    }
  }

  /** Visits the words changed since the last call, in ranges that each lie within a row. */
  takeChanges(visit: (start: number, length: number) => void): void {
    const changes = this.#changes;
    for (const row of this.#changedRows.splice(0)) {
      if (changes[2 * row + 1] > changes[2 * row])
        visit(changes[2 * row], changes[2 * row + 1] - changes[2 * row]);
      changes.fill(0, 2 * row, 2 * row + 2);
    }
  }
}
