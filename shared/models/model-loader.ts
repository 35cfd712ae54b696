import type { Shape } from '../geometry/shape.ts';
import { boundsOfPositions, type Bounds } from '../math/bounds.ts';
import type { Surface } from '../solids/surface.ts';
import type { Executor, ReportProgress } from '../work/jobs.ts';
import type { GltfSource } from './gltf/container.ts';
import { namingFile, readSource, requireModelPath, type ModelFiles } from './model-source.ts';
import { decodeSidecar, sidecarKeyOf } from './sidecar.ts';

export interface LoadWatcher {
  readonly signal: AbortSignal;
  /** There is no valid sidecar. The model's bounds and its fewest vertices are known, and it is built unless this aborts. */
  onBuild(bounds: Bounds, leastVertices: number): void;
  readonly onProgress: ReportProgress;
}

/** Runs tasks one after another. */
function newQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    // The queue must not keep a result alive.
    last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  };
}

function usedVerticesOf({ positions, indices }: Surface): number {
  const isUsed = new Uint8Array(positions.length / 3);
  for (let at = 0; at < indices.length; at++) isUsed[indices[at]] = 1;
  return isUsed.reduce((sum, flag) => sum + flag, 0);
}

/**
 * Gets shapes from sidecars, or else builds them. Only one is built at a time, which bounds the memory
 * and leaves workers for the rest of the level. Those with a sidecar never wait behind a build.
 */
export class ModelLoader {
  readonly #files: ModelFiles;
  readonly #executor: Executor;
  readonly #reading = newQueue();
  readonly #building = newQueue();

  constructor(files: ModelFiles, executor: Executor) {
    this.#files = files;
    this.#executor = executor;
  }

  /** Rejects with a message for the user. */
  async load(path: string, watcher: LoadWatcher): Promise<Shape> {
    const { signal, onProgress } = watcher;
    const found = await this.#reading(() => this.#find(path, signal));
    if ('shape' in found) return found.shape;
    const { shape, sidecar } = await this.#building(async () => {
      const surface = await this.#surfaceOf(path, found.source, signal);
      watcher.onBuild(boundsOfPositions(surface.positions), usedVerticesOf(surface));
      signal.throwIfAborted();
      return this.#executor.run('buildModel', { surface, key: found.key }, { signal, onProgress });
    });
    // Where it cannot be written, the shape lives in memory alone.
    await this.#files.writeSidecar(path, sidecar);
    return shape;
  }

  /** The model's triangles as its file gives them. */
  async readSurface(path: string): Promise<Surface> {
    requireModelPath(path);
    return this.#surfaceOf(path, await readSource(path, this.#files, this.#executor));
  }

  async #find(
    path: string,
    signal: AbortSignal,
  ): Promise<{ shape: Shape } | { source: GltfSource; key: string }> {
    signal.throwIfAborted();
    requireModelPath(path);
    // Both files are read and hashed at once.
    const reading = readSource(path, this.#files, this.#executor, signal);
    const [source, key, stored] = await Promise.all([
      reading,
      reading.then(sidecarKeyOf),
      this.#files.read(`${path}.meshlets`).then((read) => (read.ok ? decodeSidecar(read.value) : undefined)),
    ]);
    return stored?.key === key ? { shape: stored.shape } : { source, key };
  }

  #surfaceOf(path: string, source: GltfSource, signal?: AbortSignal): Promise<Surface> {
    return namingFile(path, () => this.#executor.run('readModel', source, { signal }));
  }
}
