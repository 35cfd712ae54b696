import { isCarvable } from '../../../shared/level/edits/cuts.ts';
import type { Bounds } from '../../../shared/math/bounds.ts';
import { itemsTouching } from '../../../shared/math/tree-queries.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { openLevel } from '../../editor/open-level.ts';
import { scope } from '../../editor/scope-state.ts';

/** To cut a part of a prefab cuts every placement, so that takes entering it first. */
export const isCuttable = (solid: Solid): boolean =>
  isCarvable(solid) && !solid.locked && solid.role !== 'trigger' && solid.owner === scope().owner;

/** Those that are shown, in the order of the file. */
export function cuttableIn({ min, max }: Bounds): Solid[] {
  const { world, document } = openLevel();
  return itemsTouching(world.tree, Float32Array.of(...min, ...max), 0, 0)
    .sort((a, b) => a - b)
    .map((slot) => document.at(slot)!)
    .filter(isCuttable);
}
