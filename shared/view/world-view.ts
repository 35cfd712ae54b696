import { DetailLayer, type DetailSelection, type PatchState } from '../detail/detail-layer.ts';
import { ROOT } from '../math/bounds-tree.ts';
import { clearanceAround } from '../math/tree-queries.ts';
import type { World } from '../residency/world.ts';
import { isTerrain } from '../solids/terrain.ts';
import { cornerReachOf, NEAREST_METRES, type Viewpoint } from './camera.ts';
import { DrawList, ITEM_FIELDS } from './draw-list.ts';
import { gateDistance } from './feature-size.ts';
import { lensOf } from './lens.ts';
import { gatherOccluders } from './occlusion/gather.ts';
import { Occlusion } from './occlusion/occlusion.ts';
import { BUDGET, OFF_SCREEN, REASONS, SELECTED, type Reason } from './reasons.ts';
import { SolidPass, type ListedCandidate, type PassInput } from './solid-pass.ts';
import { TerrainLayer } from './terrain-layer.ts';
import type { ViewOptions } from './view-options.ts';
import type { ViewStats } from './view-stats.ts';
import { walkSolids } from './walk.ts';

export interface ViewResult {
  readonly viewpoint: Viewpoint;
  readonly options: ViewOptions;
  readonly stats: ViewStats;
  /** The distance from the eye at which patches end. */
  readonly patchReach: number;
}

/** An item holds a patch state as its place in this list. */
export const PATCH_STATES: readonly PatchState[] = ['none', 'building', 'ready', 'failed'];

interface ViewLimits {
  /** Past this the error allowed is raised, step by step. The list is never cut short. */
  readonly triangles: number;
  /** A world of this many solids is surveyed for buried faces, ahead of the first view that needs it. */
  readonly solidsWorthSurvey: number;
}

const LIMITS: ViewLimits = { triangles: 8_000_000, solidsWorthSurvey: 20_000 };
const ERROR_PIXEL_STEPS = [1, 2, 4, 8, 16];

/** Scratch space for one pass at a time, and so shared by all views. */
const occlusion = new Occlusion();

/**
 * As far out as the nearest solid allows. Nothing is cut that a fixed near plane would keep, and from
 * the air the depth buffer's precision goes where the level is.
 */
export function nearPlaneFor(world: World, viewpoint: Viewpoint): number {
  if (viewpoint.orthographic) return NEAREST_METRES;
  const clearance = clearanceAround(world.tree, viewpoint.eye);
  return clearance === Infinity
    ? NEAREST_METRES
    : Math.max(NEAREST_METRES, (0.9 * clearance) / cornerReachOf(viewpoint));
}

/** The view pass: from a world and a viewpoint to draw lists and a reason for every meshlet. */
export class WorldView {
  readonly world: World;
  readonly surfaces = new DrawList();
  readonly patches = new DrawList();
  /** Triggers and colliders, to be drawn see-through. */
  readonly veils = new DrawList();
  /** Terrain and its hats, whose slots are those of `world.terrains.patches`. */
  readonly ground = new DrawList();
  readonly groundPatches = new DrawList();
  readonly #terrain: TerrainLayer;
  readonly #detail: DetailLayer;
  readonly #limits: ViewLimits;
  #result: ViewResult | undefined;
  #resultKey = '';
  #lastRevision = -1;

  constructor(world: World, limits: Partial<ViewLimits> = {}) {
    const { pool, executor, signal } = world;
    this.world = world;
    this.#terrain = new TerrainLayer(world);
    this.#limits = { ...LIMITS, ...limits };
    this.#detail = new DetailLayer({ pool, executor, signal, onChange: () => world.announce() });
  }

  get result(): ViewResult | undefined {
    return this.#result;
  }

