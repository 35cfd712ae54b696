import { THINNEST_HALF_SIZE } from '../geometry/shape.ts';
import { ITEM_TAG, PROMINENCE, RECORD_FLOATS } from '../math/bounds-tree.ts';
import type { OrientedBox } from '../math/bounds.ts';
import { grown } from '../math/grow.ts';
import { hashOf } from '../math/hash.ts';
import { fillsBox, hasSlabs } from '../solids/kinds.ts';
import { isSeen, type Role, type Solid } from '../solids/solid.ts';
import { TexelTable } from './texel-table.ts';

/**
 * A solid's row in the GPU table, four texels long. Texels 0 to 2 hold a half axis of its box and one
 * coordinate of its centre. Texel 3 holds what rounding to 32 bits took from the centre, so that a
 * solid far from the origin does not jitter, and then the marks.
 */
export const PLACEMENT_WORDS = 16;
export const CENTRE_REMAINDER_WORD = 12;
/** Bit 0 is set for a selected solid. The other bits are a hash of its id, which seeds stable colours. */
export const MARKS_WORD = 15;
export const SELECTED_MARK = 1;

/** A look is an sRGB colour in the low 24 bits, and these flags. */
export const COLOUR_MASK = 0xffffff;
export const THIN_LOOK = 1 << 24;
export const NO_DETAIL_LOOK = 1 << 25;
/** The player never sees it, so the editor draws it as a veil that hides nothing. */
export const VEIL_LOOK = 1 << 26;
/** Some of its faces have a material of their own. */
export const PAINTED_LOOK = 1 << 27;

export const VEIL_LOOKS: Partial<Record<Role, number>> = {
  trigger: 0xffa62b | VEIL_LOOK | NO_DETAIL_LOOK,
  collider: 0xd264f0 | VEIL_LOOK | NO_DETAIL_LOOK,
};

/** What of a solid may hide others. It is the tag of the solid's item in the tree. */
const HIDES_NOTHING = 0;
const HIDES_BY_SLABS = 1;
export const HIDES_BY_BOX = 2;
type Opacity = typeof HIDES_NOTHING | typeof HIDES_BY_SLABS | typeof HIDES_BY_BOX;

export function opacityOf(solid: Solid): Opacity {
  if (!isSeen(solid)) return HIDES_NOTHING;
  if (fillsBox(solid)) return HIDES_BY_BOX;
  return hasSlabs(solid) ? HIDES_BY_SLABS : HIDES_NOTHING;
}

const THIN_SHEET_METRES = 0.01;
/** More than 32-bit rounding can take from a coordinate, as a fraction of it. */
const ROUNDING = 2 ** -22;

/** Where each solid stands and how it looks, by slot. Moving a solid rewrites its row and nothing else. */
export class Placements {
  readonly table = new TexelTable();
  looks = new Uint32Array(0);

  get bytes(): number {
    return this.table.words.byteLength + this.looks.byteLength;
  }

  reserve(slotCount: number): void {
    this.table.reserve(slotCount * PLACEMENT_WORDS);
    this.looks = grown(this.looks, slotCount);
  }

  write(slot: number, id: string, { centre, basis, halfSize }: OrientedBox, look: number): void {
    const { floats, words } = this.table;
    const at = slot * PLACEMENT_WORDS;
    for (let axis = 0; axis < 3; axis++) {
      const half = Math.max(halfSize[axis], THINNEST_HALF_SIZE);
      const direction = basis[axis];
      floats[at + 4 * axis] = direction[0] * half;
      floats[at + 4 * axis + 1] = direction[1] * half;
      floats[at + 4 * axis + 2] = direction[2] * half;
      floats[at + 4 * axis + 3] = centre[axis];
      floats[at + CENTRE_REMAINDER_WORD + axis] = centre[axis] - Math.fround(centre[axis]);
    }
    words[at + MARKS_WORD] = (hashOf(id) << 1) | (words[at + MARKS_WORD] & SELECTED_MARK);
    const isThin = 2 * Math.min(halfSize[0], halfSize[1], halfSize[2]) < THIN_SHEET_METRES;
    this.looks[slot] = isThin ? look | THIN_LOOK : look;
    this.table.touch(at, at + PLACEMENT_WORDS);
  }

  isSelected(slot: number): boolean {
    return (this.table.words[slot * PLACEMENT_WORDS + MARKS_WORD] & SELECTED_MARK) !== 0;
  }

  setSelected(slot: number, selected: boolean): void {
    const at = slot * PLACEMENT_WORDS;
    const { words } = this.table;
    words[at + MARKS_WORD] = (words[at + MARKS_WORD] & ~SELECTED_MARK) | (selected ? SELECTED_MARK : 0);
    this.table.touch(at, at + PLACEMENT_WORDS);
  }

  /** Writes the slot's record for the bounds tree. Only a solid that can hide others has prominence. */
  writeTreeRecord(
    slot: number,
    records: Float32Array,
    halfSize: OrientedBox['halfSize'],
    opacity: Opacity,
  ): void {
    const { floats } = this.table;
    const at = slot * PLACEMENT_WORDS;
    const to = slot * RECORD_FLOATS;
    for (let axis = 0; axis < 3; axis++) {
      const centre = floats[at + 4 * axis + 3];
      const reach =
        Math.abs(floats[at + axis]) + Math.abs(floats[at + 4 + axis]) + Math.abs(floats[at + 8 + axis]);
      const padded = reach + (reach + Math.abs(centre)) * ROUNDING;
      records[to + axis] = centre - padded;
      records[to + 3 + axis] = centre + padded;
    }
    const widestFace = Math.max(
      halfSize[0] * halfSize[1],
      halfSize[1] * halfSize[2],
      halfSize[0] * halfSize[2],
    );
    records[to + PROMINENCE] = opacity === HIDES_NOTHING ? 0 : 2 * Math.sqrt(widestFace);
    records[to + ITEM_TAG] = opacity;
  }
}
