/**
 * The hat tiling of Smith, Myers, Kaplan and Goodman-Strauss ("An aperiodic monotile", 2023), by Craig
 * Kaplan's H7/H8 substitution. Coordinates are integers that outgrow 32 bits, so they are held in doubles.
 */

/** (a, b) lies at x = a + b / 2, y = b √3 / 2, in short edges. */
export type LatticePoint = readonly [number, number];

/** Mirrors if `mirrored`, turns by `turns` sixths of a circle, then adds `offset`. */
export interface Placement {
  readonly mirrored: boolean;
  readonly turns: number;
  readonly offset: LatticePoint;
}

/** A parallelogram of the lattice, bounds included. */
export interface LatticeWindow {
  readonly min: LatticePoint;
  readonly max: LatticePoint;
}

/** Anticlockwise. The straight corner (1, −2) stays, or neighbours would meet in T-junctions. */
// prettier-ignore
export const HAT_OUTLINE: readonly LatticePoint[] = [
  [0, 0], [-1, -1], [0, -2], [1, -2], [2, -2], [2, -1], [4, -2],
  [5, -1], [4, 0], [3, 0], [2, 2], [0, 3], [0, 2], [-1, 2],
];

const TOP_LEVEL = 20;
/** Deep inside the top supertile, whose own origin is on its edge. */
const ORIGIN: LatticePoint = [-97720424, 275379472];
const UNMOVED: Placement = { mirrored: false, turns: 0, offset: [0, 0] };
const MIRRORED_PARTNER: Placement = { mirrored: true, turns: 4, offset: [4, -2] };

const H7_CHILD = 3;
const CHILD_TURNS = [0, 1, 2, 0, 4, 5, 0];
// prettier-ignore
const FIRST_CHILD_OFFSETS: readonly (readonly LatticePoint[])[] = [
  [[0, 0], [2, 2], [0, 6], [-6, 6], [-4, 2], [-2, -2], [2, -4]],
  [[0, 0], [4, 10], [-6, 24], [-8, 10], [-14, 4], [-4, -10], [10, -14]],
];

interface Supertile {
  /** None for a single hat. */
  readonly children: readonly { readonly placement: Placement; readonly tile: Supertile }[];
  /** The bounds of its hats' outlines under each orientation, as numbered by `orientationOf`. */
  readonly bounds: readonly LatticeWindow[];
}

export const orientationOf = ({ mirrored, turns }: Placement): number => (mirrored ? 6 : 0) + turns;

export const ORIENTATIONS: readonly Placement[] = Array.from({ length: 12 }, (_, orientation) => ({
  ...UNMOVED,
  mirrored: orientation >= 6,
  turns: orientation % 6,
}));

export function place({ mirrored, turns, offset }: Placement, point: LatticePoint): LatticePoint {
  let a = mirrored ? point[0] + point[1] : point[0];
  let b = mirrored ? -point[1] : point[1];
  for (let turn = 0; turn < turns; turn++) {
    b += a;
    a -= b;
  }
  return [a + offset[0], b + offset[1]];
}

const compose = (outer: Placement, inner: Placement): Placement => ({
  mirrored: outer.mirrored !== inner.mirrored,
  turns: (6 + outer.turns + (outer.mirrored ? -inner.turns : inner.turns)) % 6,
  offset: place(outer, inner.offset),
});

function windowAround(points: readonly LatticePoint[]): LatticeWindow {
  const as = points.map(([a]) => a);
  const bs = points.map(([, b]) => b);
  return { min: [Math.min(...as), Math.min(...bs)], max: [Math.max(...as), Math.max(...bs)] };
}

function boundsOf(tile: Supertile, placement: Placement): LatticeWindow {
  const { min, max } = tile.bounds[orientationOf(placement)];
  const [a, b] = placement.offset;
  return { min: [min[0] + a, min[1] + b], max: [max[0] + a, max[1] + b] };
}

/** Supertiles are not scaled copies of each other, so each takes its bounds from its children. */
const supertileOf = (children: Supertile['children']): Supertile => ({
  children,
  bounds: ORIENTATIONS.map((orientation) =>
    windowAround(
      children.flatMap(({ placement, tile }) => {
        const { min, max } = boundsOf(tile, compose(orientation, placement));
        return [min, max];
      }),
    ),
  ),
});

function substitute(): Supertile[] {
  const hat: Supertile = {
    children: [],
    bounds: ORIENTATIONS.map((orientation) => windowAround(HAT_OUTLINE.map((at) => place(orientation, at)))),
  };
  const h8s = [hat];
  let h7 = supertileOf([UNMOVED, MIRRORED_PARTNER].map((placement) => ({ placement, tile: hat })));
  let [offsets, nextOffsets] = FIRST_CHILD_OFFSETS;
  for (let level = 1; level <= TOP_LEVEL; level++) {
    const children = offsets.map((offset, child) => ({
      placement: { mirrored: false, turns: CHILD_TURNS[child], offset },
      tile: child === H7_CHILD ? h7 : h8s[level - 1],
    }));
    h8s.push(supertileOf(children));
    h7 = supertileOf(children.slice(0, -1));
    [offsets, nextOffsets] = [
      nextOffsets,
      nextOffsets.map(([a, b], child) => [3 * a - offsets[child][0], 3 * b - offsets[child][1]]),
    ];
  }
  return h8s;
}

let h8ByLevel: Supertile[] | undefined;

/** The hats of a placed H8 supertile whose bounds meet the window. */
export function hatsOfSupertile(level: number, placement: Placement, window: LatticeWindow): Placement[] {
  const hats: Placement[] = [];
  const descend = (tile: Supertile, at: Placement): void => {
    const { min, max } = boundsOf(tile, at);
    if (max[0] < window.min[0] || max[1] < window.min[1]) return;
    if (min[0] > window.max[0] || min[1] > window.max[1]) return;
    if (tile.children.length === 0) hats.push(at);
    for (const child of tile.children) descend(child.tile, compose(at, child.placement));
  };
  h8ByLevel ??= substitute();
  descend(h8ByLevel[level], placement);
  return hats;
}

/** Every hat of the plane that meets the window, and a few that only come near it. */
export const hatsMeeting = (window: LatticeWindow): Placement[] =>
  hatsOfSupertile(TOP_LEVEL, { ...UNMOVED, offset: [-ORIGIN[0], -ORIGIN[1]] }, window);
