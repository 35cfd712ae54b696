import { add, scale, type Vec3 } from '../../../shared/math/vector.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import { allowedSpan, plan, setPlan } from '../../editor/camera.ts';
import type { Gesture, Pointer } from '../../tools/tool.ts';
import { keyText } from '../../editor/key-bindings.ts';

export const planHint = (): string =>
  `Right-drag pans · Wheel zooms · ${keyText('view.frameSelection')} frames the selection`;

/** Pixels to the right and down in an orthographic view, as metres in the world. */
const metresOf = ({ right, up, height }: Viewpoint, x: number, y: number): Vec3 =>
  scale(add(scale(right, x), scale(up, -y)), plan().span / height);

/** Slides the picture right and down by these pixels. */
export function panPlan(view: Viewpoint, x: number, y: number): void {
  setPlan({ ...plan(), centre: add(plan().centre, metresOf(view, -x, -y)) });
}

/** A factor under 1 goes toward the point under the pointer, which keeps its place in the picture. */
export function zoomPlan({ view, x, y }: Pointer, factor: number): void {
  const { centre, span } = plan();
  const next = allowedSpan(span * factor);
  const toPointer = metresOf(view, x - view.width / 2, y - view.height / 2);
  setPlan({ centre: add(centre, scale(toPointer, 1 - next / span)), span: next });
}

export function panPlanGesture(press: Pointer): Gesture {
  const start = plan();
  let last = press;
  return {
    update(pointer) {
      if (pointer.x !== last.x || pointer.y !== last.y)
        panPlan(pointer.view, pointer.x - last.x, pointer.y - last.y);
      last = pointer;
    },
    commit: () => undefined,
    cancel: () => setPlan(start),
    hint: planHint,
    marks: () => [],
  };
}
