import { BoundsTree, RECORD_FLOATS, ROOT } from '../math/bounds-tree.ts';
import type { Ray } from '../math/ray.ts';
import { itemsTouching } from '../math/tree-queries.ts';
import type { Vec3 } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import type { World } from '../residency/world.ts';
import { hasSurface } from '../solids/kinds.ts';
import { blocks } from '../solids/solid.ts';
import { runNow } from '../work/steps.ts';

/** Finds solids by place, hidden ones too: hiding is the designer's convenience, and takes no floor away. */
export class SolidIndex {
  readonly world: World;
  /** How many solids block the player though they are hidden, or left out by isolation. */
  readonly hiddenCount: number;
  /** The bottom of the level. */
  readonly lowest: number;
  readonly #trees: readonly BoundsTree[];

  constructor(world: World) {
    const { document } = world;
    const slots: number[] = [];
    if (world.tree.counts[ROOT] < document.size) {
      for (let slot = 0; slot < document.slotCount; slot++) {
        const record = document.at(slot);
        if (record && hasSurface(record) && !world.shows(slot)) slots.push(slot);
      }
    }
    const hidden = new BoundsTree();
    if (slots.length > 0) {
      hidden.reserveItems(document.slotCount);
      hidden.items.set(world.tree.items.subarray(0, document.slotCount * RECORD_FLOATS));
      runNow(hidden.build(Int32Array.from(slots)));
    }
    this.world = world;
    this.hiddenCount = slots.filter((slot) => blocks(document.at(slot)!)).length;
    this.#trees = [world.tree, hidden].filter(({ counts }) => counts[ROOT] > 0);
    this.lowest = Math.min(...this.#trees.map(({ nodes }) => nodes[ROOT * RECORD_FLOATS + 1]));
  }

  slotsNear(point: Vec3, metres: number): number[] {
    const box = Float32Array.of(...point, ...point);
    return this.#trees.flatMap((tree) => itemsTouching(tree, box, 0, metres));
  }

  isBlocked(ray: Ray): boolean {
    return this.#trees.some((tree) => pick(this.world, ray, blocks, tree));
  }
}
