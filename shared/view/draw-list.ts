import { PAGE_BITS } from '../geometry/vertex.ts';
import { grown } from '../math/grow.ts';
import { GLOW_SHIFT } from '../residency/glows.ts';
import { TEXEL_WORDS, TexelTable } from '../residency/texel-table.ts';

/** A run of bits in one of an item's four words. */
export interface ItemField {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
}

/** An item draws triangles from one page of vertices, at one solid's placement. It is one texel. */
export const ITEM_FIELDS = {
  slot: { word: 0, shift: 0, bits: 24 },
  firstVertex: { word: 1, shift: 0, bits: 30 },
  colour: { word: 2, shift: 0, bits: 24 },
  /** A place in the world's glows. Where each cluster has an item of its own, `heat` has these bits. */
  glow: { word: 2, shift: GLOW_SHIFT, bits: 32 - GLOW_SHIFT },
  // The rest is filled in only when each cluster has an item of its own.
  reason: { word: 0, shift: 24, bits: 3 },
  level: { word: 0, shift: 27, bits: 5 },
  patchState: { word: 1, shift: 30, bits: 2 },
  heat: { word: 2, shift: 24, bits: 8 },
  cluster: { word: 3, shift: 0, bits: 20 },
  group: { word: 3, shift: 20, bits: 12 },
} as const satisfies Record<string, ItemField>;

/** In a list of terrain, an item's slot is that of a patch, and shares its bits. */
export const TERRAIN_ITEM_FIELDS = {
  patchSlot: { word: 0, shift: 0, bits: 20 },
  coarserSides: { word: 0, shift: 20, bits: 4 },
} as const satisfies Record<string, ItemField>;

const SMALLEST_INDICES = 1 << 16;

/** What one draw call draws. An index is an item's number, followed by a vertex's place in its page. */
export class DrawList {
  readonly items = new TexelTable();
  indices = new Uint32Array(SMALLEST_INDICES);
  itemCount = 0;
  indexCount = 0;
  /** Rises each time that the list is made anew. */
  revision = 0;

  get bytes(): number {
    return this.items.words.byteLength + this.indices.byteLength;
  }

  clear(): void {
    this.itemCount = 0;
    this.indexCount = 0;
  }

  /** The triangles added next belong to this item. */
  addItem(slot: number, firstVertex: number, colour: number): void {
    const at = this.itemCount++ * TEXEL_WORDS;
    if (at === this.items.words.length) this.items.reserve(at + TEXEL_WORDS);
    const { words } = this.items;
    words[at] = slot;
    words[at + 1] = firstVertex;
    words[at + 2] = colour;
    words[at + 3] = 0;
  }

  read(item: number, { word, shift, bits }: ItemField): number {
    return (this.items.words[item * TEXEL_WORDS + word] >>> shift) & ((1 << bits) - 1);
  }

  /** The field must still be zero. */
  write(item: number, { word, shift, bits }: ItemField, value: number): void {
    this.items.words[item * TEXEL_WORDS + word] |= (value & ((1 << bits) - 1)) << shift;
  }

  addIndices(source: Uint8Array, start: number, end: number): void {
    const indices = this.#withRoomFor(end - start);
    const item = (this.itemCount - 1) << PAGE_BITS;
    let to = this.indexCount;
    for (let at = start; at < end; at += 3, to += 3) {
      indices[to] = item | source[at];
      indices[to + 1] = item | source[at + 1];
      indices[to + 2] = item | source[at + 2];
    }
    this.indexCount = to;
  }

  /** Adds each triangle twice, once turned over. */
  addBothSides(source: Uint8Array, start: number, end: number): void {
    this.addIndices(source, start, end);
    this.addIndices(source, start, end);
    this.indices.subarray(this.indexCount - (end - start), this.indexCount).reverse();
  }

  /** Adds those of the triangles from `first` to `end` that are turned toward `eye`. */
  addFacing(source: Uint8Array, planes: Float32Array, first: number, end: number, eye: Float64Array): void {
    const indices = this.#withRoomFor(3 * (end - first));
    const item = (this.itemCount - 1) << PAGE_BITS;
    const x = eye[0];
    const y = eye[1];
    const z = eye[2];
    let to = this.indexCount;
    for (let triangle = first; triangle < end; triangle++) {
      const plane = 4 * triangle;
      // Writing first and advancing by a flag avoids a branch that no predictor could learn.
      indices[to] = item | source[3 * triangle];
      indices[to + 1] = item | source[3 * triangle + 1];
      indices[to + 2] = item | source[3 * triangle + 2];
      to += 3 * Number(planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z > planes[plane + 3]);
    }
    this.indexCount = to;
  }

  finish(): void {
    const room = Math.max(this.indexCount, SMALLEST_INDICES * 4);
    if (this.indices.length > 8 * room) this.indices = this.indices.slice(0, 2 * room);
    this.items.trim(this.itemCount * TEXEL_WORDS);
    this.items.touch(0, this.itemCount * TEXEL_WORDS);
    this.revision++;
  }

  #withRoomFor(count: number): Uint32Array {
    if (this.indexCount + count > this.indices.length)
      this.indices = grown(this.indices, this.indexCount + count);
    return this.indices;
  }
}
