import type { Shape } from '../geometry/shape.ts';
import { VERTEX_WORDS } from '../geometry/vertex.ts';
import type { Bounds } from '../math/bounds.ts';
import { MOST_RESIDENT_VERTICES } from '../models/limits.ts';
import type { ModelLoader } from '../models/model-loader.ts';
import { plainPath } from '../models/source-path.ts';
import { makeResident, type ResidentShape } from './resident-shape.ts';
import { countBuild } from './shape-cache.ts';
import type { VertexPool } from './vertex-pool.ts';

/** One model file, shared by all its placements. It has a shape, has failed, or is loading. */
export class Model {
  readonly path: string;
  readonly slots = new Set<number>();
  /** In its own space. Known before its shape is. */
  bounds: Bounds | undefined;
  resident: ResidentShape | undefined;
  failure: string | undefined;
  /** How far its build has come. Absent while there is none. */
  progress: number | undefined;

  constructor(path: string) {
    this.path = path;
  }
}

/** Progress is passed on in steps of this size. */
const PROGRESS_STEP = 0.01;

/** The models of one world. They load in the background, and each is kept for as long as it is placed. */
export class ModelLibrary {
  /** Those without a shape, which are shown as marked boxes. */
  readonly unready = new Set<Model>();
  readonly #pool: VertexPool;
  readonly #loader: ModelLoader;
  readonly #onChange: (model: Model) => void;
  readonly #byPath = new Map<string, Model>();
  /** Models that were asked for, or let go, since the last flush. */
  readonly #touched = new Set<Model>();
  readonly #loads = new Map<Model, AbortController>();
  readonly #listeners = new Set<() => void>();
  #quiet = Promise.withResolvers<void>();
  #bytes = 0;
  #vertexWords = 0;
  #revision = 0;

  /** `onChange` hears of each model whose bounds or shape changed. */
  constructor(pool: VertexPool, loader: ModelLoader, onChange: (model: Model) => void) {
    this.#pool = pool;
    this.#loader = loader;
    this.#onChange = onChange;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Rises whenever a model's bounds or shape change. */
  get revision(): number {
    return this.#revision;
  }

  get busy(): boolean {
    return this.#loads.size > 0;
  }

  get count(): number {
    return this.#byPath.size;
  }

  /** The model that a record's `source` names, if any solid places it. */
  find(source: string): Model | undefined {
    return this.#byPath.get(source) ?? this.#byPath.get(plainPath(source));
  }

  isLoading(model: Model): boolean {
    return this.#loads.has(model);
  }

  hold(source: string, slot: number): Model {
    let model = this.find(source);
    if (!model) {
      model = new Model(plainPath(source));
      this.#byPath.set(model.path, model);
      this.#touched.add(model);
    }
    model.slots.add(slot);
    return model;
  }

  release(model: Model, slot: number): void {
    model.slots.delete(slot);
    if (model.slots.size === 0) this.#touched.add(model);
  }

  /** Frees the models that nothing places any more, and starts loading the new ones. */
  flush(): void {
    if (this.#touched.size === 0) return;
    for (const model of this.#touched) {
      if (model.slots.size === 0) {
        this.#unload(model);
        this.#byPath.delete(model.path);
        this.unready.delete(model);
      } else if (!model.resident && !this.unready.has(model)) {
        this.#load(model);
      }
    }
    this.#touched.clear();
    this.#announce();
  }

  /** Reads the model's files again, whatever became of it last time. */
  reload(model: Model): void {
    this.#unload(model);
    this.#load(model);
    this.#changed(model);
  }

  reloadAll(): void {
    for (const model of this.#byPath.values()) this.reload(model);
  }

  cancel(model: Model): void {
    if (this.isLoading(model)) this.#fail(model, `Building ${model.path} was cancelled.`);
  }

  /** Resolves once no model is loading. */
  async settled(): Promise<void> {
    while (this.busy) await this.#quiet.promise;
  }

  /** Called on any news of a model, its progress too. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  dispose(): void {
    this.#listeners.clear();
    for (const model of this.#loads.keys()) this.#stop(model);
  }

  #load(model: Model): void {
    const control = new AbortController();
    const { signal } = control;
    const whileWanted =
      <Value>(take: (value: Value) => void) =>
      (value: Value): void => {
        if (!signal.aborted) take(value);
      };
    this.#loads.set(model, control);
    this.unready.add(model);
    const onBuild = (bounds: Bounds, leastVertices: number): void => {
      if (signal.aborted || !this.#findRoom(model, leastVertices)) return;
      Object.assign(model, { bounds, progress: 0 });
      this.#changed(model);
    };
    const onProgress = whileWanted((fraction: number) => {
      if (fraction < model.progress! + PROGRESS_STEP) return;
      model.progress = fraction;
      this.#announce();
    });
    this.#loader
      .load(model.path, { signal, onBuild, onProgress })
      .then(whileWanted((shape: Shape) => this.#admit(model, shape)))
      .catch(whileWanted((error: Error) => this.#fail(model, error.message)));
  }

  /** Fails the model if there is none. */
  #findRoom(model: Model, vertices: number): boolean {
    if (this.#vertexWords / VERTEX_WORDS + vertices <= MOST_RESIDENT_VERTICES) return true;
    const most = MOST_RESIDENT_VERTICES.toLocaleString('en');
    this.#fail(model, `${model.path} would take the level's models past their limit of ${most} vertices.`);
    return false;
  }

  #admit(model: Model, shape: Shape): void {
    if (!this.#findRoom(model, shape.vertices.length / VERTEX_WORDS)) return;
    this.#vertexWords += shape.vertices.length;
    model.resident = makeResident(shape, this.#pool.add(shape.vertices));
    model.bounds = shape.box;
    this.#bytes += model.resident.bytes;
    this.unready.delete(model);
    if (model.progress !== undefined) countBuild();
    this.#stop(model);
    this.#changed(model);
  }

  #fail(model: Model, message: string): void {
    model.failure = message;
    this.#stop(model);
    this.#changed(model);
  }

  #unload(model: Model): void {
    const { resident } = model;
    this.#stop(model);
    if (resident) this.#pool.remove(resident.firstVertex, resident.shape.vertices.length);
    this.#vertexWords -= resident?.shape.vertices.length ?? 0;
    this.#bytes -= resident?.bytes ?? 0;
    model.resident = model.failure = undefined;
  }

  #stop(model: Model): void {
    this.#loads.get(model)?.abort();
    this.#loads.delete(model);
    model.progress = undefined;
    if (this.busy) return;
    this.#quiet.resolve();
    this.#quiet = Promise.withResolvers();
  }

  #changed(model: Model): void {
    this.#revision++;
    this.#onChange(model);
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
