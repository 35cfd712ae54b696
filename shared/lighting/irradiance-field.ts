import { isSame } from '../level/json/same.ts';
import { boundsContain, centredBounds, type Bounds } from '../math/bounds.ts';
import { distance, type Vec3 } from '../math/vector.ts';
import type { World } from '../residency/world.ts';
import { isMarker } from '../solids/marker.ts';
import { inlineBackground, type Background } from '../work/jobs.ts';
import type { Steps } from '../work/steps.ts';
import { fewPlaces, wakeAround, wakeInRange } from './affected.ts';
import { BrickField } from './brick-field.ts';
import { Casters } from './casters.ts';
import { FillQueue, type Errand } from './fill-queue.ts';
import { NewsFeed } from './news-feed.ts';
import {
  policyAround,
  POOL_SLOTS,
  QUALITIES,
  REACH_GROWTHS,
  shapeAround,
  type Quality,
} from './qualities.ts';
import type { Applied } from './light-stats.ts';
import { applyPolicy } from './refinement.ts';
import type { Sources } from './tracing/radiance.ts';
import type { LightOrder } from './tracing/replica.ts';
import { isLamp, lampOf, type Lamp } from './units.ts';

/** The bands follow the camera once it has gone this far. */
const FOLLOW_METRES = 2;
const POLICY_STEPS_PER_JOB = 6;
/** Parts of the pool in use. Coarse bands get it first, so they are drawn in before they starve the finest. */
const CROWDED = 0.75;
const ROOMY = 0.2;
/** Each holds a copy of the level. */
const MOST_THREADS = 4;
/** Light is too dim for its changes to count at this part of the sky's, or of this where there is no sky. */
const DIMMEST = 0.03;
const NIGHT = 0.1;

let lastId = 0;

/**
 * A world's sky light and bounce light. It follows edits and the camera, works on other threads while `follow`
 * has an eye, and is released with the world.
 */
export class IrradianceField {
  bricks: BrickField;
  queue: FillQueue;
  sources: Sources;
  /** The last apply that changed anything. */
  applied: Applied = { refined: 0, coarsened: 0 };
  /** Both since it was made. */
  fills = 0;
  rays = 0;
  /** Why it has stopped for good. */
  failure: Error | undefined;

  readonly #id = ++lastId;
  readonly #world: World;
  readonly #background: Background;
  readonly #casters: Casters;
  readonly #feeds = new Map<object, NewsFeed>();
  readonly #listeners = new Set<() => void>();
  readonly #lanes = new Set<Promise<void>>();
  #eye: Vec3 | undefined;
  #focus: Vec3 | undefined;
  /** What has happened since the last job was made up. */
  #places: Bounds[] = [];
  #hasNewSources = false;
  #needsApply = true;
  /** An index into `REACH_GROWTHS`. */
  #crowding = 0;
  #applying: Steps<Applied> | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#background = world.executor.background ?? inlineBackground;
    this.#casters = new Casters(world);
    this.sources = this.#readSources();
    this.bricks = this.#newBricks();
    this.queue = new FillQueue(this.bricks);
    world.watchSlots((slots) => this.#followSlots(slots));
    const unsubscribe = world.document.subscribe(({ solids, settings }) => {
      if (settings || solids.some(({ before, after }) => isMarker((after ?? before)!))) this.#followSources();
    });
    world.signal.addEventListener('abort', () => {
      unsubscribe();
      this.#listeners.clear();
      this.#eye = undefined;
      this.#background.runOnEach('fillProbes', { id: this.#id, bricks: [] });
    });
  }

  /** Whether it is at work. */
  get busy(): boolean {
    return this.#lanes.size > 0;
  }

  get bytes(): number {
    return this.bricks.table.words.byteLength + this.queue.bytes;
  }

