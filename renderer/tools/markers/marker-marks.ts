import { clamp } from '../../../shared/math/clamp.ts';
import { RADIANS_PER_DEGREE, rotate } from '../../../shared/math/rotation.ts';
import { add, distance, scale, type Vec3 } from '../../../shared/math/vector.ts';
import { isImage, stands, type Marker } from '../../../shared/solids/marker.ts';
import { isSeen } from '../../../shared/solids/solid.ts';
import { pixelsPerMetreAt, projectPoint, rayThrough, type Viewpoint } from '../../../shared/view/camera.ts';
import { referenceImages, type ReferenceImage } from '../../editor/reference-images.ts';
import { selection } from '../../editor/selection.ts';
import { solidUnder } from '../hit-under.ts';
import { disc, figure, type Mark, type Pixel, type Tone } from '../marks.ts';
import { shownMarkers, type ShownMarker } from '../../editor/shown-markers.ts';
import { FLAG, PERSON, standing } from './silhouettes.ts';

/** The nearest so many are tested for being in sight, so thousands cost no more than that. */
const MOST_MARKERS = 150;
/** Farther off than this, a marker has no room for its name. */
const LABELLED_PIXELS_PER_METRE = 36;
const LONGEST_LABEL = 48;

const TONES: Readonly<Record<string, Tone>> = {
  spawn: 'y',
  goal: 'goal',
  light: 'lamp',
  note: 'plain',
  figure: 'z',
};
const LETTERS: Readonly<Record<string, string>> = { light: '✶', note: '¶' };

/** Each marker that is in sight, or selected. */
export function markerMarks(view: Viewpoint): Mark[] {
  const inView = shownMarkers().flatMap((shown) => {
    const pixel = projectPoint(view, shown.box.centre);
    const isInside =
      pixel.depth > 0.3 && pixel.x > 0 && pixel.x < view.width && pixel.y > 0 && pixel.y < view.height;
    return isInside && !isImage(shown.marker) ? { shown, pixel } : [];
  });
  const marks = inView
    .sort((a, b) => a.pixel.depth - b.pixel.depth)
    .slice(0, MOST_MARKERS)
    .filter(({ shown, pixel }) => selection().has(shown.marker.id) || isInSight(view, shown, pixel))
    .toReversed()
    .flatMap(({ shown }) => marksOfMarker(view, shown));
  return [...referenceImages().flatMap((image) => failureMark(view, image)), ...marks];
}

function failureMark(view: Viewpoint, { marker, failure }: ReferenceImage): Mark[] {
  const { depth, ...at } = projectPoint(view, marker.position);
  return failure && depth > 0 ? [{ style: 'label', tone: 'x', at, text: failure }] : [];
}

/** An orthographic view shows things through each other. */
function isInSight(view: Viewpoint, { box }: ShownMarker, { x, y }: Pixel): boolean {
  if (view.orthographic) return true;
  const ray = rayThrough(view, x, y);
  return (solidUnder(ray, isSeen)?.distance ?? Infinity) > distance(ray.origin, box.centre) - box.halfSize[0];
}

export function marksOfMarker(view: Viewpoint, shown: ShownMarker): Mark[] {
  const { marker, box } = shown;
  const isSelected = selection().has(marker.id);
  const tone = isSelected ? 'accent' : Object.hasOwn(TONES, marker.marker) ? TONES[marker.marker] : 'custom';
  const toWorld = (local: Vec3): Vec3 => add(marker.position, rotate(box.basis, local));
  const pixelsPerMetre = pixelsPerMetreAt(view, box.centre);
  const marks: Mark[] = [];
  if (marker.marker === 'spawn' || (isSelected && isCustom(marker))) {
    marks.push(figure(view, 'wash', tone, [ARROW.map(toWorld)]));
  }
  if (marker.marker === 'light' && isSelected)
    marks.push(
      figure(
        view,
        'thin',
        'lamp',
        reachOf(marker).map((line) => line.map(toWorld)),
      ),
    );

  const centre = projectPoint(view, box.centre);
  let top = centre.y;
  if (stands(marker) && Math.abs(view.forward[1]) < 0.95) {
    marks.push(
      figure(view, 'fill', tone, standing(view, marker.position, marker.marker === 'goal' ? FLAG : PERSON)),
    );
    top = projectPoint(view, toWorld([0, 2 * box.halfSize[1], 0])).y;
  } else {
    const radius = clamp(0.22 * pixelsPerMetre, 3, 12);
    const letter = Object.hasOwn(LETTERS, marker.marker)
      ? LETTERS[marker.marker]
      : [...marker.marker][0].toUpperCase();
    marks.push(disc(centre, radius, 'fill', tone));
    if (radius > 6) marks.push({ style: 'letter', tone, at: centre, text: letter });
    top -= radius;
  }
  const text = labelOf(marker);
  if (text && (isSelected || pixelsPerMetre > LABELLED_PIXELS_PER_METRE)) {
    marks.push({ style: 'label', tone, at: { x: centre.x, y: top - 11 }, text });
  }
  return marks;
}

// prettier-ignore
const ARROW: readonly Vec3[] = [[-0.3, 0, 0.25], [0.3, 0, 0.25], [0.3, 0, -0.35], [0, 0, -0.8], [-0.3, 0, -0.35]];

const isCustom = ({ marker }: Marker): boolean => !Object.hasOwn(TONES, marker);

function labelOf(marker: Marker): string {
  const own = marker.marker === 'note' ? String(marker.text) : '';
  const text = (own || marker.name || (isCustom(marker) ? marker.marker : '')).replace(/\s+/g, ' ');
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
}

/** The lines of a spot light's cone, or of a ring at a point light's range. */
function reachOf(light: Marker): Vec3[][] {
  const [range, half] = [Number(light.range), (Number(light.cone) / 2) * RADIANS_PER_DEGREE];
  const rim = Array.from({ length: 32 }, (_, at): Vec3 => {
    const [cosine, sine] = [Math.cos((at * Math.PI) / 16), Math.sin((at * Math.PI) / 16)];
    return scale(
      half > 0 ? [cosine * Math.sin(half), sine * Math.sin(half), -Math.cos(half)] : [cosine, 0, sine],
      range,
    );
  });
  const spokes =
    half > 0 ? rim.filter((_, at) => at % 8 === 0).map((point): Vec3[] => [[0, 0, 0], point]) : [];
  return [...rim.map((point, at) => [point, rim[(at + 1) % rim.length]]), ...spokes];
}
