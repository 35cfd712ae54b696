import type { Shape } from '../geometry/shape.ts';
import { findKind } from '../solids/kinds.ts';
import type { SizedSolid } from '../solids/solid.ts';
import type { DetailCandidate } from './candidate.ts';
import { facetsOf } from './facet.ts';
import { blocksOf, halvesOf, isOneTile, type TileBlock } from './tile-block.ts';

/** Past this many facets, counted once for each block, the trees are dropped and grow again as needed. */
const MOST_HELD_FACETS = 60_000;

export interface TileNode extends TileBlock {
  readonly meshletKey: string;
  /** For a single tile, what its patch is known by: the same wherever the solid is and however it is turned. */
  readonly patchKey: string | undefined;
  children: readonly TileNode[] | undefined;
}

/** Remembers the blocks of tiles that recent views looked into, as one tree for each meshlet and size. */
export class TileTrees {
  readonly #shapeNumbers = new WeakMap<Shape, number>();
  readonly #roots = new Map<string, readonly TileNode[]>();
  #shapeCount = 0;
  #heldFacets = 0;

  /** One node, or none for a meshlet without area. */
  rootsOf({ owner: { solid, shape, box }, cluster }: DetailCandidate): readonly TileNode[] {
    const [x, y, z] = box.halfSize;
    const meshletKey = `${this.#numberOf(shape)} ${x} ${y} ${z} ${cluster}`;
    let roots = this.#roots.get(meshletKey);
    if (!roots) {
      const unrolling = findKind(solid.kind)?.unroll?.(solid as SizedSolid);
      roots = this.#hold(blocksOf(facetsOf(shape, cluster, box.halfSize, unrolling)), meshletKey);
      this.#roots.set(meshletKey, roots);
    }
    return roots;
  }

  childrenOf(node: TileNode): readonly TileNode[] {
    return (node.children ??= this.#hold(halvesOf(node), node.meshletKey));
  }

  trim(): void {
    if (this.#heldFacets > MOST_HELD_FACETS) this.clear();
  }

  clear(): void {
    this.#roots.clear();
    this.#heldFacets = 0;
  }

  #hold(blocks: readonly TileBlock[], meshletKey: string): TileNode[] {
    this.#heldFacets += blocks.reduce((sum, block) => sum + block.facets.length, 1);
    return blocks.map((block) => ({
      ...block,
      meshletKey,
      patchKey: isOneTile(block) ? `${meshletKey} ${block.rectangle.min.join(' ')}` : undefined,
      children: undefined,
    }));
  }

  #numberOf(shape: Shape): number {
    const number = this.#shapeNumbers.get(shape) ?? this.#shapeCount++;
    this.#shapeNumbers.set(shape, number);
    return number;
  }
}
