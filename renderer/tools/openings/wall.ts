import { spansOf, type Span } from '../../../shared/carving/spans.ts';
import { boundsOfBox, centreOf, cornersOf, sizeOf } from '../../../shared/math/bounds.ts';
import type { Bounds, OrientedBox } from '../../../shared/math/bounds.ts';
import { clamp } from '../../../shared/math/clamp.ts';
import { rotate, unrotate, type Basis } from '../../../shared/math/rotation.ts';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector.ts';
import type { Hit } from '../../../shared/residency/pick.ts';
import { localRay, type Solid } from '../../../shared/solids/solid.ts';
import { openLevel } from '../../editor/open-level.ts';
import { UP } from '../ground.ts';
import { solidUnder } from '../hit-under.ts';
import { boundsIn, type Frame } from '../magnet.ts';
import { cuttableIn } from './cuttable.ts';

/** The face under the pointer. X runs along it and Y up it, both from a grid line, and Z out of it from 0. */
export interface Wall extends Frame {
  readonly solid: Solid;
  readonly face: string;
  /** Where the pointer is, and the solid's box, in this frame. */
  readonly point: Vec3;
  readonly bounds: Bounds;
  readonly isUpright: boolean;
}

export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** One solid that an opening goes through, from Z `back` up to Z `front`. */
export interface Layer {
  readonly solid: Solid;
  readonly back: number;
  readonly front: number;
}

const UPRIGHT_SINE = 0.5;
const TOUCHING_METRES = 0.02;
/** A neighbour that is thicker than this, and than the wall, is no layer of it. */
const THICKEST_LAYER_METRES = 1;
/** Nor is one that lies behind less of the opening than this, as the end of a partition does. */
const LEAST_COVER = 0.7;
/** A curved wall may bulge between the places at which it is sounded. */
const BULGE_METRES = 0.05;
/** Floors are looked for this far from the wall, and from at least this high above its foot. */
const BESIDE_METRES = 0.05;
const KNEE_METRES = 0.6;
const SHARES_ACROSS = [0.001, 0.25, 0.5, 0.75, 0.999];
const SHARES_UP = [0.001, 0.5, 0.999];

export function wallAt({ solid, normal, point, face }: Hit): Wall {
  const box = openLevel().world.boxOf(solid);
  const level = cross(UP, normal);
  const along = normalise(
    Math.hypot(...level) > 1e-6 ? level : box.basis.find((axis) => Math.abs(axis[1]) < 0.7)!,
  );
  const basis: Basis = [along, cross(normal, along), normal];
  const corners = cornersOf(box);
  const { min } = boundsIn({ origin: [0, 0, 0], basis }, corners);
  // Along a turned wall, the grid is counted from its end.
  const start = (axis: 0 | 1): number => (Math.max(...basis[axis].map(Math.abs)) > 1 - 1e-9 ? 0 : min[axis]);
  const frame = { origin: rotate(basis, [start(0), start(1), dot(point, normal)]), basis };
  const isUpright = Math.abs(normal[1]) < UPRIGHT_SINE;
  return {
    ...frame,
    solid,
    face,
    point: intoWall(frame, point),
    bounds: boundsIn(frame, corners),
    isUpright,
  };
}

const intoWall = ({ origin, basis }: Frame, point: Vec3): Vec3 => unrotate(basis, subtract(point, origin));
export const outOfWall = ({ origin, basis }: Frame, local: Vec3): Vec3 => add(origin, rotate(basis, local));

export function boxThrough(
  wall: Wall,
  { left, right, bottom, top }: Rectangle,
  back: number,
  front: number,
): OrientedBox {
  const local: Bounds = { min: [left, bottom, back], max: [right, top, front] };
  return { centre: outOfWall(wall, centreOf(local)), basis: wall.basis, halfSize: scale(sizeOf(local), 0.5) };
}

const spansAlong = (wall: Wall, solid: Solid, local: Vec3, axis: 0 | 2): Span[] =>
  spansOf(solid, localRay(solid, { origin: outOfWall(wall, local), direction: wall.basis[axis] }));

const gapTo = ({ enter, leave }: Span, back: number, front: number): number =>
  Math.max(enter.distance - front, back - leave.distance);

/**
 * The wall's own solid, and then whatever lies against it or continues it within the rectangle. `recordOf`
 * gives a neighbour as it was before the edit in progress.
 */
