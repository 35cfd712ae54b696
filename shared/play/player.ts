import { crouchHeightOf, type PlayerMetrics } from '../level/players.ts';
import { clamp } from '../math/clamp.ts';
import { basisFromRotation, cosineOfDegrees, rotate, sineOfDegrees } from '../math/rotation.ts';
import { add, length, normalise, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { localPoint, worldPoint, type Solid } from '../solids/solid.ts';
import { Body, raised, type Span } from './body.ts';
import { Obstacles } from './obstacles.ts';
import type { Rapier } from './rapier.ts';
import type { SolidIndex } from './solid-index.ts';
import { stride } from './stride.ts';

export const STEP_SECONDS = 1 / 60;
export const RUN_FACTOR = 1.5;
const CROUCH_SPEED = 0.5;
const FLY_FACTOR = 2;
const FASTEST_FALL = 55;
const WEDGED_STEPS = 10;
/** The eye makes up two thirds of a step or a crouch in this time. */
const EYE_SECONDS = 0.09;

/** What the keys and the mouse ask for. */
export interface Intent {
  /** Right, up and forward, each from −1 to 1. Up counts only in flight. */
  readonly way: Vec3;
  /** Degrees to the left of −Z, and above the horizon. */
  readonly yaw: number;
  readonly pitch: number;
  readonly run: boolean;
  readonly crouch: boolean;
  readonly jump: boolean;
}

/** A body that walks, jumps and flies through a level, one fixed step at a time. */
export class Player {
  readonly metrics: PlayerMetrics;
  readonly obstacles: Obstacles;
  feet: Vec3 = ZERO;
  isFlying = false;
  isCrouched = false;
  /** Above the feet. It trails behind on stairs and in a crouch, so that the picture does not jump. */
  eyeMetres: number;
  readonly #body: Body;
  #floor: { readonly slot: number; readonly solid: Solid } | undefined;
  #upwardSpeed = 0;
  #isDisturbed = false;
  /** Where a slide down a steep face last made headway, and how long ago. */
  #stuck = { height: NaN, steps: 0 };

  constructor(rapier: Rapier, index: SolidIndex, metrics: PlayerMetrics) {
    const { height, width, step, speed, jump } = metrics;
    const fastest = Math.max(speed * RUN_FACTOR * FLY_FACTOR, jump, FASTEST_FALL);
    const reach = Math.hypot(height, width) / 2 + step + fastest * STEP_SECONDS;
    this.metrics = metrics;
    this.eyeMetres = metrics.eye;
    this.obstacles = new Obstacles(rapier, index, reach, metrics.stairsAsRamps);
    this.#body = new Body(this.obstacles, metrics);
  }

  get isGrounded(): boolean {
    return this.#floor !== undefined;
  }

  get height(): number {
    return this.isCrouched ? crouchHeightOf(this.metrics) : this.metrics.height;
  }

  get #span(): Span {
    return [0, this.height];
  }

  /** The slots of the triggers that it is in. */
  triggers(): Set<number> {
    return this.#body.triggersAt(this.feet, this.#span);
  }

  /** Stands it at a point, or at the nearest free place beside or above. */
  place(point: Vec3): void {
    this.isCrouched = false;
    this.#upwardSpeed = 0;
    this.eyeMetres = this.metrics.eye;
    for (const offset of offsetsToTry(this.metrics)) {
      this.feet = add(point, offset);
      this.#gather();
      if (this.#body.fits(this.feet, this.#span)) break;
    }
    const under = this.#body.sweep(this.feet, this.#span, -this.metrics.height / 4);
    if (under?.isFloor) this.feet = raised(this.feet, -under.metres);
    this.#standOn(under?.isFloor ? under.slot : undefined);
  }

  /** Puts a solid in another pose or shape. From the next step it carries, blocks or pushes the player there. */
  override(slot: number, solid: Solid): void {
    this.obstacles.override(slot, solid);
    this.#isDisturbed = true;
  }

  step(intent: Intent): void {
    this.#ride();
    this.isCrouched =
      (intent.crouch && !this.isFlying) ||
      (this.isCrouched && !this.#body.fits(this.feet, [0, this.metrics.height]));
    const pace = this.isCrouched ? CROUCH_SPEED : intent.run ? RUN_FACTOR : 1;
    const metres = this.metrics.speed * pace * STEP_SECONDS;
    const from = this.feet;
    if (this.isFlying) this.#fly(intent, metres * FLY_FACTOR);
    else this.#walk(intent, metres);
    if (this.feet !== from) this.#keepOutside(from);

    const rest = (this.metrics.eye * this.height) / this.metrics.height;
    const lag = (this.eyeMetres - rest) * Math.exp(-STEP_SECONDS / EYE_SECONDS);
    this.eyeMetres = rest + (Math.abs(lag) < 1e-4 ? 0 : Math.max(lag, -0.6 * this.metrics.eye));
    if (lag > 0 && this.eyeMetres > this.height) {
      const ceiling = this.#body.sweep(this.feet, this.#span, this.eyeMetres - rest);
      if (ceiling) this.eyeMetres = Math.min(this.eyeMetres, rest + ceiling.metres);
    }
  }

  dispose(): void {
    this.obstacles.dispose();
  }

  #gather(): void {
    this.obstacles.follow(raised(this.feet, this.metrics.height / 2));
  }

  #standOn(slot: number | undefined): void {
    this.#floor = slot === undefined ? undefined : { slot, solid: this.obstacles.solidAt(slot) };
    if (this.#floor) this.#upwardSpeed = 0;
  }

  #ride(): void {
    const floor = this.#floor;
    const now = floor && this.obstacles.solidAt(floor.slot);
    if (now && now !== floor.solid) this.feet = worldPoint(now, localPoint(floor.solid, this.feet));
    this.#gather();
    if (this.#isDisturbed) this.feet = this.#body.pushedOut(this.feet, this.#span);
    this.#isDisturbed = false;
  }

  /** A slide can end a hair inside a solid, and Rapier would let the next ones go deeper. */
  #keepOutside(from: Vec3): void {
    const body = this.#body;
    const out = body.pushedOut(this.feet, this.#span);
    if (out !== this.feet) this.feet = [out, from].find((feet) => body.fits(feet, this.#span)) ?? out;
  }

  #fly({ way, yaw, pitch, jump, crouch }: Intent, metres: number): void {
    const level = rotate(basisFromRotation([pitch, yaw, 0]), [way[0], 0, -way[2]]);
    const move = scale(normalise(raised(level, way[1] + Number(jump) - Number(crouch))), metres);
    if (length(move) > 0) this.feet = this.#body.slide(this.feet, this.#span, move);
    this.#upwardSpeed = 0;
    this.#standOn(undefined);
  }

  #walk({ way, yaw, jump }: Intent, metres: number): void {
    const heading = rotate(basisFromRotation([0, yaw, 0]), normalise([way[0], 0, -way[2]]));
    const move = length(heading) * metres > 0 ? scale(heading, metres) : ZERO;
    if (this.#floor && jump && this.metrics.jump > 0) {
      this.#floor = undefined;
      this.#upwardSpeed = this.metrics.jump;
    }
    if (!this.#floor) return this.#soar(move);
    const { feet, floor } = stride(this.#body, this.metrics, this.height, this.feet, move);
    // At rest, rounding must not keep the picture moving.
    if (move !== ZERO || Math.abs(feet[1] - this.feet[1]) > this.#body.skin / 5) {
      this.eyeMetres -= feet[1] - this.feet[1];
      this.feet = feet;
    }
    this.#standOn(floor);
  }

  /** Across and then up or down, as one slanted move would let a jump slide up a slope too steep to walk. */
  #soar(move: Vec3): void {
    const body = this.#body;
    const before = this.#upwardSpeed;
    this.#upwardSpeed = Math.max(before - this.metrics.gravity * STEP_SECONDS, -FASTEST_FALL);
    const rise = ((before + this.#upwardSpeed) / 2) * STEP_SECONDS;
    const from = move === ZERO ? this.feet : body.slide(this.feet, this.#span, move);
    const contact = rise === 0 ? undefined : body.sweep(from, this.#span, rise);
    if (!contact) {
      this.feet = raised(from, rise);
    } else if (rise > 0) {
      this.feet = raised(from, clamp(contact.metres, 0, rise));
      this.#upwardSpeed = Math.min(this.#upwardSpeed, 0);
    } else if (contact.isFloor) {
      this.feet = raised(from, -contact.metres);
      this.#standOn(contact.slot);
    } else {
      this.feet = body.slide(from, this.#span, [0, rise, 0]);
      // Wedged between steep faces, it can at least jump.
      const isStuck = Math.abs(this.feet[1] - this.#stuck.height) < body.skin;
      this.#stuck = isStuck
        ? { ...this.#stuck, steps: this.#stuck.steps + 1 }
        : { height: this.feet[1], steps: 0 };
      if (this.#stuck.steps > WEDGED_STEPS) this.#standOn(contact.slot);
    }
  }
}

/** Nearest first: a little up and aside, and then ever higher, to the top of whatever buries it. */
function* offsetsToTry({ height, width }: PlayerMetrics): Generator<Vec3> {
  for (let ring = 0; ring <= 8; ring++) {
    const [up, aside] = [(ring * height) / 12, (ring * width) / 8];
    yield [0, up, 0];
    for (let degrees = 0; ring > 0 && degrees < 360; degrees += 45) {
      for (const y of [0, up]) yield [aside * cosineOfDegrees(degrees), y, aside * sineOfDegrees(degrees)];
    }
  }
  for (let up = height * 0.75; up < 1e7; up += Math.max(height / 8, up / 16)) yield [0, up, 0];
}
