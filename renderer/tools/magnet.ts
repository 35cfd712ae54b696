import { tidy } from '../../shared/level/edits/tidy.ts';
import { cutsOf, outermostId } from '../../shared/level/parts.ts';
import {
  boundsOfBox,
  boundsOfPoints,
  boxAround,
  boxOfBounds,
  cornersOf,
  type Bounds,
  type OrientedBox,
} from '../../shared/math/bounds.ts';
import { rotate, unrotate, type Basis } from '../../shared/math/rotation.ts';
import { itemsTouching } from '../../shared/math/tree-queries.ts';
import { add, AXES, perAxis, subtract, ZERO, type Axis, type Vec3 } from '../../shared/math/vector.ts';
import { FARTHEST_POSITION } from '../../shared/solids/parameter.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import { projectPoint, type Viewpoint } from '../../shared/view/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { cornersOfSide } from './box-marks.ts';
import { landmarksOf } from './landmarks.ts';
import { disc, figure, metresPerPixel, type Mark } from './marks.ts';

const REACH_PIXELS = 7;
/** From far away a few pixels span whole rooms, so the reach stops at this or at a grid step. */
const LONGEST_REACH_METRES = 0.5;
/** A face or a corner attracts only what is within so many reaches of it sideways. */
const SIDEWAYS_REACHES = 4;
/** Bounds the cost of a step, however large the selection and the level. */
const MOST_NEIGHBOURS = 64;

export interface Frame {
  readonly origin: Vec3;
  readonly basis: Basis;
}

/** A face, an edge or a corner of a neighbour that is square to an axis, and the way to it along that axis. */
interface Stop {
  readonly flat: Bounds;
  readonly shift: number;
}

export const boundsIn = ({ origin, basis }: Frame, points: readonly Vec3[]): Bounds =>
  boundsOfPoints(points.map((point) => unrotate(basis, subtract(point, origin))));

/** The bounds with no depth along one axis, at this place on it. */
export const flattened = ({ min, max }: Bounds, axis: Axis, place: number): Bounds => ({
  min: min.with(axis, place) as unknown as Vec3,
  max: max.with(axis, place) as unknown as Vec3,
});

/** Draws what one gesture holds to the faces and corners of the solids around it, along the axes of a frame. */
export class Magnet {
  readonly #frame: Frame;
  readonly #moving: ReadonlySet<string>;
  /** Later slots hold what the gesture itself has made. */
  readonly #slotCount = openLevel().document.slotCount;
  /** The solids whose cuts are held, without those, so that a door is not drawn to its own hole. */
  readonly #walls = new Map<string, Solid>();
  #reach = 0;
  /** By axis. An orthographic view shows no depth, so what lines up in it attracts from any distance. */
  #margins: Vec3 = ZERO;
  #guides: { readonly axis: Axis; readonly flat: Bounds }[] = [];

