import { copySolids, moveSolids } from '../../shared/level/edits/move.ts';
import { parseLength } from '../../shared/level/typed-number.ts';
import { add, AXES, perAxis, type Vec3 } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { selection } from '../editor/selection.ts';
import { editGesture, valueOf } from './editing.ts';
import { longestAxis, snapLength } from './grid.ts';
import { UP } from './ground.ts';
import { AXIS_NAMES, AXIS_TONES, figure, metresText, readout, type Mark } from './marks.ts';
import { slideOrLift, type Slide } from './slide.ts';
import type { Gesture, Pointer } from './tool.ts';

const TYPE_HINT = 'Type a distance and Enter';

/** A drag on a solid itself: along the ground, or up and down. */
export function freeMoveGesture(press: Pointer, solids: readonly Solid[], grip: Vec3): Gesture {
  const free = slideOrLift(press, grip, UP);
  const slide: Slide = (pointer) => {
    const [x, y, z] = free(pointer);
    if (!pointer.shift) return [x, y, z];
    return Math.abs(x) >= Math.abs(z) ? [x, y, 0] : [0, y, z];
  };
  return moveGesture(
    press,
    solids,
    grip,
    slide,
    `Alt moves up and down · Shift locks an axis · ${TYPE_HINT}`,
  );
}

/** The distance is snapped, not the place: what is on the grid stays on it, and a trim keeps its offset. */
export function moveGesture(
  press: Pointer,
  solids: readonly Solid[],
  grip: Vec3,
  slide: Slide,
  hint = TYPE_HINT,
): Gesture {
  const copies = press.control;
  const toSelect = selection().has(solids[0].id) ? undefined : solids.map(({ id }) => id);
  return editGesture({
    label: copies ? 'Copy' : 'Move',
    hint,
    read(pointer, typed) {
      const offset = slide(pointer);
      if (typed === '') return perAxis((axis) => snapLength(offset[axis]));
      const along = longestAxis(offset);
      const metres = valueOf(parseLength(typed)) * (offset[along] < 0 ? -1 : 1);
      return perAxis((axis) => (axis === along ? metres : 0));
    },
    edit(draft, offset) {
      if (offset.every((metres) => metres === 0)) return toSelect;
      if (copies) return copySolids(draft, solids, offset);
      moveSolids(draft, solids, offset);
      return toSelect;
    },
    marks: (view, offset, pointer) => [
      ...trailMarks(view, grip, offset),
      readout(pointer, offsetText(offset)),
    ],
  });
}

/** The way that the grip has come, one axis at a time, with the height last. */
function trailMarks(view: Viewpoint, grip: Vec3, [x, y, z]: Vec3): Mark[] {
  const stops = [grip, add(grip, [x, 0, 0]), add(grip, [x, 0, z]), add(grip, [x, y, z])];
  return ([0, 2, 1] as const).map((axis, leg) =>
    figure(view, 'dashed', AXIS_TONES[axis], [stops.slice(leg, leg + 2)]),
  );
}

const offsetText = (offset: Vec3): string =>
  AXES.filter((axis) => offset[axis] !== 0)
    .map((axis) => `${AXIS_NAMES[axis]} ${metresText(offset[axis])}`)
    .join(' · ');
