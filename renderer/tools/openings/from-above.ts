import { add, dot, scale, subtract } from '../../../shared/math/vector.ts';
import { middleOf, normalOf, type BoxSide } from '../../../shared/level/edits/resize.ts';
import type { Hit } from '../../../shared/residency/pick.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { openLevel } from '../../editor/open-level.ts';
import { isEndOn, sidesOf } from '../box-marks.ts';
import { solidUnder } from '../hit-under.ts';

/** What is lower than this is a slab, and what is farther than this from a side is not its wall. */
const WALL_METRES = 1;
const OUTSIDE_METRES = 0.01;

export const isFromAbove = ({ orthographic, forward }: Viewpoint): boolean =>
  orthographic !== undefined && forward[1] !== 0;

/** The Top view shows a wall by its top. This is a hit on the nearer of its two faces, if it is a wall. */
export function faceBeside(view: Viewpoint, { solid, point }: Hit): Hit | undefined {
  const box = openLevel().world.boxOf(solid);
  const sides = sidesOf(box);
  const top = sides.find((side) => isEndOn(view, normalOf(side)));
  if (!top || 2 * box.halfSize[top.axis] < WALL_METRES) return undefined;
  const gapTo = (side: BoxSide): number => dot(normalOf(side), subtract(middleOf(side), point));
  // The end of a wall is too narrow for a door, however near it is.
  const [side] = sides
    .filter(({ axis }) => axis !== top.axis && 2 * box.halfSize[3 - axis - top.axis] >= WALL_METRES)
    .sort((a, b) => gapTo(a) - gapTo(b));
  if (!side || gapTo(side) > WALL_METRES) return undefined;
  const [x, , z] = add(point, scale(normalOf(side), gapTo(side) + OUTSIDE_METRES));
  const direction = scale(normalOf(side), -1);
  const hit = solidUnder({ origin: [x, box.centre[1], z], direction }, (met) => met === solid);
  return hit && hit.distance <= WALL_METRES ? hit : undefined;
}
