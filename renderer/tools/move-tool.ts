import { unrotate } from '../../shared/math/rotation.ts';
import { add, AXES, normalise, scale, subtract, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import {
  AXIS_NAMES,
  AXIS_TONES,
  figure,
  metresPerPixel,
  pixelsBetween,
  type Figure,
  type Pixel,
} from './marks.ts';
import { moveGesture } from './move-gesture.ts';
import { moveOffer, selectedUnder } from './offers.ts';
import { selectTool } from './select-tool.ts';
import { selected, type Selected } from './selected.ts';
import { slideOnLine, slideOnPlane } from './slide.ts';
import type { Handle, Tool } from './tool.ts';

const ARROW_PIXELS = 96;
const HEAD_PIXELS = 16;
/** An arrow that points at the eye, or a square seen edge on, cannot be dragged well and is left out. */
const SMALLEST_SINE = 0.2;

export const moveTool: Tool = {
  offer: (pointer) =>
    pointer.hit && !pointer.control && !selectedUnder(pointer)
      ? moveOffer(pointer, pointer.hit)
      : selectTool.offer(pointer),
  handles(view) {
    const chosen = selected();
    if (!chosen || metresPerPixel(view, chosen.box.centre) <= 0) return [];
    const sight = unrotate(chosen.axes, normalise(subtract(chosen.box.centre, view.eye)));
    const squares = AXES.filter((axis) => Math.abs(sight[axis]) > SMALLEST_SINE);
    const arrows = AXES.filter((axis) => 1 - sight[axis] ** 2 > SMALLEST_SINE ** 2);
    return [
      ...squares.map((axis) => square(view, chosen, axis)),
      ...arrows.map((axis) => arrow(view, chosen, axis)),
    ];
  },
};

function arrow(view: Viewpoint, { solids, axes, box: { centre } }: Selected, axis: Axis): Handle {
  const reach = ARROW_PIXELS * metresPerPixel(view, centre);
  const [tail, tip] = [0.15, 1].map((part) => add(centre, scale(axes[axis], part * reach)));
  const tone = AXIS_TONES[axis];
  const head: Figure = {
    style: 'fill',
    tone,
    paths: [headOf(projectPoint(view, tail), projectPoint(view, tip))],
  };
  return {
    hint: `Drag to move along ${AXIS_NAMES[axis]} · Ctrl-drag copies`,
    marks: [figure(view, 'bold', tone, [[tail, tip]]), head],
    drag: (press) => moveGesture(press, solids, centre, slideOnLine(press, centre, axes[axis]), axes),
  };
}

function headOf(tail: Pixel, tip: Pixel): Pixel[] {
  const stretch = HEAD_PIXELS / pixelsBetween(tail, tip);
  const [dx, dy] = [(tip.x - tail.x) * stretch, (tip.y - tail.y) * stretch];
  return [
    { x: tip.x + dx, y: tip.y + dy },
    { x: tip.x - 0.4 * dy, y: tip.y + 0.4 * dx },
    { x: tip.x + 0.4 * dy, y: tip.y - 0.4 * dx },
  ];
}

/** Moves in the plane that `normal` is square to. */
function square(view: Viewpoint, { solids, axes, box: { centre } }: Selected, normal: Axis): Handle {
  const reach = ARROW_PIXELS * metresPerPixel(view, centre);
  const [u, v] = AXES.filter((axis) => axis !== normal);
  const corner = (a: number, b: number): Vec3 =>
    add(centre, add(scale(axes[u], a * reach), scale(axes[v], b * reach)));
  const corners = [corner(0.3, 0.3), corner(0.55, 0.3), corner(0.55, 0.55), corner(0.3, 0.55)];
  return {
    hint: `Drag to move along ${AXIS_NAMES[u]} and ${AXIS_NAMES[v]} · Ctrl-drag copies`,
    marks: [figure(view, 'fill', AXIS_TONES[normal], [corners])],
    drag: (press) => moveGesture(press, solids, centre, slideOnPlane(press, centre, axes[normal]), axes),
  };
}
