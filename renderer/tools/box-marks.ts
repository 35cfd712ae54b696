import { middleOf, normalOf, type BoxSide } from '../../shared/level/edits/resize.ts';
import { cornersOf, type OrientedBox } from '../../shared/math/bounds.ts';
import { add, AXES, dot, scale, subtract, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { AXIS_TONES, figure, metresText, pixelsBetween, type Mark, type Pixel, type Tone } from './marks.ts';

const LABEL_OFFSET_PIXELS = 18;
const LABEL_PIXELS: Pixel = { x: 46, y: 15 };
/** A box that looks smaller than this has no room for its dimensions. */
const SMALLEST_LABELLED_PIXELS = 28;
const END_ON_COSINE = 0.97;

export const sidesOf = (box: OrientedBox): BoxSide[] =>
  AXES.flatMap((axis) => ([1, -1] as const).map((sign) => ({ box, axis, sign })));

export const facesEye = (side: BoxSide, eye: Vec3): boolean =>
  dot(normalOf(side), subtract(eye, middleOf(side))) > 0;

/** In an orthographic view: whether a direction runs too nearly into the picture to be dragged along. */
export const isEndOn = (view: Viewpoint, direction: Vec3): boolean =>
  view.orthographic !== undefined && Math.abs(dot(direction, view.forward)) > END_ON_COSINE;

export function cornersOfSide({ box, axis, sign }: BoxSide): Vec3[] {
  const corners = cornersOf(box);
  const first = sign > 0 ? 1 << axis : 0;
  const [u, v] = [1 << ((axis + 1) % 3), 1 << ((axis + 2) % 3)];
  return [first, first | u, first | u | v, first | v].map((corner) => corners[corner]);
}

function edgesAlong(box: OrientedBox, axis: Axis): [Vec3, Vec3][] {
  const corners = cornersOf(box);
  return corners.flatMap((corner, at) => (at & (1 << axis) ? [] : [[corner, corners[at | (1 << axis)]]]));
}

/** The sides of the box that face the eye. */
export function boxMark(view: Viewpoint, box: OrientedBox, style: 'thin' | 'wash', tone: Tone): Mark {
  const seen = sidesOf(box).filter((side) => facesEye(side, view.eye));
  return figure(view, style, tone, seen.map(cornersOfSide));
}

/** Each extent in the colour of its axis, beside an edge on the outline of the box. */
export function dimensionMarks(view: Viewpoint, box: OrientedBox, clearPixels = 0): Mark[] {
  const centre = projectPoint(view, box.centre);
  const span = (2 * Math.max(...box.halfSize) * view.focalPixels) / Math.abs(centre.depth);
  if (span < SMALLEST_LABELLED_PIXELS) return [];
  const taken: Pixel[] = [];
  return AXES.flatMap((axis): Mark[] => {
    const isForeshortened = view.orthographic && Math.abs(dot(box.basis[axis], view.forward)) > 0.7;
    if (box.halfSize[axis] === 0 || isForeshortened) return [];
    const middles = edgesAlong(box, axis)
      .map(([from, to]) => projectPoint(view, scale(add(from, to), 0.5)))
      .filter(({ x, y, depth }) => depth > 0 && x > 0 && x < view.width && y > 0 && y < view.height);
    const isUpright =
      Math.abs(view.orthographic ? dot(box.basis[axis], view.up) : box.basis[axis][1]) > Math.SQRT1_2;
    const [best] = middles.sort((a, b) => (isUpright ? b.x - a.x : b.y - a.y));
    if (!best) return [];
    const wanted = isUpright
      ? { x: best.x + 1.5 * LABEL_OFFSET_PIXELS + clearPixels, y: best.y }
      : beyond(best, centre, LABEL_OFFSET_PIXELS + clearPixels);
    const at = clearOf(taken, { x: Math.min(wanted.x, view.width - LABEL_PIXELS.x / 2), y: wanted.y });
    taken.push(at);
    return [{ style: 'label', tone: AXIS_TONES[axis], at, text: metresText(2 * box.halfSize[axis]) }];
  });
}

/** The place, or the first one below it at which a label covers no other. */
function clearOf(taken: readonly Pixel[], { x, y }: Pixel): Pixel {
  const covered = taken.find(
    (other) => Math.abs(other.x - x) < LABEL_PIXELS.x && Math.abs(other.y - y) < LABEL_PIXELS.y,
  );
  return covered ? clearOf(taken, { x, y: covered.y + LABEL_PIXELS.y + 1 }) : { x, y };
}

function beyond(edge: Pixel, centre: Pixel, pixels: number): Pixel {
  const sideways = (edge.x - centre.x) / (pixelsBetween(edge, centre) || 1);
  return { x: edge.x + sideways * pixels, y: edge.y + pixels };
}
