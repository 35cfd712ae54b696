import {
  depthOf,
  extrudeSides,
  middleOf,
  normalOf,
  pushSides,
  type BoxSide,
  type SolidSide,
} from '../../shared/level/edits/resize.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { parseLength } from '../../shared/level/typed-number.ts';
import { unrotate } from '../../shared/math/rotation.ts';
import { add, dot, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { hasSurface } from '../../shared/solids/kinds.ts';
import { SMALLEST_SIZE } from '../../shared/solids/parameter.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { openLevel } from '../editor/open-level.ts';
import { cornersOfSide } from './box-marks.ts';
import { editGesture, valueOf } from './editing.ts';
import { longestAxis, snapLength, stepMetres } from './grid.ts';
import { boundsIn, flattened, Magnet } from './magnet.ts';
import { figure, metresText, readout } from './marks.ts';
import { slideOnLine } from './slide.ts';
import type { Gesture, Pointer } from './tool.ts';

const COPLANAR_METRES = 1e-5;
const PARALLEL = 1 - 1e-9;

/** The sides of these solids that are drawn in the plane of `side`, facing its way. A sheet has only edges to pull. */
export function coplanarSides(solids: readonly Solid[], side: BoxSide): SolidSide[] {
  const { world } = openLevel();
  const normal = normalOf(side);
  const middle = middleOf(side);
  const sides: SolidSide[] = [];
  for (const solid of solids.filter(hasSurface)) {
    const box = world.posedBoxOf(solid);
    const facing = unrotate(box.basis, normal);
    const axis = longestAxis(facing);
    const height = dot(subtract(box.centre, middle), normal) + box.halfSize[axis];
    if (Math.abs(facing[axis]) > PARALLEL && Math.abs(height) < COPLANAR_METRES && box.halfSize[axis] > 0) {
      sides.push({ solid, box, axis, sign: facing[axis] > 0 ? 1 : -1 });
    }
  }
  return sides;
}

/** Pulls one side of the selection, and all that are coplanar with it. Control at the press extrudes. */
export function resizeGesture(press: Pointer, solids: readonly Solid[], side: BoxSide, grip: Vec3): Gesture {
  const extrudes = press.control;
  // The sides are chosen as they are drawn, and pushed as they are at rest.
  const sides = coplanarSides(solids, side).map((each) => ({
    ...each,
    box: openLevel().world.boxOf(each.solid),
  }));
  const normal = normalOf(side);
  const slide = slideOnLine(press, grip, normal);
  const thinnest = sides.reduce((least, each) => Math.min(least, depthOf(each)), depthOf(side));
  // A side that is square to the world stops on grid lines. A turned one goes by whole steps.
  const isSquare = Math.abs(normal[longestAxis(normal)]) > PARALLEL;
  const middle = middleOf(side);
  const start = isSquare ? dot(middle, normal) : 0;
  const frame = { origin: middle, basis: side.box.basis };
  const magnet = new Magnet(frame, solids);
  const held = boundsIn(frame, cornersOfSide(side));

  function snappedDistance({ view }: Pointer, pulled: number): number {
    const { axis, sign } = side;
    magnet.aim(view, add(grip, scale(normal, pulled)));
    const pull = magnet.pull(flattened(held, axis, sign * pulled), axis, Math.abs(pulled));
    const met = pull === undefined ? -Infinity : tidy(pulled + sign * pull);
    if (met >= (extrudes ? 0 : -thinnest) + SMALLEST_SIZE) return met;
    magnet.release();
    const step = stepMetres();
    const lastStop = Math.ceil(tidy((start - thinnest + SMALLEST_SIZE) / step)) * step - start;
    const stop = Math.max(snapLength(start + pulled) - start, extrudes ? 0 : Math.min(lastStop, 0));
    // Where it began is a stop too, on the grid or not.
    return Math.abs(pulled) <= Math.abs(pulled - stop) ? 0 : tidy(stop);
  }

  return editGesture({
    label: extrudes ? 'Extrude' : 'Resize',
    hint: sides.length > 0 ? 'Type a size and Enter' : 'No selected solid has a face on this side',
    read(pointer, typed) {
      if (typed === '') return snappedDistance(pointer, dot(slide(pointer), normal));
      magnet.release();
      return valueOf(parseLength(typed)) - (extrudes ? 0 : depthOf(side));
    },
    edit(draft, distance) {
      if (!extrudes) return pushSides(draft, sides, distance);
      return distance === 0 || sides.length === 0 ? undefined : extrudeSides(draft, sides, distance);
    },
    marks: (view, distance, pointer) => [
      ...magnet.marks(view),
      figure(view, 'wash', 'plain', [
        cornersOfSide(side).map((corner) => add(corner, scale(normal, distance))),
      ]),
      readout(pointer, `${distance > 0 ? '+' : ''}${metresText(distance)}`),
    ],
  });
}
