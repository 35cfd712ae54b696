import { Heap } from '../math/heap.ts';
import { SIDES } from './patch-grid.ts';
import { floorAt, patchAt, type Quadtree, type TerrainPatch } from './quadtree.ts';

/** One view's cut through some quadtrees. */
export interface Refinement {
  /** The patches whose children are drawn in their place. */
  readonly split: ReadonlySet<TerrainPatch>;
  /** Those, and the ones that will be split once their children and their neighbours' are there. */
  readonly held: ReadonlySet<TerrainPatch>;
  /** The held patches that lack children, neediest first. */
  readonly wanted: readonly TerrainPatch[];
  /** The greatest need that is not met for lack of them. */
  readonly unmetNeed: number;
}

/** For each side of a patch, the parent of the neighbour that is as fine as it, if the terrain goes on there. */
const parentsBeside = ({ tree, address: { level, x, z } }: TerrainPatch): (TerrainPatch | undefined)[] =>
  SIDES.map(([dx, dz]) =>
    level === 0 ? undefined : patchAt(tree, { level: level - 1, x: (x + dx) >> 1, z: (z + dz) >> 1 }),
  );

/**
 * Splits patches whose need is over 1, neediest first, until about `mostHeld` are held. A patch is split
 * only after the parents of its neighbours, so no two patches that meet are more than a level apart.
 */
export function refine(
  trees: readonly Quadtree[],
  needOf: (patch: TerrainPatch) => number,
  mostHeld: number,
): Refinement {
  const split = new Set<TerrainPatch>();
  const held = new Set<TerrainPatch>();
  const wanted: TerrainPatch[] = [];
  const waiting = new Heap<readonly [TerrainPatch, number]>((a, b) => b[1] - a[1]);
  let unmetNeed = 0;

  function consider(patch: TerrainPatch): void {
    const need = patch.address.level < floorAt(patch) ? needOf(patch) : 0;
    if (need > 1) waiting.push([patch, need]);
  }

  function trySplit(patch: TerrainPatch, need: number): boolean {
    if (held.has(patch)) return split.has(patch);
    held.add(patch);
    if (!patch.children && patch.childState !== 'failed') {
      wanted.push(patch);
      unmetNeed = Math.max(unmetNeed, need);
    }
    const blocked = parentsBeside(patch).filter((parent) => parent && !trySplit(parent, need));
    if (!patch.children || blocked.length > 0) return false;
    split.add(patch);
    patch.children.forEach(consider);
    return true;
  }

  for (const { root } of trees) if (root) consider(root);
  for (let next = waiting.pop(); next && held.size < mostHeld; next = waiting.pop()) trySplit(...next);
  return { split, held, wanted, unmetNeed };
}

/** The set of a drawn patch's sides that meet a coarser patch. */
export const coarserSidesOf = (patch: TerrainPatch, { split }: Refinement): number =>
  parentsBeside(patch).reduce(
    (sides, parent, side) => sides | (parent && !split.has(parent) ? 1 << side : 0),
    0,
  );
