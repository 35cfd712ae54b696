import { EditRefused } from '../../shared/level/edits/limits.ts';
import { tidy, tidyVector } from '../../shared/level/edits/tidy.ts';
import { describeProblem } from '../../shared/level/problem.ts';
import { reviseSolid } from '../../shared/level/read-solid.ts';
import { parseLength } from '../../shared/level/typed-number.ts';
import { RADIANS_PER_DEGREE } from '../../shared/math/rotation.ts';
import { add, distance, perAxis, scale, subtract, type Vec3 } from '../../shared/math/vector.ts';
import { isImage, type ImageMarker } from '../../shared/solids/marker.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { editGesture, valueOf } from './editing.ts';
import { gridPointUnder } from './grid-point.ts';
import { snapLength } from './grid.ts';
import { UP } from './ground.ts';
import { hitUnder } from './hit-under.ts';
import { PERSON, standing } from './markers/silhouettes.ts';
import { AXIS_TONES, disc, figure, metresText, type Mark } from './marks.ts';
import { meetPlane, slideOnLine } from './slide.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

type Span = readonly [Vec3, Vec3];

/** The last measurement stays on show for as long as the tool is in hand. */
let measured: Span | undefined;
useToolSettings.subscribe((now, before) => now.tool !== before.tool && (measured = undefined));
useLevel.subscribe((now, before) => now.level !== before.level && (measured = undefined));

export const measureTool: Tool = {
  offer(pointer) {
    const { view } = pointer;
    // A selected image is measured through whatever has been built over it.
    const onImage = hitUnder(pointer.ray, isImage);
    const image = onImage && isImage(onImage.solid) ? onImage.solid : undefined;
    const place = onImage ?? gridPointUnder(pointer);
    if (!place) return { hint: 'Drag between two points to measure' };
    const person =
      place.normal[1] > 0.7 && !image
        ? [figure(view, 'wash', 'plain', standing(view, place.point, PERSON))]
        : [];
    return {
      hint: image
        ? 'Drag along a known length of the image and, before letting go, type that length'
        : 'Drag between two points to measure',
      cursor: 'crosshair',
      marks: [...person, disc(projectPoint(view, place.point), 4, 'fill', 'accent')],
      click: () => void (measured = undefined),
      drag: (press) => (image ? scaleGesture(image, press) : measureGesture(press, place.point)),
    };
  },
  marks: (view) => (measured ? spanMarks(view, measured) : []),
};

function measureGesture(press: Pointer, start: Vec3): Gesture {
  const rise = slideOnLine(press, start, UP);
  let end = start;
  measured = undefined;
  return {
    update(pointer) {
      end =
        (pointer.alt
          ? add(start, scale(UP, snapLength(rise(pointer)[1])))
          : gridPointUnder(pointer)?.point) ?? end;
    },
    commit: () => void (measured = [start, end]),
    cancel: () => undefined,
    hint: () => 'Alt measures straight up or down',
    marks: (view) => spanMarks(view, [start, end]),
  };
}

/** Stretches an image about the start of the span, until the span is as long as what is typed. */
function scaleGesture(image: ImageMarker, press: Pointer): Gesture {
  const [, normal] = openLevel().world.boxOf(image).basis;
  const start = meetPlane(press.ray, image.position, normal) ?? image.position;
  const stretched = (point: Vec3, factor: number): Vec3 =>
    tidyVector(add(start, scale(subtract(point, start), factor)));
  return editGesture({
    label: 'Scale Image',
    hint: 'Keep the button down, type the true length and press Enter',
    read({ ray }, typed) {
      const end = meetPlane(ray, start, normal) ?? start;
      return { end, factor: typed ? valueOf(parseLength(typed)) / distance(start, end) : 1 };
    },
    edit(draft, { factor }) {
      if (factor === 1) return;
      const fields = { width: tidy(image.width * factor), position: stretched(image.position, factor) };
      const revised = reviseSolid(image, fields, draft.settings);
      if (!revised.ok) throw new EditRefused(describeProblem(revised.problem));
      draft.put(revised.solid);
    },
    marks: (view, { end, factor }) => spanMarks(view, [start, stretched(end, factor)]),
  });
}

/** The straight line with its length and slope, and its legs along the axes if it has several. */
function spanMarks(view: Viewpoint, [start, end]: Span): Mark[] {
  const offset = tidyVector(subtract(end, start));
  const label = (from: Vec3, to: Vec3, tone: Mark['tone'], text: string): Mark[] => {
    const { x, y, depth } = projectPoint(view, scale(add(from, to), 0.5));
    return depth > 0
      ? [{ style: 'label', tone, at: { x, y: y + (tone === 'accent' ? -14 : 14) }, text }]
      : [];
  };
  const legAxes = ([0, 2, 1] as const).filter((axis) => offset[axis] !== 0);
  const cornerAfter = (legs: number): Vec3 =>
    perAxis((axis) => (legAxes.slice(0, legs).includes(axis) ? end : start)[axis]);
  const legs = (legAxes.length > 1 ? legAxes : []).flatMap((axis, at) => [
    figure(view, 'dashed', AXIS_TONES[axis], [[cornerAfter(at), cornerAfter(at + 1)]]),
    ...label(cornerAfter(at), cornerAfter(at + 1), AXIS_TONES[axis], metresText(Math.abs(offset[axis]))),
  ]);
  const run = Math.hypot(offset[0], offset[2]);
  const slope =
    run > 0 && offset[1] !== 0
      ? ` · ${(Math.atan2(Math.abs(offset[1]), run) / RADIANS_PER_DEGREE).toFixed(1)}°`
      : '';
  return [
    ...legs,
    figure(view, 'bold', 'accent', [[start, end]]),
    ...label(start, end, 'accent', metresText(Number(distance(start, end).toFixed(3))) + slope),
  ];
}
