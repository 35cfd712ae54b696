import { copySolids, moveSolids } from '../../shared/level/edits/move.ts';
import { tidy } from '../../shared/level/edits/tidy.ts';
import { parseLength } from '../../shared/level/typed-number.ts';
import type { Bounds } from '../../shared/math/bounds.ts';
import { basisFromRotation, IDENTITY, rotate, unrotate, type Basis } from '../../shared/math/rotation.ts';
import { add, AXES, dot, perAxis, scale, subtract, ZERO, type Vec3 } from '../../shared/math/vector.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Viewpoint } from '../../shared/view/camera.ts';
import { selection } from '../editor/selection.ts';
import { editGesture, typedLengths, valueOf, type Drag } from './editing.ts';
import { longestAxis, snapLength } from './grid.ts';
import { UP } from './ground.ts';
import { heldBounds, Magnet } from './magnet.ts';
import { AXIS_NAMES, AXIS_TONES, figure, metresText, readout, type Mark } from './marks.ts';
import { wallAxesOf } from './openings/held-cuts.ts';
import { slideInWall } from './openings/slide-cut.ts';
import { beginStep, type Step } from './repeat.ts';
import { slideOrLift, type Slide } from './slide.ts';
import type { Gesture, Pointer } from './tool.ts';

const TYPE_HINT = 'Type a distance, or 2 x 0 x 1, and Enter';
const WALL_HINT = `Shift locks an axis · ${TYPE_HINT}`;
/** Less than this is rounding, on an axis that the drag does not move along. */
const STILL_METRES = 1e-6;

/** Along the ground or up and down, or in the plane of an orthographic view. */
function freeSlide(press: Pointer, grip: Vec3): { slide: Slide; hint: string } {
  const normal = press.view.orthographic ? scale(press.view.forward, -1) : UP;
  const free = slideOrLift(press, grip, normal);
  const [u, v] = AXES.filter((axis) => normal[axis] === 0);
  return {
    slide(pointer) {
      const moved = free(pointer);
      const lesser = Math.abs(moved[u]) >= Math.abs(moved[v]) ? v : u;
      return perAxis((axis) => (pointer.shift && axis === lesser ? 0 : moved[axis]));
    },
    hint: `Alt moves ${normal[1] === 0 ? 'nearer and farther' : 'up and down'} · Shift locks an axis · ${TYPE_HINT}`,
  };
}

/** A drag on a solid itself. A cut stays in its wall. */
export function freeMoveGesture(press: Pointer, solids: readonly Solid[], grip: Vec3): Gesture {
  const wall = wallAxesOf(solids);
  if (wall) return moveGesture(press, solids, grip, slideInWall(press, grip, wall), wall, WALL_HINT);
  const { slide, hint } = freeSlide(press, grip);
  return moveGesture(press, solids, grip, slide, IDENTITY, hint);
}

/** The same drag for something less than a solid, such as a corner. */
export function freeOffsetDrag(
  press: Pointer,
  grip: Vec3,
): Required<Pick<Drag<Vec3>, 'hint' | 'read' | 'marks'>> {
  const { slide, hint } = freeSlide(press, grip);
  return {
    hint,
    read(pointer, typed) {
      const moved = slide(pointer);
      return typed === '' ? perAxis((axis) => snapLength(moved[axis])) : typedOffset(typed, moved);
    },
    marks: (view, offset, pointer) => [
      ...trailMarks(view, grip, IDENTITY, offset),
      readout(pointer, offsetText(offset)),
    ],
  };
}

/**
 * The distance along `axes` is snapped, not the place: what is on the grid stays on it, and a trim keeps
 * its offset. A neighbour within the magnet's reach wins over that.
 */
