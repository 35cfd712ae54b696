import { ITEM_TAG, LEAF_ITEMS, RECORD_FLOATS, ROOT } from '../math/bounds-tree.ts';
import { itemsTouching, touches, type TreeTables } from '../math/tree-queries.ts';
import { CENTRE_REMAINDER_WORD, HIDES_BY_BOX, PLACEMENT_WORDS } from './placements.ts';

/** Sizes typed to the millimetre leave seams this wide between solids that were meant to meet. */
export const SEAM_METRES = 0.002;
/** A face is buried if, moved outward by this much, it lies inside another box. */
const DEPTH_METRES = 0.01;
/** Bounds the work in a heap of solids that all overlap. Missing a buried face costs only speed. */
const MOST_NEIGHBOURS = 1024;

/** A set of a box's faces has one bit for each. */
export const faceBit = (axis: number, isPositive: boolean): number => 1 << (2 * axis + Number(isPositive));
export const ALL_FACES = 0b111111;

export interface BuriedFacesOrder {
  readonly tree: TreeTables;
  readonly placements: Float32Array;
  readonly slotCount: number;
}

/** The solid's half axes and centre, as distances along each axis of the other. */
const along = new Float64Array(4 * 3);
const room = new Float64Array(3);

/** For each slot, the faces of its box that lie against or inside another opaque box. */
export function findBuriedFaces({ tree, placements, slotCount }: BuriedFacesOrder): Uint8Array {
  const { nodes, items, links, counts } = tree;
  const buried = new Uint8Array(slotCount);
  const isOpaqueBox = (slot: number): boolean => items[slot * RECORD_FLOATS + ITEM_TAG] === HIDES_BY_BOX;
  const pending = [ROOT];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const first = node * LEAF_ITEMS;
    if (counts[node] > LEAF_ITEMS) {
      pending.push(links[first], links[first + 1]);
      continue;
    }
    const near = itemsTouching(tree, nodes, node, SEAM_METRES, MOST_NEIGHBOURS).filter(isOpaqueBox);
    for (const slot of links.subarray(first, first + counts[node]).filter(isOpaqueBox)) {
      for (const other of near) {
        if (other !== slot && touches(items, slot, items, other, SEAM_METRES)) {
          buried[slot] |= facesInside(placements, slot * PLACEMENT_WORDS, other * PLACEMENT_WORDS);
        }
      }
    }
  }
  return buried;
}

function facesInside(rows: Float32Array, own: number, other: number): number {
  const dot = (a: number, b: number): number =>
    rows[a] * rows[b] + rows[a + 1] * rows[b + 1] + rows[a + 2] * rows[b + 2];
  for (let axis = 0; axis < 3; axis++) {
    const direction = other + 4 * axis;
    const half = Math.sqrt(dot(direction, direction));
    let offset = 0;
    for (let row = 0; row < 3; row++) {
      const remainder = rows[own + CENTRE_REMAINDER_WORD + row] - rows[other + CENTRE_REMAINDER_WORD + row];
      offset += (rows[own + 4 * row + 3] - rows[other + 4 * row + 3] + remainder) * rows[direction + row];
      along[4 * axis + row] = dot(own + 4 * row, direction) / half;
    }
    along[4 * axis + 3] = offset / half;
    room[axis] = half + SEAM_METRES;
  }

  let faces = 0;
  for (let face = 0; face < 6; face++) {
    const normal = face >> 1;
    const isPositive = (face & 1) === 1;
    const outward =
      (isPositive ? 1 : -1) * (1 + DEPTH_METRES / Math.sqrt(dot(own + 4 * normal, own + 4 * normal)));
    let isInside = true;
    for (let axis = 0; axis < 3 && isInside; axis++) {
      const at = 4 * axis;
      const reach = Math.abs(along[at + ((normal + 1) % 3)]) + Math.abs(along[at + ((normal + 2) % 3)]);
      isInside = Math.abs(along[at + 3] + outward * along[at + normal]) + reach <= room[axis];
    }
    if (isInside) faces |= faceBit(normal, isPositive);
  }
  return faces;
}
