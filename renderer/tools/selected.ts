import { boxOfBounds, reachOf, type Bounds, type OrientedBox } from '../../shared/math/bounds.ts';
import { AXES } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { selection, type Selection } from '../editor/selection.ts';

/** The selection as the tools see it. */
export interface Selected {
  readonly solids: readonly Solid[];
  readonly bounds: Bounds;
  /** A lone solid's own box, or else the bounds. */
  readonly box: OrientedBox;
}

interface Measured {
  readonly ids: Selection;
  /** A cut has none, so its id stands in. */
  readonly slots: readonly (number | string)[];
  readonly revision: number;
  /** A model brings a size of its own when it arrives. */
  readonly modelRevision: number;
  readonly selected: Selected;
}

let measured: Measured | undefined;

/** Costs the size of the selection once after it or the level changes, and nothing until the next time. */
export function selected(): Selected | undefined {
  const ids = selection();
  if (measured?.ids !== ids) measured = undefined;
  if (ids.size === 0) return undefined;
  const { document, world } = openLevel();
  if (measured?.revision === document.revision && measured.modelRevision === world.models.revision)
    return measured.selected;

  const slots = measured?.slots ?? Array.from(ids, (id) => document.slotOf(id) ?? id);
  const solids = slots.map((slot) => (typeof slot === 'number' ? document.at(slot) : document.get(slot))!);
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const solid of solids) {
    const box = world.boxOf(solid);
    for (const axis of AXES) {
      const reach = reachOf(box, axis);
      min[axis] = Math.min(min[axis], box.centre[axis] - reach);
      max[axis] = Math.max(max[axis], box.centre[axis] + reach);
    }
  }
  const bounds = { min, max };
  const box = solids.length === 1 ? world.boxOf(solids[0]) : boxOfBounds(bounds);
  measured = {
    ids,
    slots,
    revision: document.revision,
    modelRevision: world.models.revision,
    selected: { solids, bounds, box },
  };
  return measured.selected;
}