export function moveGesture(
  press: Pointer,
  solids: readonly Solid[],
  grip: Vec3,
  slide: Slide,
  axes: Basis,
  hint = TYPE_HINT,
): Gesture {
  const copies = press.control;
  const toSelect = selection().has(solids[0].id) ? undefined : solids.map(({ id }) => id);
  const remember = beginStep(!toSelect);
  // Solids that are all turned alike meet their neighbours with their own faces.
  const [{ rotation }] = solids;
  const isAlike = solids.every((solid) => AXES.every((axis) => solid.rotation[axis] === rotation[axis]));
  const own = attraction(isAlike ? basisFromRotation(rotation) : axes, solids, copies);
  const given = attraction(axes, solids, copies);
  const stepBy =
    (offset: Vec3): Step =>
    (draft, records) =>
      (copies ? copySolids : moveSolids)(draft, records, rotate(axes, offset));

  function snapped({ view }: Pointer, moved: Vec3): Vec3 {
    const local = unrotate(axes, moved);
    const free = axes.filter((_, axis) => Math.abs(local[axis]) > STILL_METRES);
    const isFree = (along: Vec3): boolean =>
      Math.hypot(...free.map((each) => dot(each, along))) > 1 - STILL_METRES;
    const { basis, magnet, held } = own.basis.filter(isFree).length === free.length ? own : given;
    const shift = unrotate(basis, moved);
    const now = { min: add(held.min, shift), max: add(held.max, shift) };
    magnet.aim(view, add(grip, moved));
    let offset = rotate(
      axes,
      perAxis((axis) => snapLength(local[axis])),
    );
    for (const axis of AXES.filter((each) => isFree(basis[each]))) {
      // Where it began is a stop too.
      const pull = magnet.pull(now, axis, Math.abs(shift[axis]));
      if (pull === undefined) continue;
      offset = subtract(offset, scale(basis[axis], dot(offset, basis[axis]) - shift[axis] - pull));
    }
    return perAxis((axis) => tidy(dot(axes[axis], offset)));
  }

  return editGesture({
    label: copies ? 'Copy' : 'Move',
    hint,
    read(pointer, typed) {
      for (const { magnet } of [own, given]) magnet.release();
      const moved = slide(pointer);
      return typed === '' ? snapped(pointer, moved) : typedOffset(typed, unrotate(axes, moved));
    },
    edit: (draft, offset) =>
      (offset.some((metres) => metres !== 0) && stepBy(offset)(draft, solids)) || toSelect,
    marks: (view, offset, pointer) => [
      ...[own, given].flatMap(({ magnet }) => magnet.marks(view)),
      ...trailMarks(view, grip, axes, offset),
      readout(pointer, offsetText(offset)),
    ],
    committed: (offset) => remember(offset && stepBy(offset)),
  });
}

/** A copy is drawn to its original too. */
function attraction(
  basis: Basis,
  solids: readonly Solid[],
  copies: boolean,
): { basis: Basis; magnet: Magnet; held: Bounds } {
  const frame = { origin: ZERO, basis };
  return { basis, magnet: new Magnet(frame, solids, copies), held: heldBounds(frame, solids) };
}

/** One distance goes the way of the drag, and several are along X, Y and Z. */
function typedOffset(typed: string, moved: Vec3): Vec3 {
  if (typed.includes('x')) {
    const lengths = typedLengths(typed, AXES);
    return perAxis((axis) => lengths.get(axis) ?? 0);
  }
  const along = longestAxis(moved);
  const metres = valueOf(parseLength(typed)) * (moved[along] < 0 ? -1 : 1);
  return perAxis((axis) => (axis === along ? metres : 0));
}

/** The way that the grip has come, one axis at a time, with the height last. */
function trailMarks(view: Viewpoint, grip: Vec3, axes: Basis, [x, y, z]: Vec3): Mark[] {
  const legs: Vec3[] = [ZERO, [x, 0, 0], [x, 0, z], [x, y, z]];
  const stops = legs.map((leg) => add(grip, rotate(axes, leg)));
  return ([0, 2, 1] as const).map((axis, leg) =>
    figure(view, 'dashed', AXIS_TONES[axis], [stops.slice(leg, leg + 2)]),
  );
}

const offsetText = (offset: Vec3): string =>
  AXES.filter((axis) => offset[axis] !== 0)
    .map((axis) => `${AXIS_NAMES[axis]} ${metresText(offset[axis])}`)
    .join(' · ');
