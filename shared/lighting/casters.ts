import type { Shape } from '../geometry/shape.ts';
import { RECORD_FLOATS } from '../math/bounds-tree.ts';
import { centreOf, type Bounds } from '../math/bounds.ts';
import { grown } from '../math/grow.ts';
import { boundsAt, itemsTouching } from '../math/tree-queries.ts';
import { ZERO } from '../math/vector.ts';
import type { World } from '../residency/world.ts';
import { hasSurface } from '../solids/kinds.ts';
import { isMesh } from '../solids/mesh.ts';
import { isSeen, localRay, type Solid } from '../solids/solid.ts';
import { isTerrain, type Terrain } from '../solids/terrain.ts';
import { fieldOf } from '../terrain/field.ts';

/** More solids than this in a box are not looked at one by one. */
const CROWD = 4;
/** Ground is taken to rise no more steeply than this between the middle of a box and its sides. */
const STEEPEST = 1;

/** The world's solids that stop light, as the field last took note of them. */
export class Casters {
  readonly #world: World;
  readonly #solids: (Solid | undefined)[] = [];
  readonly #models = new Map<number, Shape>();
  #boxes: Float32Array;
  readonly #query = new Float32Array(RECORD_FLOATS);

  constructor(world: World) {
    this.#world = world;
    this.#boxes = world.tree.items.slice();
    for (let slot = 0; slot < world.document.slotCount; slot++) this.#note(slot);
  }

  get slotCount(): number {
    return this.#solids.length;
  }

  at(slot: number): Solid | undefined {
    return this.#solids[slot];
  }

  modelAt(slot: number): Shape | undefined {
    return this.#models.get(slot);
  }

  /** Takes note of a slot. If it has changed, returns true, and adds where its solid was and is to `places`. */
  follow(slot: number, places: Bounds[]): boolean {
    const [before, modelBefore] = [this.#solids[slot], this.#models.get(slot)];
    const after = this.#note(slot);
    const at = slot * RECORD_FLOATS;
    const { items } = this.#world.tree;
    this.#boxes = grown(this.#boxes, items.length);
    // A carved solid's box follows its record only once its new shape has been built.
    let hasMoved = false;
    for (let side = at; side < at + 6; side++) hasMoved ||= this.#boxes[side] !== items[side];
    if (before === after && !(after && hasMoved) && modelBefore === this.#models.get(slot)) return false;
    if (before) places.push(boundsAt(this.#boxes, at));
    if (after && (hasMoved || !before)) places.push(boundsAt(items, at));
    for (let side = at; side < at + 6; side++) this.#boxes[side] = items[side];
    return true;
  }

  /** Whether the bounds of any touch a box. A terrain's bounds are mostly air and rock, so its ground counts. */
  readonly touch = (box: Bounds): boolean => {
    this.#query.set(box.min);
    this.#query.set(box.max, 3);
    const slots = itemsTouching(this.#world.tree, this.#query, 0, 0, CROWD);
    return (
      slots.length >= CROWD ||
      slots.some((slot) => {
        const solid = this.#solids[slot];
        return solid !== undefined && (!isTerrain(solid) || isNearGround(solid, box));
      })
    );
  };

  #note(slot: number): Solid | undefined {
    const world = this.#world;
    const record = world.at(slot);
    let solid = record && hasSurface(record) && isSeen(record) && world.shows(slot) ? record : undefined;
    const model = solid && isMesh(solid) ? world.shapeAt(slot)?.shape : undefined;
    if (solid && isMesh(solid) && !model) solid = undefined;
    if (model) this.#models.set(slot, model);
    else if (this.#models.size > 0) this.#models.delete(slot);
    while (this.#solids.length <= slot) this.#solids.push(undefined);
    return (this.#solids[slot] = solid);
  }
}

function isNearGround(terrain: Terrain, box: Bounds): boolean {
  const [x, y, z] = localRay(terrain, { origin: centreOf(box), direction: ZERO }).origin;
  const field = fieldOf(terrain, 'drawn');
  const height = Math.max(field.height(x, z), terrain.seaLevel ?? -Infinity);
  return Math.abs(y - height) <= ((box.max[1] - box.min[1]) / 2) * (1 + Math.min(field.slope, STEEPEST));
}
