import { prototypeOf, shapeKeyOf } from '../geometry/build-shape.ts';
import type { Shape } from '../geometry/shape.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import type { Executor } from '../work/jobs.ts';
import type { EarlyShapes } from './early-shapes.ts';
import { makeResident, type ResidentShape } from './resident-shape.ts';
import type { VertexPool } from './vertex-pool.ts';

/** One shape, shared by every solid with its key, and kept for as long as one of them holds it. */
export interface ShapeEntry {
  readonly key: string;
  readonly prototype: SizedSolid;
  holders: number;
  resident: ResidentShape | undefined;
  /** Why it could not be built. */
  failure: string | undefined;
  /** Slots that asked for it before it was built. Some may have changed their minds. */
  waiting: number[];
}

const SHAPES_PER_JOB = 16;

export class ShapeCache {
  readonly #pool: VertexPool;
  readonly #executor: Executor;
  readonly #signal: AbortSignal;
  readonly #onSettled: (entry: ShapeEntry) => void;
  readonly #entries = new Map<string, ShapeEntry>();
  readonly #jobs = new Set<Promise<void>>();
  readonly #unheld = new Set<ShapeEntry>();
  #unrequested: ShapeEntry[] = [];
  #bytes = 0;

  /** `onSettled` hears of each entry that was built or failed. Aborting `signal` drops all work. */
  constructor(
    pool: VertexPool,
    executor: Executor,
    signal: AbortSignal,
    onSettled: (entry: ShapeEntry) => void,
  ) {
    this.#pool = pool;
    this.#executor = executor;
    this.#signal = signal;
    this.#onSettled = onSettled;
  }

  get bytes(): number {
    return this.#bytes;
  }

  get busy(): boolean {
    return this.#jobs.size > 0;
  }

  hold(solid: Solid): ShapeEntry {
    const key = shapeKeyOf(solid);
    let entry = this.#entries.get(key);
    if (!entry) {
      const prototype = prototypeOf(solid);
      entry = { key, prototype, holders: 0, resident: undefined, failure: undefined, waiting: [] };
      this.#entries.set(key, entry);
      this.#unrequested.push(entry);
    }
    entry.holders++;
    return entry;
  }

  has(solid: Solid): boolean {
    return this.#entries.get(shapeKeyOf(solid))?.resident !== undefined;
  }

  /** Gives an entry the shape that was built for it elsewhere. */
  supply(entry: ShapeEntry, shape: Shape): void {
    if (!entry.resident) this.#admit(entry, shape);
  }

  release(entry: ShapeEntry): void {
    if (--entry.holders === 0) this.#unheld.add(entry);
  }

  /**
   * Frees the shapes that nothing holds any more, and starts building the new ones. Doing so once a
   * change lets a shape pass from a removed solid to an added one without being built again.
   */
  flush(early?: EarlyShapes): void {
    for (const { key, holders, resident } of this.#unheld) {
      if (holders > 0) continue;
      this.#entries.delete(key);
      if (resident) this.#pool.remove(resident.firstVertex, resident.shape.vertices.length);
      this.#bytes -= resident?.bytes ?? 0;
    }
    this.#unheld.clear();
    if (this.#unrequested.length === 0) return;
    const wanted: ShapeEntry[] = [];
    const started = new Map<ShapeEntry, Promise<Shape>>();
    for (const entry of this.#unrequested.filter(({ holders, resident }) => holders > 0 && !resident)) {
      const shape = early?.take(entry.key);
      if (shape) started.set(entry, shape);
      else wanted.push(entry);
    }
    this.#unrequested = [];
    if (started.size > 0) this.#await([...started.keys()], Promise.all(started.values()));
    for (let at = 0; at < wanted.length; at += SHAPES_PER_JOB)
      this.#build(wanted.slice(at, at + SHAPES_PER_JOB));
  }

  /** Resolves once no shape is being built. */
  async settled(): Promise<void> {
    while (this.#jobs.size > 0) await Promise.all(this.#jobs);
  }

  #build(batch: readonly ShapeEntry[]): void {
    const prototypes = batch.map((entry) => entry.prototype);
    this.#await(batch, this.#executor.run('buildShapes', prototypes, { signal: this.#signal }));
  }

  #await(batch: readonly ShapeEntry[], shapes: Promise<Shape[]>): void {
    const job = this.#receive(batch, shapes).finally(() => this.#jobs.delete(job));
    this.#jobs.add(job);
  }

  async #receive(batch: readonly ShapeEntry[], shapes: Promise<Shape[]>): Promise<void> {
    const outcome = await shapes.catch((error: unknown) =>
      error instanceof Error ? error.message : String(error),
    );
    if (this.#signal.aborted) return;
    // Halving a batch that failed finds the shapes that are to blame, and builds all the others.
    if (typeof outcome === 'string' && batch.length > 1) {
      const half = batch.length >> 1;
      return [batch.slice(0, half), batch.slice(half)].forEach((part) => this.#build(part));
    }
    batch.forEach((entry, index) => {
      if (entry.holders === 0) return;
      if (typeof outcome === 'string') entry.failure = outcome;
      else this.supply(entry, outcome[index]);
      this.#onSettled(entry);
    });
  }

  #admit(entry: ShapeEntry, shape: Shape): void {
    entry.resident = makeResident(shape, this.#pool.add(shape.vertices), entry.prototype);
    this.#bytes += entry.resident.bytes;
    countBuild();
  }
}

let surfacesBuilt = 0;

export function countBuild(): void {
  surfacesBuilt++;
}

/** Surfaces built by every world since the program started. */
export const buildCount = (): number => surfacesBuilt;
