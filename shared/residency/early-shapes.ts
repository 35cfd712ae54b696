import { prototypeOf, shapeKeyOf } from '../geometry/build-shape.ts';
import type { Shape } from '../geometry/shape.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import type { Executor, JobOptions } from '../work/jobs.ts';

const SHAPES_PER_JOB = 64;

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

  constructor(executor: Executor, signal?: AbortSignal) {
    this.#executor = executor;
    this.#options = { signal };
  }

  offer(solid: Solid): void {
    const key = shapeKeyOf(solid);
    if (this.#places.has(key)) return;
    const batch = this.#filling;
    this.#places.set(key, { batch, index: batch.prototypes.push(prototypeOf(solid)) - 1 });
    if (batch.prototypes.length < SHAPES_PER_JOB) return;
    this.#filling = { prototypes: [] };
    batch.shapes = this.#executor.run('buildShapes', batch.prototypes, this.#options);
    // If the level is refused, nothing will ever ask how this ended.
    batch.shapes.catch(() => undefined);
  }

  /** Once only, and nothing for a shape that is not on its way. */
  take(key: string): Promise<Shape> | undefined {
    const place = this.#places.get(key);
    this.#places.delete(key);
    return place?.batch.shapes?.then((shapes) => shapes[place.index]);
  }
}
