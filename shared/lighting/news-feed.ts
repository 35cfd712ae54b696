import type { Shape } from '../geometry/shape.ts';
import type { World } from '../residency/world.ts';
import { isTerrain } from '../solids/terrain.ts';
import type { BrickField } from './brick-field.ts';
import type { Casters } from './casters.ts';
import { SLOT_WORDS, slotWord } from './probe-layout.ts';
import type { Sources } from './tracing/radiance.ts';
import type { News, SolidNews } from './tracing/replica.ts';

/** Copying this much to a worker takes a few milliseconds. */
const SOLIDS_PER_JOB = 1500;
const SLOTS_PER_JOB = 1024;

/** Tells a replica of the solids, a job's worth at a time, and then of those that change. */
export class SolidFeed {
  readonly #world: World;
  readonly #casters: Casters;
  /** It has heard of the solids before this slot, but for the stale ones. */
  #nextSlot = 0;
  readonly #stale = new Set<number>();
  readonly #models = new Map<string, Shape>();

  constructor(world: World, casters: Casters) {
    this.#world = world;
    this.#casters = casters;
  }

  get isWhole(): boolean {
    return this.#stale.size === 0 && this.#nextSlot === this.#casters.slotCount;
  }

  outdate(slot: number): void {
    if (slot < this.#nextSlot) this.#stale.add(slot);
  }

  next(): Pick<News, 'solids' | 'models'> {
    const casters = this.#casters;
    const solids: SolidNews[] = [];
    const models = new Map<string, Shape>();
    const tell = (slot: number): void => {
      const [solid, model] = [casters.at(slot), casters.modelAt(slot)];
      const source = solid?.source as string;
      if (model && this.#models.get(source) !== model) {
        this.#models.set(source, model);
        models.set(source, model);
      }
      solids.push({
        slot,
        solid,
        box: solid && (model || isTerrain(solid)) ? this.#world.boxOf(solid) : undefined,
      });
    };
    for (const slot of this.#stale) {
      if (solids.length === SOLIDS_PER_JOB) break;
      this.#stale.delete(slot);
      tell(slot);
    }
    while (solids.length < SOLIDS_PER_JOB && this.#nextSlot < casters.slotCount) tell(this.#nextSlot++);
    return { solids, models };
  }
}

/** Knows what one thread's replica holds, and tells it the rest. */
export class NewsFeed {
  readonly solids: SolidFeed;
  #sources: Sources | undefined;
  #field: WeakRef<BrickField> | undefined;
  #linkRevision = 0;
  #slotRevisions = new Float64Array(0);

  constructor(world: World, casters: Casters) {
    this.solids = new SolidFeed(world, casters);
  }

  /** If `isWhole` is false, there was too much for one job, and the thread must not trace yet. */
  next(field: BrickField, sources: Sources): { news: News; isWhole: boolean } {
    const isNew = this.#field?.deref() !== field;
    if (isNew) {
      this.#field = new WeakRef(field);
      this.#linkRevision = 0;
      this.#slotRevisions = new Float64Array(field.pool);
    }
    const { words } = field.probes;
    const slots: number[] = [];
    for (let slot = 0; slot < field.bricks.length && slots.length < SLOTS_PER_JOB; slot++) {
      if (!field.bricks[slot] || this.#slotRevisions[slot] === field.slotRevisions[slot]) continue;
      this.#slotRevisions[slot] = field.slotRevisions[slot];
      slots.push(slot);
    }
    const slotWords = new Int32Array(slots.length * SLOT_WORDS);
    slots.forEach((slot, at) =>
      slotWords.set(words.subarray(slotWord(slot), slotWord(slot + 1)), at * SLOT_WORDS),
    );
    const news = {
      ...this.solids.next(),
      sources: sources === this.#sources ? undefined : sources,
      field: isNew ? { shape: field.shape, pool: field.pool } : undefined,
      links: this.#linkRevision === field.linkRevision ? undefined : words.slice(0, field.linkCount),
      slots,
      slotWords,
    };
    this.#sources = sources;
    this.#linkRevision = field.linkRevision;
    return { news, isWhole: this.solids.isWhole && slots.length < SLOTS_PER_JOB };
  }
}
