import { VERTEX_WORDS } from '../geometry/vertex.ts';
import { countBuild } from '../residency/shape-cache.ts';
import type { VertexPool } from '../residency/vertex-pool.ts';
import type { Terrain } from '../solids/terrain.ts';
import { fieldOf } from '../terrain/field.ts';
import { floorKeyOf } from '../terrain/floor.ts';
import { packTerms } from '../terrain/shader/live-shader.ts';
import type { Executor } from '../work/jobs.ts';
import type { BuiltPatch } from './build-terrain-patch.ts';
import { childAddresses, ROOT_ADDRESS, type PatchAddress } from './patch-grid.ts';
import { PatchTable } from './patch-table.ts';
import {
  meshletsUnder,
  patchesUnder,
  type Quadtree,
  type TerrainPatch,
  type ResidentTerrain,
} from './quadtree.ts';

/** Few, so that what a moving eye has left behind is never built. */
const MOST_JOBS = 4;

/** The terrains of one world: their quadtrees, and the work that builds them. Views say what is wanted. */
export class Terrains {
  readonly patches: PatchTable;
  /** By view, and then by slot: the level at which the nearest part of a terrain would be fine enough. */
  readonly wishes = new Map<object, ReadonlyMap<number, number>>();
  readonly #pool: VertexPool;
  readonly #executor: Executor;
  readonly #signal: AbortSignal;
  readonly #onChange: () => void;
  readonly #bySlot = new Map<number, ResidentTerrain>();
  readonly #jobs = new Set<Promise<unknown>>();
  #queue: TerrainPatch[] = [];
  #splitting = 0;
  #revision = 0;

