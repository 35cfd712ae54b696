import { prototypeOf, shapeKeyOf } from '../geometry/build-shape.ts';
import type { Shape } from '../geometry/shape.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import type { Executor, JobOptions } from '../work/jobs.ts';

// One worker takes all that it can keep up with: for a few hundred shapes, warming up another costs more than it saves.
const LEAST_PER_JOB = 32;
const MOST_PER_JOB = 512;

interface Batch {
  readonly prototypes: SizedSolid[];
  shapes?: Promise<Shape[]>;
}

/**
 * Builds shapes while their level is still being read, so that the workers do not wait for the reader.
 * A world takes them over as it loads.
 */
export class EarlyShapes {
  readonly #executor: Executor;
  readonly #options: JobOptions;
  readonly #places = new Map<string, { readonly batch: Batch; readonly index: number }>();
  #filling: Batch = { prototypes: [] };
  #running = 0;
  #last: Promise<unknown> | undefined;

  constructor(executor: Executor, signal?: AbortSignal) {
    this.#executor = executor;
    this.#options = { signal };
  }

  offer(solid: Solid): void {
    const key = shapeKeyOf(solid);
    if (this.#places.has(key)) return;
    const batch = this.#filling;
    this.#places.set(key, { batch, index: batch.prototypes.push(prototypeOf(solid)) - 1 });
    const { length } = batch.prototypes;
    if (length >= MOST_PER_JOB || (length >= LEAST_PER_JOB && this.#running === 0)) this.#send();
  }

  /** Once only, and nothing for a shape that was not offered. */
  take(key: string): Promise<Shape> | undefined {
    const place = this.#places.get(key);
    if (!place) return undefined;
    this.#places.delete(key);
    return (place.batch.shapes ?? this.#send(this.#last)).then((shapes) => shapes[place.index]);
  }

  #send(after?: Promise<unknown>): Promise<Shape[]> {
    const batch = this.#filling;
    this.#filling = { prototypes: [] };
    const run = (): Promise<Shape[]> => this.#executor.run('buildShapes', batch.prototypes, this.#options);
    this.#running++;
    batch.shapes = after ? after.then(run) : run();
    // If the level is refused, nothing else will ever ask how this ended.
    this.#last = batch.shapes.catch(() => undefined).finally(() => this.#running--);
    return batch.shapes;
  }
}