  /** The world's bytes and the view's own. */
  get bytes(): number {
    const lists = [this.surfaces, this.patches, this.veils, this.ground, this.groundPatches];
    return lists.reduce((sum, { bytes }) => sum + bytes, this.world.bytes + this.#detail.bytes);
  }

  /** Whether background work for the last update is in flight or due. */
  get busy(): boolean {
    return this.world.busy || this.#detail.busy || this.#wantsSurvey;
  }

  /** Resolves once the work in flight has ended. The next update may start more. */
  async settled(): Promise<void> {
    await this.world.settled();
    await this.#detail.settled();
    await this.#survey();
  }

  /** Costs nothing if neither the world nor the arguments have changed. */
  update(viewpoint: Viewpoint, options: ViewOptions): ViewResult {
    const key = JSON.stringify([this.world.revision, viewpoint, options]);
    if (!this.#result || key !== this.#resultKey) {
      this.#result = this.#run(viewpoint, options);
      this.#resultKey = key;
    }
    // Not on the first frame after a load or an edit, which needs the cores and may be one of a drag's many.
    if (this.#lastRevision === this.world.revision) void this.#survey();
    this.#lastRevision = this.world.revision;
    return this.#result;
  }

  /** For a view that is no longer shown: lets go of its terrain patches, until its next update. */
  rest(): void {
    this.#terrain.release();
    this.#resultKey = '';
  }

  get #wantsSurvey(): boolean {
    const { world } = this;
    return (
      world.tree.counts[ROOT] >= this.#limits.solidsWorthSurvey &&
      !this.#result?.viewpoint.orthographic &&
      world.buried.isStale &&
      !world.isAnimating &&
      !world.signal.aborted
    );
  }

  async #survey(): Promise<void> {
    const { world } = this;
    if (!this.#wantsSurvey) return;
    await world.buried.survey(world.executor, world.document.slotCount, world.signal);
    this.#resultKey = '';
  }

  #run(viewpoint: Viewpoint, options: ViewOptions): ViewResult {
    const { input, pass } = this.#listSurfaces(viewpoint, options);
    const { counts } = pass;
    this.ground.clear();
    const candidates = pass.candidates.concat(this.#terrain.list({ ...input, list: this.ground }, counts));
    const detail = this.#detail.select(candidates, viewpoint, gateDistance(viewpoint.focalPixels));
    candidates.forEach(({ item, owner }, index) => {
      const state = detail.states[index];
      const reason = state === 'none' ? BUDGET : SELECTED;
      counts[reason]++;
      if (!options.itemPerCluster) return;
      const list = isTerrain(owner.solid) ? this.ground : this.surfaces;
      list.write(item, ITEM_FIELDS.reason, reason);
      list.write(item, ITEM_FIELDS.patchState, PATCH_STATES.indexOf(state));
    });
    // Hidden solids are not in the tree, so no walk meets them.
    counts[OFF_SCREEN] += this.world.meshlets - this.world.terrains.meshlets - this.world.tree.weights[ROOT];
    this.surfaces.finish();
    this.veils.finish();
    this.ground.finish();
    this.#listPatches(detail);

    const stats: ViewStats = {
      trianglesDrawn: (this.surfaces.indexCount + this.veils.indexCount + this.ground.indexCount) / 3,
      patches: detail.patches.length,
      patchTriangles: (this.patches.indexCount + this.groundPatches.indexCount) / 3,
      reasons: Object.fromEntries(REASONS.map((reason, at) => [reason, counts[at]])) as Record<
        Reason,
        number
      >,
    };
    return { viewpoint, options, stats, patchReach: detail.reach };
  }

  #listSurfaces(viewpoint: Viewpoint, options: ViewOptions): { input: PassInput; pass: SolidPass } {
    const { world, surfaces: list } = this;
    const lens = lensOf(viewpoint, nearPlaneFor(world, viewpoint));
    const occludes = options.occlusion && !viewpoint.orthographic;
    if (occludes) gatherOccluders(occlusion, world, lens);
    const steps = options.leavesOnly ? ERROR_PIXEL_STEPS.slice(0, 1) : ERROR_PIXEL_STEPS;
    for (let step = 0; ; step++) {
      const input: PassInput<World> = {
        world,
        lens,
        options,
        occlusion: occludes ? occlusion : undefined,
        list,
        veils: this.veils,
        errorPixels: steps[step],
      };
      const pass = new SolidPass(input);
      list.clear();
      this.veils.clear();
      if (walkSolids(input, pass, step === steps.length - 1 ? Infinity : this.#limits.triangles))
        return { input, pass };
    }
  }

  #listPatches(detail: DetailSelection): void {
    this.patches.clear();
    this.groundPatches.clear();
    for (const { candidate, pages } of detail.patches) {
      const { owner, item } = candidate as ListedCandidate;
      const [patches, surfaces] = isTerrain(owner.solid)
        ? [this.groundPatches, this.ground]
        : [this.patches, this.surfaces];
      for (const { firstVertex, triangles } of pages) {
        patches.addItem(owner.slot, firstVertex, surfaces.read(item, ITEM_FIELDS.colour));
        patches.write(patches.itemCount - 1, ITEM_FIELDS.glow, surfaces.read(item, ITEM_FIELDS.glow));
        patches.addIndices(triangles, 0, triangles.length);
      }
    }
    this.patches.finish();
    this.groundPatches.finish();
  }
}
