import { piecesOf } from '../../carving/pieces-of.ts';
import { boundsOfBox } from '../../math/bounds.ts';
import { BoundsTree, RECORD_FLOATS } from '../../math/bounds-tree.ts';
import { heightAbove, planeThrough, type Plane } from '../../math/plane.ts';
import { basisFromRotation, rotate } from '../../math/rotation.ts';
import { itemsTouching } from '../../math/tree-queries.ts';
import { add, dot, scale, subtract, type Vec3 } from '../../math/vector.ts';
import { findKind, formBoxOf } from '../../solids/kinds.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Steps } from '../../work/steps.ts';

/** Faces this near each other touch. */
const TOUCH_METRES = 2e-4;
const SAME_WAY_COSINE = 0.99;
/** These bound the work. To miss a buried triangle costs only its bytes. */
const MOST_NEIGHBOURS = 1024;
const MOST_SIDES = 64;
const MOST_FRAGMENTS = 32;

export type Cover = readonly Plane[];

/** Finds, for each of some solids, the convex pieces of the others that may hide its faces. In world space. */
export function* coversAmong(solids: readonly Solid[]): Steps<(index: number) => Cover[]> {
  const tree = new BoundsTree();
  tree.reserveItems(solids.length);
  const opaque: number[] = [];
  solids.forEach((solid, index) => {
    const kind = findKind(solid.kind);
    if (!kind) return;
    const { min, max } = boundsOfBox(formBoxOf(solid));
    tree.items.set([...min, ...max], index * RECORD_FLOATS);
    // What a decoration covers may still be collided with.
    if (!kind.sheet && solid.role === 'solid' && !(Number(solid.sides) > MOST_SIDES)) opaque.push(index);
  });
  if (opaque.length === 0) return () => [];
  yield* tree.build(Int32Array.from(opaque));
  const covers = new Map<number, Cover[]>();
  return (index) => {
    if (!findKind(solids[index].kind)) return [];
    if (covers.size > 4 * MOST_NEIGHBOURS) covers.clear();
    return itemsTouching(tree, tree.items, index, TOUCH_METRES, MOST_NEIGHBOURS)
      .filter((other) => other !== index)
      .flatMap((other) => covers.get(other) ?? covers.set(other, coversOf(solids[other])).get(other)!);
  };
}

function coversOf(solid: Solid): Cover[] {
  if (solid.kind === 'sphere' && Number(solid.sides) ** 2 > 2 * MOST_SIDES) return [];
  const basis = basisFromRotation(solid.rotation);
  // Of a copy, as the pieces of a record are kept for as long as it lives.
  return piecesOf({ ...solid }).map((piece) =>
    piece.map((plane) => {
      const normal = rotate(basis, plane.normal);
      return { normal, offset: plane.offset + dot(normal, solid.position) };
    }),
  );
}

/** Whether the covers between them hide all of a triangle. */
export function isBuried(triangle: readonly Vec3[], covers: readonly Cover[]): boolean {
  const { normal } = planeThrough(triangle[0], triangle[1], triangle[2]);
  let showing = [triangle];
  for (const cover of covers) {
    if (misses(triangle, normal, cover)) continue;
    showing = showing.flatMap((polygon) => outside(polygon, normal, cover));
    if (showing.length === 0) return true;
    if (showing.length > MOST_FRAGMENTS) break;
  }
  return false;
}

/** A cover reaches a little past its sides, but a side that is flush with the triangle does not hide it. */
const reachOf = (side: Plane, normal: Vec3): number =>
  dot(side.normal, normal) > SAME_WAY_COSINE ? -TOUCH_METRES : TOUCH_METRES;

function misses(polygon: readonly Vec3[], normal: Vec3, cover: Cover): boolean {
  return cover.some((side) => {
    const reach = reachOf(side, normal);
    return polygon.every((corner) => heightAbove(side, corner) > reach);
  });
}

function outside(polygon: readonly Vec3[], normal: Vec3, cover: Cover): (readonly Vec3[])[] {
  if (misses(polygon, normal, cover)) return [polygon];
  const fragments: Vec3[][] = [];
  let rest = polygon;
  for (const side of cover) {
    const heights = rest.map((corner) => heightAbove(side, corner) - reachOf(side, normal));
    if (heights.every((height) => height <= 0)) continue;
    const [above, below]: Vec3[][] = [[], []];
    rest.forEach((corner, at, corners) => {
      const next = (at + 1) % corners.length;
      (heights[at] > 0 ? above : below).push(corner);
      if (heights[at] > 0 === heights[next] > 0) return;
      const share = heights[at] / (heights[at] - heights[next]);
      const crossing = add(corner, scale(subtract(corners[next], corner), share));
      above.push(crossing);
      below.push(crossing);
    });
    fragments.push(above);
    rest = below;
  }
  return fragments;
}