export function layersOf(
  wall: Wall,
  rectangle: Rectangle,
  recordOf = (solid: Solid): Solid => solid,
): Layer[] {
  const { left, right, bottom, top } = rectangle;
  const soundings = SHARES_ACROSS.flatMap((x) =>
    SHARES_UP.map((y): Vec3 => [left + x * (right - left), bottom + y * (top - bottom), 0]),
  );
  const nearest = (solid: Solid, back: number, front: number): Span[] =>
    soundings.flatMap((local) =>
      spansAlong(wall, solid, local, 2)
        .sort((a, b) => gapTo(a, back, front) - gapTo(b, back, front))
        .slice(0, 1),
    );
  const own = commonest(nearest(wall.solid, 0, 0).filter(({ leave }) => leave.face === wall.face));
  if (own.length === 0) return [];
  const layers = [layerOf(wall.solid, own)];
  const [first] = layers;
  const thickest = Math.max(THICKEST_LAYER_METRES, first.front - first.back) + TOUCHING_METRES;
  const seen = new Set([wall.solid.id]);
  for (const { back, front } of layers) {
    const zone = boxThrough(wall, rectangle, back - TOUCHING_METRES, front + TOUCHING_METRES);
    for (const solid of cuttableIn(boundsOfBox(zone)).map(recordOf)) {
      if (seen.has(solid.id)) continue;
      const spans = commonest(
        nearest(solid, back, front).filter((span) => gapTo(span, back, front) <= TOUCHING_METRES),
      );
      if (spans.length === 0) continue;
      const layer = layerOf(solid, spans);
      const continues = Math.abs(layer.back - back) + Math.abs(layer.front - front) <= TOUCHING_METRES;
      if (!continues && (spans.length < LEAST_COVER * own.length || layer.front - layer.back > thickest))
        continue;
      seen.add(solid.id);
      layers.push(layer);
    }
  }
  return layers;
}

/** Those between the same two faces as most are. The rest run along a room's side wall or its floor. */
const commonest = (spans: readonly Span[]): Span[] =>
  [...Map.groupBy(spans, ({ enter, leave }) => `${enter.face} ${leave.face}`).values()].reduce(
    (most, group) => (group.length > most.length ? group : most),
    [],
  );

function layerOf(solid: Solid, spans: readonly Span[]): Layer {
  const [backs, fronts] = [
    spans.map(({ enter }) => enter.distance),
    spans.map(({ leave }) => leave.distance),
  ];
  const bulgeOf = (places: number[]): number =>
    Math.max(...places) - Math.min(...places) > 1e-4 ? BULGE_METRES : 0;
  return { solid, back: Math.min(...backs) - bulgeOf(backs), front: Math.max(...fronts) + bulgeOf(fronts) };
}

/** Two places just clear of the wall, one on each side, at `x` and level with the pointer. */
function besideOf(wall: Wall, layers: readonly Layer[], x: number): Vec3[] {
  const y = wall.point[1];
  const height = Math.max(y, Math.min(wall.bounds.min[1] + KNEE_METRES, centreOf(wall.bounds)[1]));
  return [
    [x, height, Math.max(0, ...layers.map(({ front }) => front)) + BESIDE_METRES],
    [x, height, Math.min(0, ...layers.map(({ back }) => back)) - BESIDE_METRES],
  ];
}

/** The Y of the higher of the floors on the two sides of the wall, or of its foot. */
export function floorOf(wall: Wall, layers: readonly Layer[], x: number): number {
  const floors = besideOf(wall, layers, x).flatMap((local) => {
    const down = { origin: outOfWall(wall, local), direction: scale(wall.basis[1], -1) };
    const hit = solidUnder(down, ({ role }) => role !== 'trigger');
    return hit && hit.normal[1] > UPRIGHT_SINE ? local[1] - hit.distance : [];
  });
  return Math.max(wall.bounds.min[1], ...floors);
}

/** The place nearest to `left` at which this width is within the wall, and between a room's side walls. */
export function fitAlong(wall: Wall, layers: readonly Layer[], left: number, width: number): number {
  const [start, end] = [wall.bounds.min[0], wall.bounds.max[0]];
  let [least, most] = [start, end];
  for (const beside of layers.length > 0 ? besideOf(wall, layers, 0) : []) {
    for (const { enter, leave } of spansAlong(wall, wall.solid, beside, 0)) {
      if (enter.distance < start + TOUCHING_METRES) least = leave.distance;
      if (leave.distance > end - TOUCHING_METRES) most = enter.distance;
    }
  }
  return most - least < width ? left : clamp(left, least, most - width);
}
