import {
  boundsOfBoxes,
  boxAround,
  boxOfBounds,
  type Bounds,
  type OrientedBox,
} from '../../shared/math/bounds.ts';
import { basisFromRotation, IDENTITY, type Basis } from '../../shared/math/rotation.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { selection, type Selection } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

/** The selection as the tools see it. */
export interface Selected {
  readonly solids: readonly Solid[];
  readonly bounds: Bounds;
  /** A lone solid's own box, or else the box around all of them along `axes`. */
  readonly box: OrientedBox;
  /** Those of the gizmos: the world's, or in local space the first solid's. */
  readonly axes: Basis;
}

interface Measured {
  readonly ids: Selection;
  /** A cut has none, so its id stands in. */
  readonly slots: readonly (number | string)[];
  readonly revision: number;
  /** A model brings a size of its own when it arrives. */
  readonly modelRevision: number;
  readonly space: string;
  readonly selected: Selected;
}

let measured: Measured | undefined;

/** Costs the size of the selection once after it or the level changes, and nothing until the next time. */
export function selected(): Selected | undefined {
  const ids = selection();
  if (measured?.ids !== ids) measured = undefined;
  if (ids.size === 0) return undefined;
  const { document, world } = openLevel();
  const { space } = useToolSettings.getState();
  if (
    measured?.revision === document.revision &&
    measured.modelRevision === world.models.revision &&
    measured.space === space
  )
    return measured.selected;

  const slots = measured?.slots ?? Array.from(ids, (id) => document.slotOf(id) ?? id);
  const solids = slots
    .map((slot) => (typeof slot === 'number' ? document.at(slot) : document.get(slot))!)
    // A part goes with its owner, and must not be moved or copied a second time.
    .filter(({ owner }) => owner === undefined || !ids.has(owner));
  const boxes = solids.map((solid) => world.boxOf(solid));
  const bounds = boundsOfBoxes(boxes);
  const axes = space === 'local' ? basisFromRotation(solids[0].rotation) : IDENTITY;
  const box =
    boxes.length === 1 ? boxes[0] : axes === IDENTITY ? boxOfBounds(bounds) : boxAround(boxes, axes);
  measured = {
    ids,
    slots,
    revision: document.revision,
    modelRevision: world.models.revision,
    space,
    selected: { solids, bounds, box, axes },
  };
  return measured.selected;
}