  /** What is held attracts nothing, unless it stays behind while a copy moves. */
  constructor(frame: Frame, held: readonly Solid[] = [], stays = false) {
    this.#frame = frame;
    this.#moving = new Set(stays ? [] : held.map(({ id }) => id));
    for (const id of new Set(held.flatMap(({ owner }) => owner ?? []))) {
      const wall = openLevel().document.get(id)!;
      const cuts = wall.cuts?.filter((_, at) => !this.#moving.has(cutsOf(wall)[at].id));
      if (cuts) this.#walls.set(id, { ...wall, cuts: cuts.length > 0 ? cuts : undefined });
    }
  }

  /** From now on this solid attracts as it is now, and not by what the gesture cuts into it. */
  remember(solid: Solid): void {
    if (!this.#walls.has(solid.id)) this.#walls.set(solid.id, solid);
  }

  /** Begins a step. Pixels are measured at `grip`, which is in the world. */
  aim(view: Viewpoint, grip: Vec3): void {
    const { magnet, gridMetres } = useToolSettings.getState();
    const longest = magnet ? Math.max(LONGEST_REACH_METRES, gridMetres) : 0;
    this.#reach = Math.min(REACH_PIXELS * metresPerPixel(view, grip), longest);
    const sight = unrotate(this.#frame.basis, view.forward);
    this.#margins = perAxis((axis) =>
      view.orthographic && Math.abs(sight[axis]) > 0.999 ? FARTHEST_POSITION : SIDEWAYS_REACHES * this.#reach,
    );
    this.release();
  }

  release(): void {
    this.#guides = [];
  }

  /** How far `held` must shift for either of its ends to meet a neighbour, if that is less than `within`. */
  pull(held: Bounds, axis: Axis, within = Infinity): number | undefined {
    let best: Stop | undefined;
    let least = Math.min(this.#reach, within);
    for (const end of least > 0 ? new Set([held.min[axis], held.max[axis]]) : []) {
      for (const stop of this.#stopsNear(flattened(held, axis, end), axis)) {
        if (Math.abs(stop.shift) < least - 1e-9) [best, least] = [stop, Math.abs(stop.shift)];
      }
    }
    if (best) this.#guides.push({ axis, flat: best.flat });
    return best?.shift;
  }

  /** What has been met in this step. */
  marks(view: Viewpoint): Mark[] {
    return this.#guides.flatMap(({ axis, flat }): Mark[] => {
      const box = this.#boxOf(flat);
      if (box.halfSize.some((half) => tidy(half) > 0)) {
        const outline = [cornersOfSide({ box, axis, sign: 1 })];
        return [figure(view, 'wash', 'snap', outline), figure(view, 'dashed', 'snap', outline)];
      }
      const at = projectPoint(view, box.centre);
      return at.depth > 0 ? [disc(at, 5, 'fill', 'snap')] : [];
    });
  }

  *#stopsNear(end: Bounds, axis: Axis): Generator<Stop> {
    const margins = perAxis((each) => (each === axis ? this.#reach : this.#margins[each]));
    const zone = { min: subtract(end.min, margins), max: add(end.max, margins) };
    for (const solid of this.#neighboursIn(zone)) {
      const { origin, basis } = this.#frame;
      const corners = landmarksOf(solid)
        .map((corner) => unrotate(basis, subtract(corner, origin)))
        .filter((corner) => Math.abs(corner[axis] - end.min[axis]) <= this.#reach);
      // Turned solids are stored to a millionth, so the corners of one face are only nearly level.
      for (const level of Map.groupBy(corners, (corner) => Math.round(corner[axis] * 1e4 + 0.31)).values()) {
        const flat = flattened(boundsOfPoints(level), axis, level[0][axis]);
        if (AXES.every((each) => flat.min[each] <= zone.max[each] && flat.max[each] >= zone.min[each]))
          yield { flat, shift: flat.min[axis] - end.min[axis] };
      }
    }
  }

  #neighboursIn(zone: Bounds): Solid[] {
    const { world } = openLevel();
    const { min, max } = boundsOfBox(this.#boxOf(zone));
    return itemsTouching(world.tree, Float32Array.of(...min, ...max), 0, 0, MOST_NEIGHBOURS)
      .filter((slot) => slot < this.#slotCount)
      .map((slot) => world.at(slot)!)
      .filter(({ id }) => !this.#moving.has(id) && !this.#moving.has(outermostId(id)))
      .map((solid) => this.#walls.get(solid.id) ?? solid);
  }

  #boxOf(local: Bounds): OrientedBox {
    const { origin, basis } = this.#frame;
    const { centre, halfSize } = boxOfBounds(local);
    return { centre: add(origin, rotate(basis, centre)), basis, halfSize };
  }
}

/** The bounds of solids in a frame. A few are measured by their own corners, and many by their boxes. */
export function heldBounds(frame: Frame, solids: readonly Solid[]): Bounds {
  if (solids.length <= MOST_NEIGHBOURS) return boundsIn(frame, solids.flatMap(landmarksOf));
  const { world } = openLevel();
  return boundsIn(
    frame,
    cornersOf(
      boxAround(
        solids.map((solid) => world.posedBoxOf(solid)),
        frame.basis,
      ),
    ),
  );
}
