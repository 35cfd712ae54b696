import { leftOf, rectangleAround, type ChartPoint, type ChartRectangle } from './chart.ts';
import {
  HAT_OUTLINE,
  hatsMeeting,
  orientationOf,
  ORIENTATIONS,
  place,
  type LatticePoint,
  type Placement,
} from './hat-tiling.ts';

export const HAT_EDGE_METRES = 0.02;
const ROW_METRES = (HAT_EDGE_METRES * Math.sqrt(3)) / 2;
const BEVEL_METRES = 0.004;
const LOWEST_PLATEAU_METRES = 0.0006;
const HIGHEST_PLATEAU_METRES = 0.0015;

/** What a point of the relief holds after u and v: its height, and how its normal leans along u and v. */
export const HEIGHT = 2;
export const LEAN_U = 3;
export const LEAN_V = 4;

/** One hat as a bevelled plateau whose outline lies on the face. */
export interface HatRelief {
  /** As `HAT_WORD` says. */
  readonly word: number;
  readonly bounds: ChartRectangle;
  /** Flat, convex and anticlockwise. */
  readonly cells: readonly (readonly ChartPoint[])[];
}

const CORNERS = HAT_OUTLINE.length;
const STRAIGHT_CORNER = 3;
/** The plateau in convex parts, by corner of the outline. */
const PLATEAU_CELLS = [
  [0, 1, 2, 4, 5],
  [5, 6, 7, 8, 9],
  [9, 10, 11, 12],
  [0, 5, 9, 12, 13],
];

/** Indices into the outline's corners followed by the plateau's. The plateau skips the straight corner. */
const CELLS = [
  ...PLATEAU_CELLS.map((cell) => cell.map((corner) => CORNERS + corner)),
  ...HAT_OUTLINE.flatMap((_, from) => {
    if (from === STRAIGHT_CORNER) return [];
    const foot = from + 1 === STRAIGHT_CORNER ? [from, from + 1, from + 2] : [from, (from + 1) % CORNERS];
    return [[CORNERS + from, ...foot, CORNERS + foot[foot.length - 1]]];
  }),
];

export const TRIANGLES_PER_SQUARE_METRE =
  CELLS.reduce((sum, cell) => sum + cell.length - 2, 0) / (8 * Math.sqrt(3) * HAT_EDGE_METRES ** 2);

const chartPointOf = ([a, b]: LatticePoint): ChartPoint => [(a + b / 2) * HAT_EDGE_METRES, b * ROW_METRES];

/** For each orientation and corner, the step that moves both of the corner's edges one unit inward. */
const MITRES = ORIENTATIONS.map((orientation) => {
  const outline = HAT_OUTLINE.map((corner) => chartPointOf(place(orientation, corner)));
  return outline.map((corner, at) => {
    const before = leftOf(outline[(at + CORNERS - 1) % CORNERS], corner);
    const after = leftOf(corner, outline[(at + 1) % CORNERS]);
    const reach = (orientation.mirrored ? -1 : 1) / (1 + before[0] * after[0] + before[1] * after[1]);
    return [(before[0] + after[0]) * reach, (before[1] + after[1]) * reach];
  });
});

function wordOf(hat: Placement): number {
  let hash = 1;
  for (const value of [orientationOf(hat), ...hat.offset]) {
    hash = Math.imul(hash ^ value, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return ((hash << 1) | Number(hat.mirrored)) >>> 0;
}

function reliefOf(hat: Placement): HatRelief {
  const word = wordOf(hat);
  const height = LOWEST_PLATEAU_METRES + (HIGHEST_PLATEAU_METRES - LOWEST_PLATEAU_METRES) * (word / 2 ** 32);
  const slope = height / BEVEL_METRES;
  const mitres = MITRES[orientationOf(hat)];
  const outline = HAT_OUTLINE.map((corner) => chartPointOf(place(hat, corner)));
  const points = [
    ...outline.map(([u, v], at) => [u, v, 0, -slope * mitres[at][0], -slope * mitres[at][1]]),
    ...outline.map(([u, v], at) => [
      u + BEVEL_METRES * mitres[at][0],
      v + BEVEL_METRES * mitres[at][1],
      height,
      0,
      0,
    ]),
  ];
  const cells = CELLS.map(([first, ...rest]) =>
    [first, ...(hat.mirrored ? rest.reverse() : rest)].map((point) => points[point]),
  );
  return { word, bounds: rectangleAround(outline), cells };
}

/** The hats that cover a rectangle of the chart, and some around it. */
export function reliefOver({ min, max }: ChartRectangle): HatRelief[] {
  const [lowRow, highRow] = [min[1] / ROW_METRES, max[1] / ROW_METRES];
  return hatsMeeting({
    min: [min[0] / HAT_EDGE_METRES - highRow / 2, lowRow],
    max: [max[0] / HAT_EDGE_METRES - lowRow / 2, highRow],
  }).map(reliefOf);
}
