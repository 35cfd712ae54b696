import { isCarved } from '../../carving/body.ts';
import { FLUSH_METRES } from '../../carving/shared-planes.ts';
import { boundsOfBox, sizeOf, type Bounds } from '../../math/bounds.ts';
import { basisFromRotation, unrotate } from '../../math/rotation.ts';
import { add, AXES, perAxis, scale, subtract, ZERO, type Axis, type Vec3 } from '../../math/vector.ts';
import { isBrush } from '../../solids/brush.ts';
import type { ConvexPiece } from '../../solids/kind.ts';
import { formBoxOf, kindOf, localBoundsOf, parametricKindOf } from '../../solids/kinds.ts';
import { SMALLEST_SIZE } from '../../solids/parameter.ts';
import { movedEquation, tidyEquation } from '../../solids/plane-equation.ts';
import type { Cut, Form, SizedSolid } from '../../solids/solid.ts';
import { isSame } from '../json/same.ts';
import { stretchedBrush } from './brush.ts';
import { allowedSize } from './limits.ts';
import { shiftedVector, tidy } from './tidy.ts';

/** A box of the solid, such as one wall of a room, before and after a resize. Both are in its old space. */
interface Slab {
  readonly before: Bounds;
  readonly after: Bounds;
}

type End = 1 | -1;

/** A cut is stretched along its own axis that is nearest to the solid's, if the cosine is at least this. */
const LEAST_ALIGNMENT = 0.7;

const endOf = (bounds: Bounds, axis: Axis, end: End): number => (end > 0 ? bounds.max : bounds.min)[axis];

/**
 * The record that an edit made, with the cuts and clips that a resize would have dragged along put back
 * where they were. A cut that was flush with a face, or went through, still does.
 */
export function keepCarving<Record extends Form>(before: Form | undefined, after: Record): Record {
  if (!before || !isCarved(after) || before.kind !== after.kind) return after;
  const isAlike = (key: string): boolean => isSame(before[key], after[key]);
  const keys = ['size', 'planes', ...kindOf(after).parameters.map(({ key }) => key)];
  if (keys.every(isAlike) || !isAlike('rotation')) return after;

  const basis = basisFromRotation(after.rotation);
  const moved = unrotate(basis, subtract(after.position, before.position));
  const [old, now] = [before, after].map((form) => sizeOf(localBoundsOf(form)));
  // Along an axis that keeps its size, the solid was moved, and its cuts go with it.
  const shift = perAxis((axis) => (tidy(now[axis] - old[axis]) === 0 ? 0 : moved[axis]));
  const back = scale(shift, -1);
  const slabs = slabsOf(before, after, shift);
  const down = unrotate(basis, [0, -1, 0]);
  const kept = (cut: Cut): Cut => {
    const followed = AXES.reduce((each, axis) => followFaces(each, axis, slabs, down), cut);
    return { ...followed, position: shiftedVector(followed.position, back) };
  };
  return {
    ...after,
    cuts: isAlike('cuts') ? after.cuts?.map(kept) : after.cuts,
    clips:
      isAlike('clips') && !isSame(shift, ZERO)
        ? after.clips?.map((clip) => tidyEquation(movedEquation(clip, back)))
        : after.clips,
  };
}

/** The solid's pieces where they are boxes that can be paired, and otherwise its whole box. */
function slabsOf(before: Form, after: Form, shift: Vec3): Slab[] {
  const boxes = [before, after].map((form) =>
    parametricKindOf(form)
      .pieces(form as SizedSolid)
      .map(boxOfPiece),
  );
  const isPaired = boxes[0].length === boxes[1].length && boxes.flat().every(Boolean);
  const [old, now] = isPaired ? (boxes as Bounds[][]) : [[localBoundsOf(before)], [localBoundsOf(after)]];
  return old.map((bounds, at) => ({
    before: bounds,
    after: { min: add(now[at].min, shift), max: add(now[at].max, shift) },
  }));
}

function boxOfPiece(piece: ConvexPiece): Bounds | undefined {
  const [min, max] = [-1, 1].map((end) =>
    perAxis((axis) => end * (piece.find(({ normal }) => normal[axis] === end)?.offset ?? NaN)),
  );
  return piece.length === 6 && ![...min, ...max].includes(NaN) ? { min, max } : undefined;
}

function followFaces(cut: Cut, axis: Axis, slabs: readonly Slab[], down: Vec3): Cut {
  const box = formBoxOf(cut);
  const own = AXES.find((each) => Math.abs(box.basis[each][axis]) > LEAST_ALIGNMENT);
  if (own === undefined) return cut;
  const bounds = boundsOfBox(box);
  const [low, high] = ([-1, 1] as const).map((end) => travelOf(bounds, axis, end, slabs, down));
  const alignment = box.basis[own][axis];
  const size = perAxis((each) =>
    each === own ? tidy(2 * box.halfSize[own] + (high - low) / Math.abs(alignment)) : 2 * box.halfSize[each],
  );
  if ((low === 0 && high === 0) || size[own] < SMALLEST_SIZE) return cut;
  const position = shiftedVector(cut.position, scale(box.basis[own], (low + high) / 2 / alignment));
  const stretched = isBrush(cut)
    ? stretchedBrush(cut, size, ZERO)
    : { ...cut, size: allowedSize(cut.kind, size) };
  return keepCarving(cut, { ...stretched, position });
}

/** How far one end of a cut must go to stay flush with a face, or beyond it. */
function travelOf(cut: Bounds, axis: Axis, end: End, slabs: readonly Slab[], down: Vec3): number {
  const place = endOf(cut, axis, end);
  const reaches = ({ before }: Slab, gap: number): boolean =>
    AXES.every((each) => cut.min[each] < before.max[each] + gap && cut.max[each] > before.min[each] - gap);
  const travelOfFace = (slab: Slab, side: End): number =>
    tidy(endOf(slab.after, axis, side) - endOf(slab.before, axis, side));

  for (const slab of slabs.filter((each) => reaches(each, FLUSH_METRES))) {
    for (const side of [end, -end as End]) {
      if (Math.abs(endOf(slab.before, axis, side) - place) <= FLUSH_METRES) return travelOfFace(slab, side);
    }
  }
  let farthest = 0;
  for (const slab of slabs.filter((each) => reaches(each, -FLUSH_METRES))) {
    const passes = (side: End): boolean =>
      side * (endOf(cut, axis, side) - endOf(slab.before, axis, side)) > -FLUSH_METRES;
    // A wall that was shortened into its window gets the window back when it grows again.
    const size = sizeOf(slab.before);
    const isMeant =
      passes(-end as End) || size[axis] === Math.min(...size) || end * down[axis] > LEAST_ALIGNMENT;
    const isOvertaken = end * (endOf(slab.after, axis, end) - place) > FLUSH_METRES;
    if (passes(end) && isMeant && isOvertaken) farthest = Math.max(farthest, end * travelOfFace(slab, end));
  }
  return end * farthest;
}
