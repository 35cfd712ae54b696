import { metricsOf } from '../level/players.ts';
import { add, scale, subtract, type Vec3 } from '../math/vector.ts';
import { Animation, wrapSeconds } from '../playback/animation.ts';
import type { World } from '../residency/world.ts';
import { hasSurface } from '../solids/kinds.ts';
import { FIGURE_METRES, type Marker } from '../solids/marker.ts';
import type { Solid } from '../solids/solid.ts';
import { raised } from './body.ts';
import { Player, STEP_SECONDS, type Intent } from './player.ts';
import type { Rapier } from './rapier.ts';
import { SolidIndex } from './solid-index.ts';
import { groundAbove, type Start } from './start.ts';
import { Trail } from './trail.ts';

export interface PlayEvent {
  readonly kind: 'trigger' | 'goal' | 'fall';
  /** The trigger or the goal. */
  readonly record?: Solid;
  /** Since Play began. */
  readonly seconds: number;
}

/** Where the player is drawn, between two steps. */
export interface Stance {
  readonly feet: Vec3;
  readonly eye: Vec3;
  readonly height: number;
}

/** How far under the lowest solid the world ends. */
const ABYSS_METRES = 15;
/** How near the side of the body a goal counts as reached. */
const GOAL_METRES = 0.5;
/** Time beyond this in one call is dropped, so that a stall is not followed by a leap. */
const LONGEST_ADVANCE_SECONDS = 2;

/** One walk through a level. It reads the world, and neither changes it nor adds to its residency. */
export class PlaySession {
  readonly player: Player;
  readonly index: SolidIndex;
  readonly events: PlayEvent[] = [];
  readonly trail = new Trail();
  /** Those not yet reached. */
  readonly goals: Set<Marker>;
  readonly #animation: Animation;
  readonly #loops: boolean;
  readonly #start: Start;
  /** A lift may go below all that the level held at the start. */
  #lowest: number;
  #steps = 0;
  #spareSeconds = 0;
  #wantsJump = false;
  #triggers = new Set<number>();
  #previous: Stance;

  /** The timeline starts with it, and `loops` or stays at its end. */
  constructor(rapier: Rapier, world: World, start: Start, loops = true) {
    this.index = new SolidIndex(world);
    this.player = new Player(rapier, this.index, metricsOf(world.document.settings));
    this.goals = new Set(world.document.markers().filter(({ marker }) => marker === 'goal'));
    this.#start = start;
    this.#lowest = Math.min(this.index.lowest, start.feet[1]);
    this.#loops = loops;
    this.#animation = new Animation(world.document);
    this.#animation.advance(0);
    // All of them, so that none is looked for where the picture happens to have it.
    for (const { slot, now } of this.#animation.actors) if (hasSurface(now)) this.player.override(slot, now);
    this.respawn();
    this.#previous = this.#stanceNow();
  }

  get seconds(): number {
    return this.#steps * STEP_SECONDS;
  }

  /** The time of `stance`, at which what moves is drawn too. */
  get shownSeconds(): number {
    return Math.max(this.seconds - STEP_SECONDS + this.#spareSeconds, 0);
  }

  /** Over nothing the player flies, as it would only fall and return for ever. */
  respawn(): void {
    const { player } = this;
    player.place(this.#start.feet);
    const hill = this.#isOverNothing() ? groundAbove(this.index.world, player.feet) : undefined;
    if (hill) player.place(hill);
    player.isFlying = this.#isOverNothing();
    this.trail.lift();
    this.trail.extend(player.feet);
    this.#previous = this.#stanceNow();
  }

  /** Takes as many whole steps as fit, so the result does not depend on how the time is divided. */
  advance(seconds: number, intent: Intent): void {
    this.#spareSeconds += Math.min(seconds, LONGEST_ADVANCE_SECONDS);
    // A tap shorter than a step still jumps.
    this.#wantsJump ||= intent.jump;
    for (; this.#spareSeconds > STEP_SECONDS - 1e-9; this.#spareSeconds -= STEP_SECONDS) {
      this.#step({ ...intent, jump: this.#wantsJump || intent.jump });
      this.#wantsJump = false;
    }
  }

  stance(): Stance {
    const [from, to] = [this.#previous, this.#stanceNow()];
    const share = Math.max(this.#spareSeconds / STEP_SECONDS, 0);
    const between = (a: Vec3, b: Vec3): Vec3 => add(a, scale(subtract(b, a), share));
    return { feet: between(from.feet, to.feet), eye: between(from.eye, to.eye), height: to.height };
  }

  /** Frees all that it holds in Rapier's memory. */
  dispose(): void {
    this.player.dispose();
  }

  #isOverNothing(): boolean {
    return (
      !this.player.isGrounded && !this.index.isBlocked({ origin: this.player.feet, direction: [0, -1, 0] })
    );
  }

  #stanceNow(): Stance {
    const { feet, eyeMetres, height } = this.player;
    return { feet, eye: raised(feet, eyeMetres), height };
  }

  #step(intent: Intent): void {
    const { player } = this;
    this.#previous = this.#stanceNow();
    this.#steps++;
    const { seconds } = this;
    const { document } = this.index.world;
    const moved = this.#animation.advance(wrapSeconds(document.settings.timeline, seconds, this.#loops));
    for (const { slot, now } of moved) if (hasSurface(now)) player.override(slot, now);
    player.step(intent);
    this.trail.extend(player.feet);

    const triggers = player.triggers();
    for (const slot of triggers) {
      if (!this.#triggers.has(slot))
        this.events.push({ kind: 'trigger', record: player.obstacles.solidAt(slot), seconds });
    }
    this.#triggers = triggers;
    for (const goal of this.goals) {
      const { position } = this.#animation.actorAt(document.slotOf(goal.id)!)?.now ?? goal;
      const [x, y, z] = subtract(position, player.feet);
      if (Math.hypot(x, z) > player.metrics.width / 2 + GOAL_METRES) continue;
      if (y > player.height || y < -FIGURE_METRES) continue;
      this.goals.delete(goal);
      this.events.push({ kind: 'goal', record: goal, seconds });
    }
    if (player.isGrounded) this.#lowest = Math.min(this.#lowest, player.feet[1]);
    if (!player.isFlying && player.feet[1] < this.#lowest - ABYSS_METRES) {
      this.events.push({ kind: 'fall', seconds });
      this.respawn();
    }
  }
}
