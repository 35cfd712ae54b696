import { VERTEX_WORDS } from '../geometry/vertex.ts';
import { TexelTable } from './texel-table.ts';

interface Gap {
  start: number;
  end: number;
}

/** The vertices of every resident shape and patch, in one table. */
export class VertexPool {
  readonly table = new TexelTable();
  /** Free runs of words before `#end`, in order and never adjacent. */
  readonly #gaps: Gap[] = [];
  #end = 0;

  /** Copies packed vertices in, and returns the index of the first. */
  add(words: Uint32Array): number {
    const start = this.#take(words.length);
    this.table.words.set(words, start);
    this.table.touch(start, start + words.length);
    return start / VERTEX_WORDS;
  }

  /** Frees what `add` took for this many words. */
  remove(firstVertex: number, wordCount: number): void {
    if (wordCount === 0) return;
    const gaps = this.#gaps;
    const freed = { start: firstVertex * VERTEX_WORDS, end: firstVertex * VERTEX_WORDS + wordCount };
    let at = gaps.findLastIndex((gap) => gap.start < freed.start) + 1;
    if (gaps[at]?.start === freed.end) freed.end = gaps.splice(at, 1)[0].end;
    if (gaps[at - 1]?.end === freed.start) freed.start = gaps.splice(--at, 1)[0].start;
    if (freed.end < this.#end) {
      gaps.splice(at, 0, freed);
      return;
    }
    this.#end = freed.start;
    this.table.trim(this.#end);
  }

  #take(length: number): number {
    const at = this.#gaps.findIndex((gap) => gap.end - gap.start >= length);
    if (at < 0) {
      this.table.reserve(this.#end + length);
      this.#end += length;
      return this.#end - length;
    }
    const gap = this.#gaps[at];
    gap.start += length;
    if (gap.start === gap.end) this.#gaps.splice(at, 1);
    return gap.start - length;
  }
}
