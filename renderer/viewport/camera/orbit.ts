import { pointAlong } from '../../../shared/math/ray.ts';
import { distance, scale, type Vec3 } from '../../../shared/math/vector.ts';
import { projectPoint, type Camera } from '../../../shared/view/camera.ts';
import { camera, setCamera } from '../../editor/camera.ts';
import { keyText } from '../../editor/key-bindings.ts';
import { groundUnder } from '../../tools/ground.ts';
import { disc } from '../../tools/marks.ts';
import { acrossPicture } from '../../tools/slide.ts';
import type { Gesture, Pointer } from '../../tools/tool.ts';
import { shifted, swung } from './moves.ts';

const ORBIT_DEGREES_PER_PIXEL = 0.35;
/** Ground more than this many times as far as the camera's target would swing the view wildly. */
const FARTHEST_GROUND = 4;

/** The point that the camera orbits, pans and zooms by: a solid, else near ground, else the air. */
export function focusOf({ hit, ray }: Pointer): Vec3 {
  if (hit) return hit.point;
  const reach = distance(camera().target, ray.origin);
  const ground = groundUnder(ray);
  return pointAlong(ray, ground ? Math.min(distance(ground, ray.origin), FARTHEST_GROUND * reach) : reach);
}

/** The camera after the scene has been pulled, by its focus, from the press to the pointer. */
type Pull = (from: Camera, focus: Vec3, press: Pointer, pointer: Pointer) => Camera;

export const orbit: Pull = (from, focus, press, { x, y }) =>
  swung(from, focus, (press.x - x) * ORBIT_DEGREES_PER_PIXEL, (press.y - y) * ORBIT_DEGREES_PER_PIXEL);

export const pan: Pull = (from, focus, press, pointer) =>
  shifted(from, scale(acrossPicture(press, pointer, focus), -1));

export function pullGesture(press: Pointer, pull: Pull): Gesture {
  const start = camera();
  const focus = focusOf(press);
  let last = press;
  return {
    update(pointer) {
      if (pointer.x === last.x && pointer.y === last.y) return;
      setCamera(pull(camera(), focus, last, pointer));
      last = pointer;
    },
    commit: () => undefined,
    cancel: () => setCamera(start),
    hint: () =>
      `Alt-drag orbits · Shift+right-drag or middle-drag pans · Wheel zooms · ${keyText('view.frameSelection')} frames the selection`,
    marks: (view) => [disc(projectPoint(view, focus), 3, 'fill', 'plain')],
  };
}
