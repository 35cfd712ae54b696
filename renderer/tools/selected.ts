import {
  boundsOfBoxes,
  boxAround,
  boxOfBounds,
  type Bounds,
  type OrientedBox,
} from '../../shared/math/bounds.ts';
import { basisFromRotation, IDENTITY, type Basis } from '../../shared/math/rotation.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { selection, type Selection } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

/** The selection as the tools see it. */
export interface Selected {
  /** These three are of the level at rest, which is what an edit changes. */
  readonly solids: readonly Solid[];
  readonly bounds: Bounds;
  readonly centre: Vec3;
  /** A lone solid's own box, or else the box around all of them along `axes`, where the timeline has put them. */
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
  readonly poseRevision: number;
  readonly space: string;
  readonly selected: Selected;
}

/** A larger selection is not measured again at every tick of the timeline. */
const MOST_FOLLOWED = 5000;

let measured: Measured | undefined;

/** Costs the size of the selection once after it or the level changes, and nothing until the next time. */
export function selected(): Selected | undefined {
  const ids = selection();
  if (measured?.ids !== ids) measured = undefined;
  if (ids.size === 0) return undefined;
  const { document, world } = openLevel();
  const { space } = useToolSettings.getState();
  const follows = ids.size <= MOST_FOLLOWED;
  const poseRevision = follows ? world.poses.revision : 0;
  if (
    measured?.revision === document.revision &&
    measured.modelRevision === world.models.revision &&
    measured.poseRevision === poseRevision &&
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
  const around = (all: OrientedBox[]): OrientedBox => {
    if (all.length === 1) return all[0];
    return axes === IDENTITY
      ? boxOfBounds(all === boxes ? bounds : boundsOfBoxes(all))
      : boxAround(all, axes);
  };
  const atRest = around(boxes);
  const isPosed = follows && solids.some((solid) => world.posed(solid) !== solid);
  const box = isPosed ? around(solids.map((solid) => world.posedBoxOf(solid))) : atRest;
  measured = {
    ids,
    slots,
    revision: document.revision,
    modelRevision: world.models.revision,
    poseRevision,
    space,
    selected: { solids, bounds, centre: atRest.centre, box, axes },
  };
  return measured.selected;
}
