import type { Change } from '../level/change.ts';
import type { Posed } from '../residency/posed.ts';
import type { World } from '../residency/world.ts';
import { Animation, type Actor } from './animation.ts';
import { Aspiration, type Clock } from './aspiration.ts';
import { ladderOf, type Ladder } from './ladders.ts';
import { Rebuilder } from './rebuilder.ts';

/** A solid with a track that may change its shape. */
export interface PlaybackGroup {
  readonly id: string;
  readonly desired: number;
  readonly aspiration: number;
  readonly policy: Aspiration;
}

interface Shaper {
  readonly actor: Actor;
  readonly ladder: Ladder;
  readonly policy: Aspiration;
  /** Only during playback. */
  rebuilder?: Rebuilder;
}

/** Shows a world at times of its timeline, by overrides. It never writes to the document, and sets no timer. */
export class Playback {
  /** Both count from the opening of the level. */
  ticks = 0;
  staleTicks = 0;
  /** Whether shapes are capped at what can be rebuilt in time. */
  hasPolicy = true;
  readonly #world: World;
  readonly #clock: Clock;
  /** By id, so that the caps and averages outlast edits. */
  readonly #policies = new Map<string, Aspiration>();
  #bound: { readonly animation: Animation; readonly shapers: ReadonlyMap<number, Shaper> } | undefined;
  /** Absent at rest. */
  #seconds: number | undefined;
  #lastStaleTick = 0;

  constructor(world: World, clock: Clock) {
    this.#world = world;
    this.#clock = clock;
    const unsubscribe = world.document.subscribe((change) => this.#follow(change));
    world.signal.addEventListener('abort', () => {
      unsubscribe();
      this.#stopRebuilding();
    });
  }

  get periodMs(): number {
    return 1000 / this.#world.document.settings.timeline.fps;
  }

  get groups(): PlaybackGroup[] {
    return Array.from(this.#bind().shapers.values(), ({ actor, ladder, policy }) => {
      const desired = ladder.desired(actor.form);
      return { id: actor.rest.id, desired, aspiration: policy.admitted(desired), policy };
    });
  }

  /** Ends playback, and shows one time in full detail. With none, it shows the level at rest. */
  show(seconds: number | undefined): void {
    this.#stopRebuilding();
    for (const policy of this.#policies.values()) policy.stop();
    this.#world.isAnimating = false;
    this.#seconds = seconds;
    if (seconds !== undefined) return this.#poseAll(seconds);
    this.#bound = undefined;
    this.#world.pose(this.#world.poses.slots.map((slot) => [slot, undefined]));
  }

  /** The next tick of playback, which the first one starts. */
  tick(seconds: number): void {
    const world = this.#world;
    const { animation, shapers } = this.#bind();
    const pace = { periodMs: this.periodMs, hasPolicy: this.hasPolicy };
    world.isAnimating = true;
    this.ticks++;
    this.#seconds = seconds;
    for (const shaper of shapers.values()) {
      const { actor, ladder, policy } = shaper;
      shaper.rebuilder ??= new Rebuilder(ladder, policy, actor.form, () => this.#pose([actor]));
    }
    const changed = new Set(animation.advance(seconds));
    for (const { actor, rebuilder } of shapers.values()) {
      if (!world.shows(actor.slot)) continue;
      const { sketch } = rebuilder!;
      rebuilder!.tick(actor.form, pace);
      if (rebuilder!.sketch !== sketch) changed.add(actor);
    }
    this.#pose(changed);
  }

  /** Between two ticks: moves and turns things, and leaves the shapes that are drawn as they are. */
  glide(seconds: number): void {
    this.#seconds = seconds;
    this.#pose(this.#bind().animation.advance(seconds));
  }

  /** A tick is stale if a frame drawn during it shows some shape older than the tick before. */
  frameDrawn(): void {
    if (!this.#world.isAnimating || this.#lastStaleTick === this.ticks) return;
    const { shapers } = this.#bind();
    if (!shapers.values().some(({ actor, rebuilder }) => rebuilder?.isStale && this.#world.shows(actor.slot)))
      return;
    this.#lastStaleTick = this.ticks;
    this.staleTicks++;
  }

  #bind(): { animation: Animation; shapers: ReadonlyMap<number, Shaper> } {
    if (this.#bound) return this.#bound;
    const animation = new Animation(this.#world.document);
    const shapers = new Map<number, Shaper>();
    for (const actor of animation.actors.filter(({ shaping }) => shaping.length > 0)) {
      const policy = this.#policies.get(actor.rest.id) ?? new Aspiration(this.#clock);
      this.#policies.set(actor.rest.id, policy);
      shapers.set(actor.slot, { actor, ladder: ladderOf(this.#world, actor), policy });
    }
    return (this.#bound = { animation, shapers });
  }

  #follow(change: Change): void {
    const isOutdated = this.#bound?.animation.isOutdatedBy(change, this.#world.document);
    if (!isOutdated) return;
    this.#stopRebuilding();
    this.#bound = undefined;
    if (this.#seconds !== undefined) this.#poseAll(this.#seconds);
  }

  #stopRebuilding(): void {
    for (const shaper of this.#bound?.shapers.values() ?? []) {
      shaper.rebuilder?.stop();
      shaper.rebuilder = undefined;
    }
  }

  #poseAll(seconds: number): void {
    const { animation } = this.#bind();
    animation.advance(seconds);
    const retired = this.#world.poses.slots.filter((slot) => !animation.actorAt(slot));
    this.#pose(animation.actors, retired);
  }

  #pose(actors: Iterable<Actor>, retired: readonly number[] = []): void {
    const { shapers } = this.#bind();
    const poses = Array.from(actors, ({ slot, rest, now }): [number, Posed | undefined] => {
      const sketch = shapers.get(slot)?.rebuilder?.sketch;
      return [slot, sketch || now !== rest ? { solid: now, sketch } : undefined];
    });
    for (const slot of retired) poses.push([slot, undefined]);
    this.#world.pose(poses);
  }
}
