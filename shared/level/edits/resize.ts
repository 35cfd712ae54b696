import { isCarved } from '../../carving/body.ts';
import { hasVolume, wouldCut } from '../../carving/boundary.ts';
import type { OrientedBox } from '../../math/bounds.ts';
import { add, dot, perAxis, scale, subtract, type Axis, type Vec3 } from '../../math/vector.ts';
import { isBrush } from '../../solids/brush.ts';
import type { Solid } from '../../solids/solid.ts';
import { isTerrain } from '../../solids/terrain.ts';
import type { Draft } from '../draft.ts';
import { stretchedBrush } from './brush.ts';
import { keepCarving } from './keep-carving.ts';
import { allowedPosition, allowedSize } from './limits.ts';
import { shiftedVector, tidy } from './tidy.ts';

/** One of the six sides of a box. */
export interface BoxSide {
  readonly box: OrientedBox;
  readonly axis: Axis;
  readonly sign: 1 | -1;
}

export interface SolidSide extends BoxSide {
  readonly solid: Solid;
}

export const normalOf = ({ box, axis, sign }: BoxSide): Vec3 => scale(box.basis[axis], sign);

/** From this side to the opposite one. */
export const depthOf = ({ box, axis }: BoxSide): number => 2 * box.halfSize[axis];

export const middleOf = (side: BoxSide): Vec3 =>
  add(side.box.centre, scale(normalOf(side), depthOf(side) / 2));

/** Moves each side outward, or inward by a negative distance. The opposite sides stay still. */
export function pushSides(draft: Draft, sides: readonly SolidSide[], distance: number): void {
  if (distance === 0) return;
  for (const side of sides) draft.put(stretched(side, 0, depthOf(side) + distance));
}

/** Stands a new solid like its own on each side, and returns their ids. */
export const extrudeSides = (draft: Draft, sides: readonly SolidSide[], distance: number): string[] =>
  sides.map((side) => {
    const id = draft.newId(side.solid.kind, side.solid.owner);
    draft.put({ ...withOwnCuts(keepCarving(side.solid, stretched(side, depthOf(side), distance))), id });
    return id;
  });

/** A second layer of a wall has its door, and a second length of it has not. */
function withOwnCuts(solid: Solid): Solid {
  if (!isCarved(solid)) return solid;
  const clipped = { ...solid, cuts: undefined };
  const whole = hasVolume(clipped) ? clipped : { ...clipped, clips: undefined };
  const cuts = solid.cuts?.filter((cut) => wouldCut(whole, cut));
  return { ...whole, cuts: cuts?.length ? cuts : undefined };
}

/** The solid with a new depth that begins `start` metres from the opposite side. */
function stretched(side: SolidSide, start: number, depth: number): Solid {
  const { solid, box } = side;
  const normal = normalOf(side);
  const size = perAxis((axis) => (axis === side.axis ? tidy(depth) : 2 * box.halfSize[axis]));
  // The land is laid out from its middle, so it grows at both ends, and stays under what stands on it.
  if (isTerrain(solid) && start === 0) {
    const grown = perAxis((axis) => tidy(2 * size[axis] - 2 * box.halfSize[axis]));
    return { ...solid, size: allowedSize(solid.kind, grown) };
  }
  if (isBrush(solid)) {
    const opposite = perAxis((axis) => (axis === side.axis ? -side.sign : 0));
    const position = allowedPosition(shiftedVector(solid.position, scale(normal, start)));
    return { ...stretchedBrush(solid, size, opposite), position };
  }
  // The origin need not be the centre: it keeps its proportion of the way through the box.
  const origin = dot(subtract(solid.position, box.centre), normal) + depthOf(side) / 2;
  const shift = start + (origin * depth) / depthOf(side) - origin;
  return {
    ...solid,
    size: allowedSize(solid.kind, size),
    position: allowedPosition(shiftedVector(solid.position, scale(normal, shift))),
  };
}
