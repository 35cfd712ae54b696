import type { Collider, ColliderDesc, World as Physics } from '@dimforge/rapier3d-compat';
import { isSame } from '../level/json/same.ts';
import { reachOf } from '../math/bounds.ts';
import { AXES, distance, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { blocks, localPoint, worldPoint, type Solid } from '../solids/solid.ts';
import { collisionPatchOf, type Window } from './collision-patch.ts';
import { quaternionOf, toRapier, type Rapier } from './rapier.ts';
import { type SolidIndex } from './solid-index.ts';

/** Rapier's interaction groups: membership in the high half, and the filter in the low. */
export const BLOCKING = 0x0001_0001;
export const TRIGGERING = 0x0002_0002;

/** How far the player goes before the colliders are chosen again. */
const SLACK_METRES = 1.5;
/** Rapier's origin is kept this near the player, so that 32 bits do as well far out as at the centre. */
const ORIGIN_METRES = 32;

interface Obstacle {
  solid: Solid;
  readonly window: Window | undefined;
  readonly colliders: readonly Collider[];
}

/** A Rapier world that holds colliders for the solids near the player, and no others. */
export class Obstacles {
  readonly rapier: Rapier;
  /** It may be another after any `follow`. */
  physics: Physics;
  /** Where Rapier's origin lies in the level. */
  origin: Vec3 = ZERO;
  readonly #index: SolidIndex;
  readonly #reach: number;
  readonly #stairsAsRamps: boolean;
  readonly #bySlot = new Map<number, Obstacle>();
  readonly #slotsByHandle = new Map<number, number>();
  readonly #overrides = new Map<number, Solid>();
  #centre: Vec3 | undefined;

  /** `reach` is the farthest from the point followed that anything is asked about. */
  constructor(rapier: Rapier, index: SolidIndex, reach: number, stairsAsRamps: boolean) {
    this.rapier = rapier;
    this.physics = new rapier.World(toRapier(ZERO));
    this.#index = index;
    this.#reach = reach;
    this.#stairsAsRamps = stairsAsRamps;
  }

  get colliderCount(): number {
    return this.#slotsByHandle.size;
  }

  solidAt(slot: number): Solid {
    return this.#overrides.get(slot) ?? this.#index.world.document.at(slot)!;
  }

  slotOf({ handle }: Collider): number {
    return this.#slotsByHandle.get(handle)!;
  }

  /** Stands in for the level's record from now on. A new pose only moves colliders; a new shape makes them again. */
  override(slot: number, solid: Solid): void {
    this.#overrides.set(slot, solid);
    this.#centre = undefined;
  }

  /** Makes the colliders right for all that is within reach of this point. */
  follow(point: Vec3): void {
    if (this.#centre && distance(point, this.#centre) <= SLACK_METRES) return;
    try {
      this.#gather(point);
    } catch {
      // Rapier 0.19 can panic as it rebalances its tree, and that world cannot even be freed.
      this.physics = new this.rapier.World(toRapier(ZERO));
      this.#bySlot.clear();
      this.#slotsByHandle.clear();
      this.origin = point;
      this.#gather(point);
    }
  }

  dispose(): void {
    this.physics.free();
  }

  #gather(point: Vec3): void {
    this.#centre = point;
    const isRebased = distance(point, this.origin) > ORIGIN_METRES;
    if (isRebased) this.origin = point;

    const near = this.#slotsNear(point);
    for (const [slot, obstacle] of this.#bySlot) {
      const solid = this.solidAt(slot);
      if (!near.has(slot) || !serves(obstacle, solid, point)) this.#remove(slot, obstacle);
      else if (isRebased || solid !== obstacle.solid) this.#pose(obstacle, solid);
    }
    // In order, as the tree's own changes with what the picture has moved, and so with the frame rate.
    for (const slot of [...near].toSorted((a, b) => a - b))
      if (!this.#bySlot.has(slot)) this.#add(slot, point);
    // Nothing is simulated, but only a step brings Rapier's own tree up to date.
    this.physics.step();
  }

  #slotsNear(point: Vec3): Set<number> {
    const metres = this.#reach + SLACK_METRES;
    const near = new Set(this.#index.slotsNear(point, metres));
    for (const [slot, solid] of this.#overrides) {
      const box = this.#index.world.boxOf(solid);
      const isNear = AXES.every(
        (axis) => Math.abs(box.centre[axis] - point[axis]) <= reachOf(box, axis) + metres,
      );
      if (isNear) near.add(slot);
      else near.delete(slot);
    }
    return near;
  }

  #add(slot: number, point: Vec3): void {
    const solid = this.solidAt(slot);
    if (solid.role === 'decoration') return;
    const { ColliderDesc: shapes } = this.rapier;
    const wanted = { centre: localPoint(solid, point), halfSize: this.#reach + 3 * SLACK_METRES };
    const { window, hulls, triangles } = collisionPatchOf(
      this.#index.world,
      slot,
      solid,
      wanted,
      this.#stairsAsRamps,
    );
    const colliders = hulls.flatMap((corners) => this.#colliderOf(shapes.convexHull(corners)!) ?? []);
    if (triangles) {
      const indices = Uint32Array.from({ length: triangles.length / 3 }, (_, at) => at);
      colliders.push(this.physics.createCollider(shapes.trimesh(triangles, indices)));
    }
    for (const collider of colliders) {
      collider.setCollisionGroups(blocks(solid) ? BLOCKING : TRIGGERING);
      this.#slotsByHandle.set(collider.handle, slot);
    }
    const obstacle = { solid, window, colliders };
    this.#bySlot.set(slot, obstacle);
    this.#pose(obstacle, solid);
  }

  /** Rapier refuses a sliver that has no volume in 32 bits, which nobody could stand on or walk into. */
  #colliderOf(hull: ColliderDesc): Collider | undefined {
    try {
      return this.physics.createCollider(hull);
    } catch {
      return undefined;
    }
  }

  #pose(obstacle: Obstacle, solid: Solid): void {
    obstacle.solid = solid;
    const place = toRapier(subtract(worldPoint(solid, obstacle.window?.centre ?? ZERO), this.origin));
    const turn = quaternionOf(solid.rotation);
    for (const collider of obstacle.colliders) {
      collider.setTranslation(place);
      collider.setRotation(turn);
    }
  }

  #remove(slot: number, { colliders }: Obstacle): void {
    for (const collider of colliders) {
      this.#slotsByHandle.delete(collider.handle);
      this.physics.removeCollider(collider, false);
    }
    this.#bySlot.delete(slot);
  }
}

/** Whether its colliders still have the solid's shape, and cover enough of it around this point. */
function serves({ solid: built, window }: Obstacle, solid: Solid, point: Vec3): boolean {
  if (window && distance(localPoint(solid, point), window.centre) > 2 * SLACK_METRES) return false;
  return solid === built || isSame(built, { ...solid, position: built.position, rotation: built.rotation });
}
