import type { Collider, Cylinder, KinematicCharacterController } from '@dimforge/rapier3d-compat';
import type { PlayerMetrics } from '../level/players.ts';
import { RADIANS_PER_DEGREE } from '../math/rotation.ts';
import { add, dot, normalise, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';
import { BLOCKING, TRIGGERING, type Obstacles } from './obstacles.ts';
import { fromRapier, quaternionOf, toRapier } from './rapier.ts';

/** The part of the body between two heights above its feet. */
export type Span = readonly [bottom: number, top: number];

export interface Contact {
  readonly metres: number;
  /** Whether what was met is flat enough to stand on. */
  readonly isFloor: boolean;
  readonly slot: number;
}

interface Mover {
  readonly physics: Obstacles['physics'];
  readonly collider: Collider;
  readonly controller: KinematicCharacterController;
}

/** A slope of just the player's limit can be walked. */
const SLOPE_TOLERANCE_DEGREES = 0.1;
/** Within this of the limit, a sweep's normal is too rough to decide by. */
const DOUBT_DEGREES = 8;
/** The sine of the least lean that is no rounding error. */
const OVERHANG = 0.01;
const UNTURNED = quaternionOf(ZERO);

export const raised = ([x, y, z]: Vec3, metres: number): Vec3 => [x, y + metres, z];

/**
 * The player's shape among the obstacles. It is an upright cylinder: a capsule's round foot rolls over
 * ledges higher than the step, and slips off those that a player should stand on.
 */
export class Body {
  /** Rapier keeps this gap around the shape, which is as much smaller than the player. */
  readonly skin: number;
  readonly #obstacles: Obstacles;
  readonly #radius: number;
  readonly #slope: number;
  #mover: Mover | undefined;

  constructor(obstacles: Obstacles, { width, height, slope }: PlayerMetrics) {
    this.skin = Math.min(0.005, width / 20, height / 20);
    this.#obstacles = obstacles;
    // A gap of just the player's width lets it through.
    this.#radius = width / 2 - 1.5 * this.skin;
    this.#slope = slope + SLOPE_TOLERANCE_DEGREES;
  }

  /** Where the feet end up after a move that slides along whatever it meets. */
  slide(feet: Vec3, span: Span, move: Vec3): Vec3 {
    const { collider, controller } = this.#currentMover();
    collider.setHalfHeight(this.#shapeOf(span).halfHeight);
    collider.setTranslation(this.#centreOf(feet, span));
    controller.computeColliderMovement(collider, toRapier(move), undefined, BLOCKING);
    return add(feet, fromRapier(controller.computedMovement()));
  }

  /** A level move, less what leads under the first overhang that the last slide met. */
  besideOverhang(move: Vec3): Vec3 {
    const { controller } = this.#currentMover();
    for (let at = 0; at < controller.numComputedCollisions(); at++) {
      const { x, y, z } = controller.computedCollision(at)!.normal1;
      const out = normalise([x, 0, z]);
      if (y < -OVERHANG && dot(move, out) < 0) return subtract(move, scale(out, dot(move, out)));
    }
    return move;
  }

  /** The first thing met straight up, or down if `metres` is negative. */
  sweep(feet: Vec3, span: Span, metres: number): Contact | undefined {
    const hit = this.#obstacles.physics.castShape(
      this.#centreOf(feet, span),
      UNTURNED,
      toRapier([0, Math.sign(metres), 0]),
      this.#shapeOf(span),
      0,
      Math.abs(metres) + this.skin,
      false,
      undefined,
      BLOCKING,
    );
    if (!hit) return undefined;
    const { rapier } = this.#obstacles;
    let degrees = degreesOf(hit.normal1.y);
    if (Math.abs(degrees - this.#slope) < DOUBT_DEGREES) {
      // Just uphill of the contact, a ray reads the face's own normal.
      const above = add(fromRapier(hit.witness1), [
        -hit.normal1.x * this.skin,
        0.1,
        -hit.normal1.z * this.skin,
      ]);
      const face = hit.collider.castRayAndGetNormal(
        new rapier.Ray(toRapier(above), toRapier([0, -1, 0])),
        0.2,
        true,
      );
      if (face && Math.abs(degreesOf(face.normal.y) - degrees) < DOUBT_DEGREES)
        degrees = degreesOf(face.normal.y);
    }
    const isFloor = degrees <= this.#slope;
    // On a slope the skin, which is measured square to it, is more than itself in height.
    const gap = this.skin / Math.max(Math.abs(hit.normal1.y), 0.5);
    return { metres: hit.time_of_impact - gap, isFloor, slot: this.#obstacles.slotOf(hit.collider) };
  }

  fits(feet: Vec3, span: Span): boolean {
    return this.#touching(feet, span, BLOCKING).length === 0;
  }

  /** Out of whatever has moved into it, by the shortest way. */
  pushedOut(feet: Vec3, span: Span): Vec3 {
    return this.#touching(feet, span, BLOCKING).reduce((at, collider) => {
      const contact = collider.contactShape(this.#shapeOf(span), this.#centreOf(at, span), UNTURNED, 0);
      return contact ? add(at, scale(fromRapier(contact.normal1), this.skin - contact.distance)) : at;
    }, feet);
  }

  triggersAt(feet: Vec3, span: Span): Set<number> {
    return new Set(this.#touching(feet, span, TRIGGERING).map((each) => this.#obstacles.slotOf(each)));
  }

  #currentMover(): Mover {
    const { physics, rapier } = this.#obstacles;
    if (this.#mover?.physics === physics) return this.#mover;
    // Disabled, it stays out of Rapier's tree, which is prone to panic when a leaf moves while others go.
    const collider = physics.createCollider(rapier.ColliderDesc.cylinder(1, this.#radius).setEnabled(false));
    const controller = physics.createCharacterController(this.skin);
    controller.setMaxSlopeClimbAngle(this.#slope * RADIANS_PER_DEGREE);
    controller.setMinSlopeSlideAngle(this.#slope * RADIANS_PER_DEGREE);
    controller.disableSnapToGround();
    return (this.#mover = { physics, collider, controller });
  }

  #touching(feet: Vec3, span: Span, groups: number): Collider[] {
    const found: Collider[] = [];
    const note = (collider: Collider): boolean => found.push(collider) > 0;
    const centre = this.#centreOf(feet, span);
    this.#obstacles.physics.intersectionsWithShape(
      centre,
      UNTURNED,
      this.#shapeOf(span),
      note,
      undefined,
      groups,
    );
    return found;
  }

  /** It has a skin below, and a little more above, so that a door of just its height lets it through. */
  #shapeOf([bottom, top]: Span): Cylinder {
    return new this.#obstacles.rapier.Cylinder((top - bottom) / 2 - 1.25 * this.skin, this.#radius);
  }

  #centreOf(feet: Vec3, [bottom, top]: Span): ReturnType<typeof toRapier> {
    return toRapier(subtract(raised(feet, (bottom + top) / 2 - 0.25 * this.skin), this.#obstacles.origin));
  }
}

const degreesOf = (normalY: number): number => Math.acos(Math.min(normalY, 1)) / RADIANS_PER_DEGREE;
