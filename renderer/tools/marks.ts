import { clamp } from '../../shared/math/clamp.ts';
import { add, dot, scale, subtract, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { pixelsPerMetreAt, projectPoint, type Viewpoint } from '../../shared/view/camera.ts';

/** In CSS pixels of the viewport. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export type Tone = 'x' | 'y' | 'z' | 'accent' | 'plain' | 'lamp' | 'goal' | 'custom' | 'snap';

export const AXIS_TONES: Readonly<Record<Axis, Tone>> = ['x', 'y', 'z'];
export const AXIS_NAMES: Readonly<Record<Axis, string>> = ['X', 'Y', 'Z'];

export interface Figure {
  /** The first three are strokes. A wash is a see-through area, a tint one with no outline, and a fill an opaque one. */
  readonly style: 'thin' | 'dashed' | 'bold' | 'wash' | 'tint' | 'fill';
  readonly tone: Tone;
  readonly paths: readonly (readonly Pixel[])[];
}

export interface Label {
  /** A letter stands on a fill, and a label on the picture. */
  readonly style: 'label' | 'letter';
  readonly tone: Tone;
  readonly at: Pixel;
  readonly text: string;
}

/** Something drawn over the picture. */
export type Mark = (Figure | Label) & {
  /** It is placed by the pointer and not in the world, so the other panes leave it out. */
  readonly atPointer?: true;
};

/** Each shape is a segment or a convex polygon in the world. What lies outside the view is cut away. */
export const figure = (
  view: Viewpoint,
  style: Figure['style'],
  tone: Tone,
  shapes: readonly (readonly Vec3[])[],
): Figure => ({
  style,
  tone,
  paths: shapes
    .map((shape) => partInView(view, shape).map((point) => projectPoint(view, point)))
    .filter((path) => path.length > 1),
});

/** Keeps the cut clear of the eye, where nothing projects. */
const CLEARANCE_METRES = 1e-6;

function partInView({ eye, frustum }: Viewpoint, shape: readonly Vec3[]): readonly Vec3[] {
  return frustum.reduce((corners, inward) => {
    const heights = corners.map((corner) => dot(inward, subtract(corner, eye)) - CLEARANCE_METRES);
    return corners.flatMap((corner, at) => {
      const next = (at + 1) % corners.length;
      const kept = heights[at] >= 0 ? [corner] : [];
      if (heights[at] >= 0 === heights[next] >= 0) return kept;
      const part = heights[at] / (heights[at] - heights[next]);
      return [...kept, add(corner, scale(subtract(corners[next], corner), part))];
    });
  }, shape);
}

export function disc({ x, y }: Pixel, radius: number, style: Figure['style'], tone: Tone): Figure {
  const corners = Array.from({ length: 20 }, (_, at) => ({
    x: x + radius * Math.cos((at * Math.PI) / 10),
    y: y + radius * Math.sin((at * Math.PI) / 10),
  }));
  return { style, tone, paths: [corners] };
}

/** A label beside the pointer, clear of its arrow. */
export const readout = ({ x, y }: Pixel, text: string): Mark => ({
  atPointer: true,
  style: 'label',
  tone: 'plain',
  at: { x, y: y - 24 },
  text,
});

export const metresText = (metres: number): string => `${Number(metres.toFixed(4))} m`;

export const pixelsBetween = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

/** What one pixel covers at the depth of this point. It is negative behind the eye. */
export const metresPerPixel = (view: Viewpoint, point: Vec3): number => 1 / pixelsPerMetreAt(view, point);

/** From a pixel to the nearest part of a figure, which is 0 inside an area. */
export function pixelsTo(mark: Mark, pixel: Pixel): number {
  if (!('paths' in mark)) return Infinity;
  let nearest = Infinity;
  for (const path of mark.paths) {
    let turns = 0;
    path.forEach((from, at) => {
      const to = path[(at + 1) % path.length];
      const [dx, dy, px, py] = [to.x - from.x, to.y - from.y, pixel.x - from.x, pixel.y - from.y];
      const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0, 1);
      nearest = Math.min(nearest, Math.hypot(px - along * dx, py - along * dy));
      turns += Math.sign(dx * py - dy * px);
    });
    if (Math.abs(turns) === path.length) return 0;
  }
  return nearest;
}
