import { PLANES } from '../../level/format/planes.ts';
import {
  add,
  cross,
  dot,
  length,
  perAxis,
  scale,
  subtract,
  vectorAt,
  ZERO,
  type Vec3,
} from '../../math/vector.ts';
import { block } from '../../solids/block.ts';
import { BOX_FACE_NAMES, pieceOfBounds } from '../../solids/box-faces.ts';
import { brush, keyOfBrush, type Brush } from '../../solids/brush.ts';
import { FARTHEST_POSITION, LARGEST_SIZE, SMALLEST_SIZE } from '../../solids/parameter.ts';
import type { PlaneEquation } from '../../solids/solid.ts';
import type { MapFace } from './parse.ts';
import { levelFromMap } from './units.ts';

/** In the level's axes and the map's units. The normal is the least whole one where the points allow. */
export interface MapPlane {
  readonly normal: Vec3;
  readonly point: Vec3;
  /** The face of a box that it could be, as an index, or −1. */
  readonly side: number;
}

export interface BrushForm {
  readonly kind: string;
  readonly position: Vec3;
  readonly size?: Vec3;
  readonly planes?: Brush['planes'];
  /** For each plane that was given. */
  readonly faceNames: readonly string[];
}

/** Keeps `d` exact, and within what a level may hold. */
const LARGEST_WHOLE_PART = 2 ** 26;
/** Points on a grid as fine as a sixteenth of a unit still give a whole normal. */
const FINE_GRID_AREA = 256;
/** A brush's origin is on a grid of this many units, so that moving it by the grid keeps it there. */
const ORIGIN_GRID = 8;

const SIDES = pieceOfBounds({ min: ZERO, max: ZERO }).map(({ normal }) => normal);
const NO_VOLUME = 'it has no volume';

/** An editor that turns a brush leaves 127.99999999999997 for 128. */
function snapped(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-9 ? whole : value;
}

const rounded = (value: number): number => Math.round(value * 1e12) / 1e12 + 0;
const divisorOf = (a: number, b: number): number => (b === 0 ? Math.abs(a) : divisorOf(b, a % b));

const pointAt = (place: readonly number[], at: number): Vec3 =>
  levelFromMap([snapped(place[at]), snapped(place[at + 1]), snapped(place[at + 2])]);

/** Doom 3 gives planes, and gives them from their entity's `origin`. Nothing, if the points are on a line. */
export function planeOfFace({ place }: MapFace, origin: Vec3): MapPlane | undefined {
  let point = pointAt(place, 0);
  let normal = point;
  if (place.length === 4) {
    point = add(scale(normal, -place[3] / dot(normal, normal)), levelFromMap(origin));
  } else normal = cross(subtract(pointAt(place, 6), point), subtract(pointAt(place, 3), point));
  const reach = length(normal);
  if (!(reach > 1e-10 && reach < Infinity && Number.isFinite(length(point)))) return undefined;
  const side = sideOf(normal, reach);
  return { normal: side < 0 ? tidyNormal(normal, reach) : SIDES[side], point, side };
}

function sideOf(normal: Vec3, reach: number): number {
  for (let axis = 0; axis < 3; axis++) {
    const lean = Math.abs(normal[(axis + 1) % 3]) + Math.abs(normal[(axis + 2) % 3]);
    if (lean < reach * 1e-12) return 2 * axis + (normal[axis] > 0 ? 1 : 0);
  }
  return -1;
}

function tidyNormal(normal: Vec3, reach: number): Vec3 {
  const fine = scale(normal, FINE_GRID_AREA);
  const divisor = fine.every(Number.isSafeInteger) ? divisorOf(divisorOf(fine[0], fine[1]), fine[2]) : 0;
  return reach * FINE_GRID_AREA <= LARGEST_WHOLE_PART * divisor
    ? perAxis((axis) => fine[axis] / divisor + 0)
    : perAxis((axis) => rounded(normal[axis] / reach));
}

/** Turns the planes of brushes into blocks and brushes, at one scale. */
export class BrushForms {
  readonly #unitsPerMetre: number;
  /** Maps repeat their brushes. Equal ones share a list, and so all that is worked out from it. */
  readonly #checked = new Map<string, Brush['planes'] | string>();

  constructor(unitsPerMetre: number) {
    this.#unitsPerMetre = unitsPerMetre;
  }

  /** Or else why the planes make no solid. */
  of(planes: readonly MapPlane[]): BrushForm | string {
    if (planes.length < 4) return `it has ${planes.length} of the 4 faces that a solid needs`;
    const form = this.#asBlock(planes) ?? this.#asBrush(planes);
    if (typeof form === 'string' || form.position.every((part) => Math.abs(part) <= FARTHEST_POSITION))
      return form;
    return `it lies over ${FARTHEST_POSITION / 1000} km from the origin`;
  }

  #metres(units: number): number {
    return rounded(units / this.#unitsPerMetre);
  }

  #asBlock(planes: readonly MapPlane[]): BrushForm | string | undefined {
    if (planes.length !== BOX_FACE_NAMES.length) return undefined;
    const walls = [NaN, NaN, NaN, NaN, NaN, NaN];
    const faceNames: string[] = [];
    for (const { side, point } of planes) {
      if (side < 0 || !Number.isNaN(walls[side])) return undefined;
      walls[side] = point[side >> 1];
      faceNames.push(BOX_FACE_NAMES[side]);
    }
    const size = perAxis((axis) => this.#metres(walls[2 * axis + 1] - walls[2 * axis]));
    if (Math.min(...size) <= 0) return NO_VOLUME;
    if (Math.min(...size) < SMALLEST_SIZE || Math.max(...size) > LARGEST_SIZE) return undefined;
    const position = perAxis((axis) => this.#metres((walls[2 * axis + 1] + walls[2 * axis]) / 2));
    return { kind: block.id, position, size, faceNames };
  }

  #asBrush(sides: readonly MapPlane[]): BrushForm | string {
    const middle = nearestToAll(sides);
    const origin = perAxis((axis) => Math.round(middle[axis] / ORIGIN_GRID) * ORIGIN_GRID);
    const own = sides.map(({ normal, point }): PlaneEquation => [
      normal[0],
      normal[1],
      normal[2],
      this.#metres(dot(normal, subtract(point, origin))),
    ]);
    const key = keyOfBrush({ planes: own });
    const planes =
      this.#checked.get(key) ?? PLANES.check(own, 'planes')?.cause.replace('the brush is', 'it is') ?? own;
    this.#checked.set(key, planes);
    if (typeof planes === 'string') return planes;
    const position = perAxis((axis) => this.#metres(origin[axis]));
    return { kind: brush.id, position, planes, faceNames: planes.map((_, index) => String(index)) };
  }
}

/** By least squares. It is in or near the brush, as the points that a map gives need not be. */
function nearestToAll(planes: readonly MapPlane[]): Vec3 {
  const sums = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const { normal, point } of planes) {
    const square = dot(normal, normal);
    const offset = dot(normal, point);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++)
        sums[3 * row + column] += (normal[row] * normal[column]) / square;
      sums[9 + row] += (normal[row] * offset) / square;
    }
  }
  const [x, y, z, wanted] = [0, 3, 6, 9].map((at) => vectorAt(sums, at));
  const inverse = [cross(y, z), cross(z, x), cross(x, y)];
  const determinant = dot(x, inverse[0]);
  return determinant > 1e-12 ? perAxis((axis) => dot(inverse[axis], wanted) / determinant) : ZERO;
}
