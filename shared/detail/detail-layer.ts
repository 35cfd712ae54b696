import type { VertexPool } from '../residency/vertex-pool.ts';
import type { Viewpoint } from '../view/camera.ts';
import type { Executor } from '../work/jobs.ts';
import type { PatchMesh, PatchRequest } from './build-patch.ts';
import type { DetailCandidate } from './candidate.ts';
import { PatchStore, type PatchPage } from './patch-store.ts';
import { PATCH_TRIANGLE_BUDGET, planTiles, type PlannedTile } from './plan-tiles.ts';
import { TileTrees } from './tile-trees.ts';

export type { DetailCandidate, DetailedSolid } from './candidate.ts';

/** `none` is a meshlet that the budget did not reach, or that has no area. */
export type PatchState = 'none' | 'building' | 'ready' | 'failed';

export interface ShownPatch {
  readonly candidate: DetailCandidate;
  readonly pages: readonly PatchPage[];
}

export interface DetailSelection {
  /** For each candidate, in the order given. */
  readonly states: readonly PatchState[];
  readonly patches: readonly ShownPatch[];
  /** The distance from the eye at which patches end. */
  readonly reach: number;
}

export interface DetailLayerParts {
  readonly pool: VertexPool;
  readonly executor: Executor;
  /** Aborted when the world is released. */
  readonly signal: AbortSignal;
  /** Called when a batch has arrived or failed, so that the view is worked out again. */
  readonly onChange: () => void;
}

/** Few and small, so that what a moving eye has left behind is never asked for. */
const MOST_BATCHES = 3;
const BATCH_TRIANGLES = 25_000;
/** The view's own patches, and as many again to come back to. */
const MOST_STORED_TRIANGLES = 2 * PATCH_TRIANGLE_BUDGET;

/** The patches of one world: which a view wants, which are built, and which are built next. */
export class DetailLayer {
  readonly #parts: DetailLayerParts;
  readonly #trees = new TileTrees();
  readonly #store: PatchStore;
  readonly #batches = new Set<Promise<void>>();
  readonly #building = new Set<string>();
  /** Not asked for again until a view has done without them. */
  #failed = new Set<string>();

  constructor(parts: DetailLayerParts) {
    this.#parts = parts;
    this.#store = new PatchStore(parts.pool, MOST_STORED_TRIANGLES);
    parts.signal.addEventListener('abort', () => {
      this.#store.clear();
      this.#trees.clear();
    });
  }

  /** Whether patches are being built. */
  get busy(): boolean {
    return this.#batches.size > 0;
  }

  /** Held outside the vertex pool. */
  get bytes(): number {
    return this.#store.bytes;
  }

  /**
   * `gate` is the distance at which a hat's short edge covers one pixel. Called with no candidates when
   * detail is off.
   */
  select(candidates: readonly DetailCandidate[], view: Viewpoint, gate: number): DetailSelection {
    this.#trees.trim();
    const plan = planTiles(this.#trees, candidates, view, gate);
    const states = candidates.map((): PatchState => 'none');
    const patches: ShownPatch[] = [];
    const missing: PlannedTile[] = [];
    const failed = new Set<string>();
    let triangles = 0;
    let reach = plan.reach;
    for (const tile of plan.tiles) {
      const { candidate, patchKey } = tile;
      const patch = this.#store.want(patchKey);
      if (patch) {
        triangles += patch.triangleCount;
        // Many copies of a tile that was underestimated could pass the budget, were it not for this.
        if (triangles > PATCH_TRIANGLE_BUDGET) {
          reach = tile.distance;
          break;
        }
        patches.push({ candidate: candidates[candidate], pages: patch.pages });
        if (states[candidate] === 'none') states[candidate] = 'ready';
      } else if (this.#failed.has(patchKey)) {
        failed.add(patchKey);
        states[candidate] = 'failed';
      } else {
        missing.push(tile);
        if (states[candidate] !== 'failed') states[candidate] = 'building';
      }
    }
    this.#failed = failed;
    this.#store.endView();
    this.#request(missing, candidates);
    return { states, patches, reach };
  }

  /** Resolves once no batch is in flight. A further `select` may then ask for more. */
  async settled(): Promise<void> {
    while (this.busy) await Promise.all(this.#batches);
  }

  #request(missing: readonly PlannedTile[], candidates: readonly DetailCandidate[]): void {
    let next = 0;
    while (next < missing.length && this.#batches.size < MOST_BATCHES && !this.#parts.signal.aborted) {
      const requests = new Map<string, PatchRequest>();
      for (let triangles = 0; next < missing.length && triangles < BATCH_TRIANGLES; next++) {
        const { candidate, patchKey, node } = missing[next];
        if (this.#building.has(patchKey)) continue;
        this.#building.add(patchKey);
        const { halfSize } = candidates[candidate].owner.box;
        requests.set(patchKey, { facets: node.facets, tile: node.rectangle, halfSize });
        triangles += node.triangles;
      }
      if (requests.size > 0) this.#start(requests);
    }
  }

  #start(requests: ReadonlyMap<string, PatchRequest>): void {
    const { executor, signal, onChange } = this.#parts;
    const finish = (meshes?: readonly PatchMesh[]): void => {
      this.#batches.delete(batch);
      if (signal.aborted) return;
      requests.keys().forEach((key, at) => {
        this.#building.delete(key);
        if (meshes) this.#store.add(key, meshes[at]);
        else this.#failed.add(key);
      });
      onChange();
    };
    const batch = executor
      .run('buildPatches', [...requests.values()], { signal })
      .then(finish, () => finish());
    this.#batches.add(batch);
  }
}
