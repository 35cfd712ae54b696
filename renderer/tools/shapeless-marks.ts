import { cornersOf, type OrientedBox } from '../../shared/math/bounds.ts';
import { distance } from '../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { statusOf } from '../editor/model-status.ts';
import { openLevel } from '../editor/open-level.ts';
import { boxMark } from './box-marks.ts';
import type { Label, Mark, Pixel } from './marks.ts';

/** A model placed thousands of times must not make the overlay cost that much. */
const MOST_BOXES = 200;
const LETTER_PIXELS = 7;
const LINE_PIXELS = 17;
/** Up to 34 characters, broken at a space if there is one. */
const LINE = /\S.{0,33}(?=\s|$)|\S{34}/gu;
const MOST_LINES = 5;

/** Solids that have no shape, for one reason. */
interface Shapeless {
  readonly slots: ReadonlySet<number>;
  readonly status: string;
  readonly failed: boolean;
}

function* shapeless(): Generator<Shapeless> {
  const { world } = openLevel();
  for (const model of world.models.unready)
    yield { slots: model.slots, status: statusOf(model), failed: model.failure !== undefined };
  for (const slot of world.unbuilt)
    yield { slots: new Set([slot]), status: `Not built: ${world.drawn[slot]!.failure}`, failed: true };
}

/** A box for each unready model and unbuilt solid, and over the nearest for each reason, if there is room, why. */
export function shapelessMarks(view: Viewpoint): Mark[] {
  const { document, world } = openLevel();
  const boxes: Mark[] = [];
  const labels: Label[] = [];
  for (const { slots, status, failed } of shapeless()) {
    if (boxes.length === MOST_BOXES) break;
    const tone = failed ? 'x' : 'plain';
    const shown = slots
      .values()
      .filter((slot) => world.shows(slot))
      .map((slot) => document.at(slot)!)
      .take(MOST_BOXES - boxes.length)
      .map((solid) => world.posedBoxOf(solid))
      .toArray();
    boxes.push(...shown.map((box) => boxMark(view, box, 'wash', tone)));
    const nearest = shown
      .toSorted((a, b) => distance(a.centre, view.eye) - distance(b.centre, view.eye))
      .map((box) => pixelAbove(view, box))
      .find((pixel) => pixel !== undefined);
    if (!nearest) continue;
    const lines = status.match(LINE)!.slice(0, MOST_LINES);
    const bottom = Math.max(nearest.y, LINE_PIXELS * lines.length);
    const label = lines.map((text, at): Label => {
      const y = bottom - LINE_PIXELS * (lines.length - 1 - at);
      return { style: 'label', tone, text, at: { x: nearest.x, y } };
    });
    if (!label.some((line) => labels.some((other) => overlap(line, other)))) labels.push(...label);
  }
  return [...boxes, ...labels];
}

/** Nothing, if the middle of the box is out of view. */
function pixelAbove(view: Viewpoint, box: OrientedBox): Pixel | undefined {
  const { x, y, depth } = projectPoint(view, box.centre);
  if (depth <= 0 || x < 0 || x > view.width || y < 0 || y > view.height) return undefined;
  const corners = cornersOf(box).map((corner) => projectPoint(view, corner));
  return { x, y: Math.min(y, ...corners.map((corner) => (corner.depth > 0 ? corner.y : y))) - LINE_PIXELS };
}

const overlap = (a: Label, b: Label): boolean =>
  Math.abs(a.at.y - b.at.y) < LINE_PIXELS &&
  Math.abs(a.at.x - b.at.x) < (LETTER_PIXELS * (a.text.length + b.text.length)) / 2;
