import type { Shape } from '../geometry/shape.ts';
import type { OrientedBox } from '../math/bounds.ts';
import type { VertexPool } from '../residency/vertex-pool.ts';
import type { Solid } from '../solids/solid.ts';
import type { Viewpoint } from '../view/camera.ts';
import type { Executor } from '../work/jobs.ts';

/** A solid with meshlets near enough for detail. */
export interface DetailedSolid {
  readonly slot: number;
  readonly solid: Solid;
  readonly box: OrientedBox;
  readonly shape: Shape;
}

/** A meshlet that passed every test but the budget. */
export interface DetailCandidate {
  readonly owner: DetailedSolid;
  readonly cluster: number;
  /** From the eye to the meshlet's own box. */
  readonly distance: number;
}

/** `none` is a meshlet that the budget did not reach. */
export type PatchState = 'none' | 'building' | 'ready' | 'failed';

export interface PatchPage {
  /** In the vertex pool. */
  readonly firstVertex: number;
  readonly triangles: Uint8Array;
}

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

export class DetailLayer {
  constructor(_parts: DetailLayerParts) {}

  /** Whether patches are being built. */
  get busy(): boolean {
    return false;
  }

  /** Held outside the vertex pool. */
  get bytes(): number {
    return 0;
  }

  /** `gate` is the distance at which a hat's short edge covers one pixel. Called with no candidates when detail is off. */
  select(candidates: readonly DetailCandidate[], _view: Viewpoint, gate: number): DetailSelection {
    return { states: candidates.map(() => 'ready'), patches: [], reach: gate };
  }

  /** Resolves once no batch is in flight. A further `select` may then ask for more. */
  async settled(): Promise<void> {}
}
