import { distance } from '../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { statusOf } from '../editor/model-status.ts';
import { openLevel } from '../editor/open-level.ts';
import { boxMark } from './box-marks.ts';
import type { Mark } from './marks.ts';

/** A model placed thousands of times must not make the overlay cost that much. */
const MOST_BOXES = 200;
const MOST_LABELS = 8;
const LINE_PIXELS = 17;
/** Up to 44 characters, broken at a space if there is one. */
const LINE = /\S.{0,43}(?=\s|$)|\S{44}/gu;
const MOST_LINES = 4;

/** A box wherever a model without a shape is placed, and on the nearest for each model, why that is. */
export function modelMarks(view: Viewpoint): Mark[] {
  const { document, world } = openLevel();
  const boxes: Mark[] = [];
  const labels: Mark[][] = [];
  for (const model of world.models.unready) {
    const tone = model.failure === undefined ? 'plain' : 'x';
    const shown = model.slots
      .values()
      .map((slot) => document.at(slot)!)
      .filter((solid) => !solid.hidden)
      .take(MOST_BOXES - boxes.length)
      .map((solid) => world.boxOf(solid))
      .toArray();
    boxes.push(...shown.map((box) => boxMark(view, box, 'wash', tone)));
    const nearest = shown
      .toSorted((a, b) => distance(a.centre, view.eye) - distance(b.centre, view.eye))
      .map(({ centre }) => projectPoint(view, centre))
      .find(({ x, y, depth }) => depth > 0 && x > 0 && x < view.width && y > 0 && y < view.height);
    if (!nearest || labels.length === MOST_LABELS) continue;
    const lines = statusOf(model).match(LINE)!.slice(0, MOST_LINES);
    const top = nearest.y - (LINE_PIXELS * (lines.length - 1)) / 2;
    labels.push(
      lines.map((text, at) => ({
        style: 'label',
        tone,
        text,
        at: { x: nearest.x, y: top + LINE_PIXELS * at },
      })),
    );
  }
  return [...boxes, ...labels.flat()];
}