  constructor(pool: VertexPool, executor: Executor, signal: AbortSignal, onChange: () => void) {
    this.patches = new PatchTable(pool);
    this.#pool = pool;
    this.#executor = executor;
    this.#signal = signal;
    this.#onChange = () => {
      this.#revision++;
      onChange();
    };
  }

  /** Rises when patches have come or gone. */
  get revision(): number {
    return this.#revision;
  }

  get count(): number {
    return this.#bySlot.size;
  }

  get all(): ResidentTerrain[] {
    return [...this.#bySlot.values()];
  }

  get meshlets(): number {
    return this.all.reduce((sum, { shown }) => sum + meshletsUnder(shown?.root), 0);
  }

  get busy(): boolean {
    return this.#jobs.size > 0;
  }

  at(slot: number): ResidentTerrain | undefined {
    return this.#bySlot.get(slot);
  }

  async settled(): Promise<void> {
    while (this.busy) await Promise.all(this.#jobs);
  }

  /** Resolves once every terrain has something to show, or has failed. */
  async planted(): Promise<void> {
    while (this.busy && this.all.some(({ shown, next }) => next && !shown)) await Promise.race(this.#jobs);
  }

  /** Follows a slot's record. Only a change of formula or size builds anything, and `pinned` patches stand in for that. */
  place(slot: number, solid: Terrain, look: number, pinned?: readonly BuiltPatch[]): void {
    const built = this.at(slot) ?? {
      slot,
      floor: 0,
      rootError: 0,
      shown: undefined,
      next: undefined,
      failure: undefined,
    };
    const terrain = Object.assign(built, { solid, look });
    this.#bySlot.set(slot, terrain);
    if (pinned && pinned !== terrain.shown?.pinned) this.#pin(terrain, pinned);
    for (const tree of [terrain.shown, terrain.next])
      for (const patch of patchesUnder(tree?.root)) this.patches.place(patch);
    if (!pinned) this.#catchUp(terrain);
  }

  remove(slot: number): void {
    const terrain = this.at(slot);
    this.#bySlot.delete(slot);
    for (const tree of [terrain?.shown, terrain?.next]) this.#drop(tree);
  }

  /** The finest level that any view would have of a terrain, if one has looked. */
  wantedLevel(slot: number): number | undefined {
    const levels = [...this.wishes.values()].flatMap((wish) => wish.get(slot) ?? []);
    return levels.length > 0 ? Math.max(...levels) : undefined;
  }

  /** Shows a terrain's next tree, and drops the last. */
  swapIn(tree: Quadtree): void {
    const { terrain } = tree;
    tree.dropping.signal.throwIfAborted();
    this.#drop(terrain.shown);
    terrain.shown = tree;
    terrain.next = undefined;
    this.#catchUp(terrain);
    this.#onChange();
  }

  /** A view takes hold of some patches' children, and lets go of those that it held before. */
  hold(now: ReadonlySet<TerrainPatch>, before: ReadonlySet<TerrainPatch>): void {
    const { count } = this.patches;
    for (const patch of now) patch.holders++;
    for (const patch of before) if (--patch.holders === 0) this.#releaseChildren(patch);
    if (this.patches.count !== count) this.#onChange();
  }

  /** Builds the children of these held patches, ahead of those asked for earlier. */
  request(parents: readonly TerrainPatch[]): void {
    this.#queue = [...new Set([...parents, ...this.#queue])].filter(
      ({ holders, children, childState, isReleased }) =>
        holders > 0 && !children && childState === 'none' && !isReleased,
    );
    while (this.#splitting < MOST_JOBS && this.#queue.length > 0 && !this.#signal.aborted)
      void this.#track(this.#split(this.#queue.shift()!));
  }

  async #split(parent: TerrainPatch): Promise<void> {
    this.#splitting++;
    parent.childState = 'building';
    const children = await this.#build(parent.tree, childAddresses(parent.address)).catch(() => undefined);
    this.#splitting--;
    parent.childState = children ? 'none' : 'failed';
    parent.children = children;
    if (parent.holders === 0 || parent.isReleased) this.#releaseChildren(parent);
    else this.#onChange();
    this.request([]);
  }

  /** One formula at a time: were each step of a drag to drop the last, none would ever be shown. */
  #catchUp(terrain: ResidentTerrain): void {
    const { solid, shown, next } = terrain;
    if (shown?.key === floorKeyOf(solid) && !shown.pinned) {
      this.#drop(next);
      terrain.next = terrain.failure = undefined;
    } else if (!next) {
      const tree = this.#begin(terrain, solid);
      void this.#plant(tree, async () => {
        tree.measured = await this.#executor.run('floorOf', solid, { signal: this.#signalOf(tree) });
        tree.floor = terrain.floor = tree.measured.floor;
        [tree.root] = await this.#build(tree, [ROOT_ADDRESS]);
        terrain.rootError = tree.root.error;
        // In place of an older surface, a view swaps it in once it is fine enough.
        if (terrain.shown) this.#onChange();
        else this.swapIn(tree);
      });
    }
  }

  #pin(terrain: ResidentTerrain, built: readonly BuiltPatch[]): void {
    this.#drop(terrain.shown);
    const tree = (terrain.shown = this.#begin(terrain, terrain.solid, built));
    terrain.next = undefined;
    const patches = built.map((each) => this.patches.add(tree, each));
    patches.forEach((patch, index) => {
      countBuild();
      if (patch.address.level === tree.floor) return;
      patch.holders++;
      patch.children = patches.slice(4 * index + 1, 4 * index + 5);
    });
    [tree.root] = patches;
    tree.heights = tree.root.heights;
  }

  #begin(terrain: ResidentTerrain, solid: Terrain, pinned?: readonly BuiltPatch[]): Quadtree {
    this.#drop(terrain.next);
    terrain.failure = undefined;
    const field = fieldOf(solid, 'drawn');
    const packed = new Uint32Array(packTerms(field).buffer);
    const words = new Uint32Array(Math.ceil((packed.length + 1) / VERTEX_WORDS) * VERTEX_WORDS);
    words.set(packed);
    return (terrain.next = {
      terrain,
      solid,
      key: floorKeyOf(solid),
      dropping: new AbortController(),
      pinned,
      floor: pinned?.at(-1)!.address.level ?? 0,
      measured: undefined,
      heights: [0, 0],
      terms: { firstVertex: this.#pool.add(words), words: words.length, count: field.terms.length },
      root: undefined,
    });
  }

  #plant(tree: Quadtree, work: () => Promise<void>): Promise<void> {
    const fail = (error: unknown): void => {
      const { terrain } = tree;
      if (this.#signalOf(tree).aborted) return;
      this.#drop(tree);
      terrain.next = undefined;
      terrain.failure = error instanceof Error ? error.message : String(error);
      if (tree.key !== floorKeyOf(terrain.solid)) this.#catchUp(terrain);
      this.#onChange();
    };
    return this.#track(work().catch(fail));
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    const job = work.finally(() => this.#jobs.delete(job));
    this.#jobs.add(job);
    return job;
  }

  #signalOf(tree: Quadtree): AbortSignal {
    return AbortSignal.any([this.#signal, tree.dropping.signal]);
  }

  async #build(tree: Quadtree, addresses: readonly PatchAddress[]): Promise<TerrainPatch[]> {
    const signal = this.#signalOf(tree);
    const built = await this.#executor.run(
      'buildTerrainPatches',
      { solid: tree.solid, addresses },
      { signal },
    );
    signal.throwIfAborted();
    if (!tree.root) tree.heights = built[0].heights;
    return built.map((each) => {
      const patch = this.patches.add(tree, each);
      this.patches.place(patch);
      countBuild();
      return patch;
    });
  }

  #releaseChildren(parent: TerrainPatch): void {
    for (const child of parent.children ?? []) {
      this.#releaseChildren(child);
      this.patches.remove(child);
    }
    parent.children = undefined;
  }

  #drop(tree: Quadtree | undefined): void {
    if (!tree) return;
    tree.dropping.abort();
    this.#pool.remove(tree.terms.firstVertex, tree.terms.words);
    if (!tree.root) return;
    this.#releaseChildren(tree.root);
    this.patches.remove(tree.root);
    tree.root = undefined;
  }
}
