import { basisFromRotation, IDENTITY } from '../../../shared/math/rotation.ts';
import { add, AXES, distance, dot, scale, type Vec3 } from '../../../shared/math/vector.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { camera, setCamera } from '../../editor/camera.ts';
import { AXIS_NAMES, AXIS_TONES, disc, type Mark } from '../../tools/marks.ts';
import type { Handle } from '../../tools/tool.ts';
import { STEEPEST_DEGREES } from './moves.ts';

const INSET_PIXELS = 50;
const ARM_PIXELS = 28;

/** The world's axes in the top right corner, the farthest first. A click on one looks from that side. */
export function axisGizmo(view: Viewpoint): Handle[] {
  // An orthographic pane has them lower, clear of the menus and above its name.
  const y = view.orthographic ? view.height - INSET_PIXELS - ARM_PIXELS : INSET_PIXELS;
  const hub = { x: view.width - INSET_PIXELS, y };
  return AXES.flatMap((axis) => [1, -1].map((sign) => ({ axis, sign, way: scale(IDENTITY[axis], sign) })))
    .filter(({ sign, way }) => !view.orthographic || (sign > 0 && dot(way, view.forward) === 0))
    .sort((a, b) => dot(b.way, view.forward) - dot(a.way, view.forward))
    .map(({ axis, sign, way }) => {
      const tone = AXIS_TONES[axis];
      const at = { x: hub.x + ARM_PIXELS * dot(way, view.right), y: hub.y - ARM_PIXELS * dot(way, view.up) };
      const marks: Mark[] =
        sign > 0
          ? [
              { style: 'bold', tone, paths: [[hub, at]] },
              disc(at, 9, 'fill', tone),
              { style: 'letter', tone, at, text: AXIS_NAMES[axis] },
            ]
          : [disc(at, 6, 'wash', tone)];
      return {
        hint: `Click to look from ${sign > 0 ? '+' : '−'}${AXIS_NAMES[axis]}`,
        marks,
        click: () => lookFrom(way),
      };
    });
}

export const axisMarks = (view: Viewpoint): Mark[] => axisGizmo(view).flatMap(({ marks }) => marks);

function lookFrom(way: Vec3): void {
  const { eye, target, fov } = camera();
  const [, , nearlyUpright] = basisFromRotation([-way[1] * STEEPEST_DEGREES, 0, 0]);
  setCamera({
    eye: add(target, scale(way[1] === 0 ? way : nearlyUpright, distance(eye, target))),
    target,
    fov,
  });
}