  /** Converges around this eye. With none, it rests until it has one again. */
  follow(eye: Vec3 | undefined): void {
    if (this.#world.signal.aborted) return;
    this.#eye = eye;
    if (eye && !(this.#focus && distance(eye, this.#focus) < FOLLOW_METRES)) {
      this.#focus = eye;
      this.#needsApply = true;
    }
    this.#work();
  }

  async settled(): Promise<void> {
    while (this.busy) await Promise.all(this.#lanes);
  }

  /** Called when probes have changed, and when the work ends. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get #quality(): Quality {
    return QUALITIES[this.sources.lighting.quality];
  }

  get #hasWork(): boolean {
    if (!this.#eye || this.failure) return false;
    return this.#needsApply || this.#hasNewSources || this.#applying !== undefined || this.queue.hasErrands;
  }

  #followSlots(slots: readonly number[]): void {
    for (const slot of slots) {
      const record = this.#world.at(slot);
      if (record && isMarker(record)) this.#hasNewSources = true;
      if (!this.#casters.follow(slot, this.#places)) continue;
      for (const feed of this.#feeds.values()) feed.solids.outdate(slot);
      this.#places = fewPlaces(this.#places);
      this.#needsApply = true;
    }
    this.#work();
  }

  #followSources(): void {
    this.#hasNewSources = true;
    this.#work();
  }

  #work(): void {
    while (this.#hasWork && this.#lanes.size < Math.min(this.#background.threads, MOST_THREADS)) {
      const lane: Promise<void> = this.#runJob()
        .catch((error: Error) => void (this.failure = error))
        .then(() => {
          this.#lanes.delete(lane);
          this.#work();
          for (const listener of this.#listeners) listener();
        });
      this.#lanes.add(lane);
    }
  }

  async #runJob(): Promise<void> {
    // An edit is not kept waiting for the job that it starts.
    await Promise.resolve();
    let errands: Errand[] = [];
    let { queue } = this;
    const orderFor = (thread: object): LightOrder => {
      if (this.#world.signal.aborted) return { id: this.#id, bricks: [] };
      this.#catchUp();
      queue = this.queue;
      if (!this.#feeds.has(thread)) this.#feeds.set(thread, new NewsFeed(this.#world, this.#casters));
      const { news, isWhole } = this.#feeds.get(thread)!.next(this.bricks, this.sources);
      const isBeingLaidOut = this.#applying !== undefined && this.fills === 0;
      if (isWhole && this.#eye && !isBeingLaidOut) errands = queue.take(this.#eye);
      return { id: this.#id, news, bricks: errands };
    };
    const { bricks, rays } = await this.#background.run('fillProbes', orderFor);
    const dimmest = DIMMEST * (Math.max(...this.sources.lighting.sky) || NIGHT);
    errands.forEach((errand, at) => queue.finish(errand, bricks[at], dimmest));
    this.fills += errands.length;
    this.rays += rays;
  }

  /** Turns what has happened into work. Its cost is bounded by the pool, whatever the size of the level. */
  #catchUp(): void {
    if (this.#hasNewSources) this.#takeSources();
    const { bounds } = this.#world;
    if (bounds && !boundsContain(this.bricks.inside, bounds)) {
      this.bricks = this.#newBricks();
      this.queue = new FillQueue(this.bricks);
      this.#applying = undefined;
      this.#needsApply = true;
    }
    for (const place of this.#places.splice(0)) wakeAround(this.bricks, this.queue, place, this.sources);
    if (this.#needsApply && !this.#applying) {
      this.#needsApply = false;
      this.#applying = this.#layOut(this.#focus!);
    }
    for (let steps = 0; this.#applying && steps < POLICY_STEPS_PER_JOB; steps++) {
      const { done, value } = this.#applying.next();
      if (!done) continue;
      this.#applying = undefined;
      if (value.refined + value.coarsened > 0) this.applied = value;
    }
  }

  *#layOut(focus: Vec3): Steps<Applied> {
    const { bricks } = this;
    const use = (): number => 1 - bricks.freeSlots / bricks.pool;
    if (use() < ROOMY && this.#crowding > 0) this.#crowding--;
    for (; ; this.#crowding++) {
      const policy = policyAround(focus, bricks.shape, this.#quality, REACH_GROWTHS[this.#crowding]);
      const applied = yield* applyPolicy(bricks, policy, this.#casters.touch);
      if (use() < CROWDED || this.#crowding === REACH_GROWTHS.length - 1) return applied;
    }
  }

  #takeSources(): void {
    this.#hasNewSources = false;
    const [before, after] = [this.sources, this.#readSources()];
    if (isSame(before, after)) return;
    this.sources = after;
    if (before.lighting.quality !== after.lighting.quality) this.#needsApply = true;
    if (!isSame(before.lighting, after.lighting) || !isSame(before.materials, after.materials))
      this.queue.startOver();
    else
      wakeInRange(this.bricks, this.queue, [
        ...without(before.lamps, after.lamps),
        ...without(after.lamps, before.lamps),
      ]);
  }

  #readSources(): Sources {
    const { document } = this.#world;
    const { lighting, materials } = document.settings;
    const lit = this.#world
      .markers()
      .filter((marker) => isLamp(marker) && this.#world.shows(document.slotOf(marker.id)!));
    return { lighting, materials, lamps: lit.map(lampOf) };
  }

  #newBricks(): BrickField {
    return new BrickField(
      shapeAround(this.#world.bounds ?? centredBounds([1, 1, 1]), this.#quality),
      POOL_SLOTS,
    );
  }
}

function without(lamps: readonly Lamp[], others: readonly Lamp[]): Lamp[] {
  const known = new Set(others.map((lamp) => JSON.stringify(lamp)));
  return lamps.filter((lamp) => !known.has(JSON.stringify(lamp)));
}
