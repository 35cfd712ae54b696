import type { OrientedBox } from '../../math/bounds.ts';
import { cosineOfDegrees, sineOfDegrees } from '../../math/rotation.ts';
import { scale } from '../../math/vector.ts';
import { block } from '../../solids/block.ts';
import { brush } from '../../solids/brush.ts';
import { cylinder } from '../../solids/cylinder.ts';
import type { Form, PlaneEquation } from '../../solids/solid.ts';
import { rotationFromBasis } from './euler.ts';
import { allowedSize } from './limits.ts';
import { tidy, tidyVector } from './tidy.ts';

export type OpeningShape = 'square' | 'arched' | 'round';

type Point = readonly [x: number, y: number];

const ARCH_SEGMENTS = 12;
const ROUND_SIDES = 32;

const arc = (segments: number, degrees: number, [rx, ry]: Point, y: number): Point[] =>
  Array.from({ length: segments + 1 }, (_, at) => [
    rx * cosineOfDegrees((degrees * at) / segments),
    y + ry * sineOfDegrees((degrees * at) / segments),
  ]);

/** Anticlockwise about its middle. An arch that is too low for a half circle is flattened. */
export function outlineOfOpening(shape: OpeningShape, [x, y]: Point): Point[] {
  if (shape === 'round') return arc(ROUND_SIDES, 360, [x, y], 0).slice(1);
  const rise = Math.min(x, y);
  // prettier-ignore
  const head: Point[] = shape === 'arched' ? arc(ARCH_SEGMENTS, 180, [x, rise], y - rise) : [[x, y], [-x, y]];
  return [[-x, -y], [x, -y], ...head];
}

/** The cutter that fills a box whose Z axis goes through the wall. */
export function formOfOpening(shape: OpeningShape, { centre, basis, halfSize }: OrientedBox): Form {
  const [width, height, depth] = allowedSize(block.id, tidyVector(scale(halfSize, 2)));
  const pose = { position: centre, rotation: rotationFromBasis(basis) };
  if (shape === 'square') return { ...pose, kind: block.id, size: [width, height, depth] };
  if (shape === 'round') {
    const rotation = rotationFromBasis([basis[0], basis[2], scale(basis[1], -1)]);
    return { ...pose, rotation, kind: cylinder.id, size: [width, depth, height] };
  }
  const outline = outlineOfOpening(shape, [width / 2, height / 2]);
  const around = outline.map(([x, y], at): PlaneEquation => {
    const [nextX, nextY] = outline[(at + 1) % outline.length];
    const length = Math.hypot(nextX - x, nextY - y);
    const [nx, ny] = [(nextY - y) / length, (x - nextX) / length];
    return [tidy(nx), tidy(ny), 0, tidy(nx * x + ny * y)];
  });
  return { ...pose, kind: brush.id, planes: [[0, 0, 1, depth / 2], [0, 0, -1, depth / 2], ...around] };
}
