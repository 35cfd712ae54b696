import { middleOf, normalOf, type BoxSide } from '../../shared/level/edits/resize.ts';
import { enterConvex, pointAlong } from '../../shared/math/ray.ts';
import { dot, subtract, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import type { Hit } from '../../shared/residency/pick.ts';
import { isTerrain } from '../../shared/solids/terrain.ts';
import { openLevel } from '../editor/open-level.ts';
import { isHeld, selectableAt, unitOf } from '../editor/scope.ts';
import { selection } from '../editor/selection.ts';
import { cornersOfSide, isEndOn, sidesOf } from './box-marks.ts';
import { hitUnder } from './hit-under.ts';
import { figure } from './marks.ts';
import { freeMoveGesture } from './move-gesture.ts';
import { cutOffered, heldCutUnder, wallAxesOf } from './openings/held-cuts.ts';
import { coplanarSides, resizeGesture } from './resize-gesture.ts';
import { boxSelectGesture, clickSelect, enterOrLeave } from './select-gesture.ts';
import { selected } from './selected.ts';
import { slantedFaceOffer } from './slanted-face.ts';
import type { Offer, Pointer } from './tool.ts';

// What every tool offers, so that selecting, moving and resizing never need a change of tool.

/** In a larger selection only the face under the pointer lights up, so that hovering stays free. */
const MOST_SOLIDS_PREVIEWED = 200;

export const isSelected = (hit: Hit): boolean => isHeld(hit.solid.id);

/** The selection can be taken hold of through what stands in front of it. */
export function selectedUnder({ hit, ray }: Pointer): Hit | undefined {
  const cut = heldCutUnder({ hit, ray });
  if (cut || !hit || selection().size === 0) return cut;
  // The ground is behind everything, so held through things it would leave nothing else to take.
  return isSelected(hit) ? hit : hitUnder(ray, (solid) => isHeld(solid.id) && !isTerrain(solid));
}

/** What a click on it does, for the status bar. */
export function clickHint(hit: Hit): string {
  const { solid } = hit;
  if (cutOffered(hit)) return 'Click to select the cut';
  if (solid.locked) return 'Locked';
  return unitOf(solid) === solid.id ? 'Click to select' : 'Click to select · Double-click to enter';
}

export function selectOffer(pointer: Pointer): Offer {
  const { hit, control } = pointer;
  const click = hit ? `${clickHint(hit)} · Ctrl+wheel reaches behind · ` : '';
  return {
    hint: control
      ? 'Click to add or remove · Drag a box to add · Wheel reaches behind'
      : `${click}Drag a box to select`,
    outlined: hit?.solid.locked ? undefined : hit?.solid.id,
    click: () => clickSelect(pointer),
    doubleClick: () => enterOrLeave(pointer),
    drag: boxSelectGesture,
  };
}

/** A hit on the selection moves all of it. A hit on any other solid selects that one and moves it. */
export function moveOffer(pointer: Pointer, hit: Hit): Offer {
  if (hit.solid.locked) return selectOffer(pointer);
  return {
    ...selectOffer(pointer),
    hint: pointer.control
      ? 'Drag to copy · Click to add or remove · Wheel reaches behind'
      : cutOffered(hit)
        ? `${clickHint(hit)} · Drag to move`
        : 'Drag to move · Shift-drag a face to resize · Ctrl-drag copies · Arrows nudge',
    cursor: pointer.control ? 'copy' : 'move',
    drag: (press) =>
      freeMoveGesture(
        press,
        isSelected(hit) ? selected()!.solids : selectableAt(unitOf(hit.solid)),
        hit.point,
      ),
  };
}

export function resizeOffer(pointer: Pointer, hit: Hit): Offer {
  // A placement has no size of its own.
  if (!selection().has(hit.solid.id)) return moveOffer(pointer, hit);
  const isAtRest = openLevel().world.posed(hit.solid) === hit.solid;
  const slanted = isAtRest ? slantedFaceOffer(pointer, hit) : undefined;
  if (slanted) return slanted;
  const { solids } = selected()!;
  const { side, grip } = sideUnder(pointer, hit);
  const shown = solids.length > MOST_SOLIDS_PREVIEWED ? [side] : coplanarSides(solids, side);
  return {
    hint: pointer.control
      ? 'Drag to extrude a new solid from this face'
      : 'Drag this face to resize · Ctrl extrudes',
    cursor: 'grab',
    marks: [
      figure(pointer.view, pointer.view.orthographic ? 'bold' : 'wash', 'plain', shown.map(cornersOfSide)),
    ],
    click: () => clickSelect(pointer),
    doubleClick: () => enterOrLeave(pointer),
    drag: (press) => resizeGesture(press, solids, side, grip),
  };
}

/** What a press on the selection does. */
export const selectionOffer = (pointer: Pointer, hit: Hit): Offer =>
  (pointer.shift ? resizeOffer : moveOffer)(pointer, hit);

/**
 * The side by which the ray enters the box. On a sheet or a cut, from inside, or among the sides that an
 * orthographic view shows edge on, it is the side nearest the point.
 */
function sideUnder({ ray, view }: Pointer, { solid, point }: Hit): { side: BoxSide; grip: Vec3 } {
  const box = openLevel().world.posedBoxOf(solid);
  const through = wallAxesOf([solid])?.[2];
  const isMouth = (axis: Axis): boolean =>
    through !== undefined && Math.abs(dot(box.basis[axis], through)) > 0.5;
  const hasDepth = (axis: Axis): boolean => box.halfSize[axis] > 0 && !(axis === 1 && isTerrain(solid));
  const sides = sidesOf(box).filter(
    ({ axis }) => hasDepth(axis) && !isMouth(axis) && !isEndOn(view, box.basis[axis]),
  );
  const planes = sides.map((side) => ({
    ...side,
    normal: normalOf(side),
    offset: dot(normalOf(side), middleOf(side)),
  }));
  const entry = sides.length === 6 && enterConvex(ray, planes);
  if (entry) return { side: entry.side, grip: pointAlong(ray, entry.distance) };
  const gap = (side: BoxSide): number => dot(normalOf(side), subtract(middleOf(side), point));
  return { side: sides.sort((a, b) => gap(a) - gap(b))[0], grip: point };
}
