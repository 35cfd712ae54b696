import { surfaceOf } from '../carving/surface-of.ts';
import {
  countOpenEdges,
  coverageOf,
  largestMeshletOf,
  meshletsOf,
  unitVolumeOf,
  type Coverage,
} from '../geometry/measure.ts';
import { fullTriangleCount, type Shape } from '../geometry/shape.ts';
import type { LevelDocument } from '../level/document.ts';
import type { Bounds } from '../math/bounds.ts';
import { ModelLoader } from '../models/model-loader.ts';
import { NO_MODEL_FILES, type ModelFiles } from '../models/model-source.ts';
import { leavesUnder } from '../quadtree/quadtree.ts';
import { samplePatch } from '../quadtree/sample-patch.ts';
import { Model } from '../residency/model-library.ts';
import type { ShapeEntry } from '../residency/shape-cache.ts';
import type { World } from '../residency/world.ts';
import { kindOf } from '../solids/kinds.ts';
import type { Surface } from '../solids/surface.ts';
import type { Viewpoint } from '../view/camera.ts';
import { DEFAULT_VIEW_OPTIONS, type DetailMode } from '../view/view-options.ts';
import type { ViewStats } from '../view/view-stats.ts';
import { WorldView } from '../view/world-view.ts';
import { inlineExecutor } from '../work/jobs.ts';
import { UnusableSolids } from './check-models.ts';
import { SurfaceBounds } from './surface-bounds.ts';
import { withWholeWorld } from './whole-world.ts';

export interface InspectOptions {
  /** With one, the view pass is run until every patch is built. */
  readonly viewpoint?: Viewpoint;
  readonly detail?: DetailMode;
  readonly files?: ModelFiles;
}

/** Counts are over all solids, hidden ones too, at full detail. */
export interface Inspection {
  readonly solids: number;
  readonly triangles: number;
  readonly meshlets: number;
  readonly largestMeshlet: { readonly vertices: number; readonly triangles: number };
  readonly coverage: Coverage;
  readonly hierarchy: { readonly leaves: number };
  readonly volume: number;
  readonly openEdges: number;
  /** Null for an empty level. */
  readonly bounds: Bounds | null;
  readonly view?: ViewStats;
}

/** Derives a level as the editor would, and measures the triangles that come out. May reject with `UnusableSolids`. */
export async function inspectLevel(
  document: LevelDocument,
  options: InspectOptions = {},
): Promise<Inspection> {
  const { viewpoint, detail = DEFAULT_VIEW_OPTIONS.detail, files = NO_MODEL_FILES } = options;
  return withWholeWorld(document, files, async (world) => {
    // The view comes first, as it decides which terrain patches are resident.
    const view = viewpoint && (await finishView(world, viewpoint, detail));
    return { ...(await measure(world, new ModelLoader(files, inlineExecutor))), ...(view && { view }) };
  });
}

async function finishView(world: World, viewpoint: Viewpoint, detail: DetailMode): Promise<ViewStats> {
  const view = new WorldView(world);
  for (;;) {
    const { stats } = view.update(viewpoint, { ...DEFAULT_VIEW_OPTIONS, detail });
    if (!view.busy) return stats;
    await view.settled();
  }
}

async function measure(world: World, loader: ModelLoader): Promise<Inspection> {
  const bounds = new SurfaceBounds();
  const uses = new Map<ShapeEntry | Model, { count: number; unitCubes: number }>();
  world.drawn.forEach((entry, slot) => {
    if (!entry) return;
    if (!entry.resident)
      throw new UnusableSolids([{ solid: world.document.at(slot)!.id, message: entry.failure! }]);
    const box = world.boxOf(world.document.at(slot)!);
    const use = uses.get(entry) ?? { count: 0, unitCubes: 0 };
    use.count++;
    use.unitCubes += box.halfSize[0] * box.halfSize[1] * box.halfSize[2];
    uses.set(entry, use);
    bounds.add(entry.resident.shape, box);
  });

  const largestMeshlet = { vertices: 0, triangles: 0 };
  const coverage = { missing: 0, duplicate: 0 };
  const sums = { triangles: 0, leaves: 0, volume: 0, openEdges: 0 };
  const countIn = (shape: Shape, source: Surface, count: number): void => {
    const largest = largestMeshletOf(shape);
    const { missing, duplicate } = coverageOf(shape, source);
    largestMeshlet.vertices = Math.max(largestMeshlet.vertices, largest.vertices);
    largestMeshlet.triangles = Math.max(largestMeshlet.triangles, largest.triangles);
    coverage.missing += count * missing;
    coverage.duplicate += count * duplicate;
    sums.triangles += count * fullTriangleCount(shape);
    sums.leaves += count * shape.clusters.level.filter((level) => level === 0).length;
  };
  for (const { shown, failure } of world.terrains.all) {
    if (!shown) throw new Error(failure);
    for (const { slot, resident, address } of leavesUnder(shown.root)) {
      bounds.add(resident.shape, world.terrains.patches.placedAt(slot).box);
      countIn(resident.shape, samplePatch(shown.solid, address).surface, 1);
    }
  }
  for (const [entry, { count, unitCubes }] of uses) {
    const { shape } = entry.resident!;
    const isModel = entry instanceof Model;
    countIn(shape, isModel ? await loader.readSurface(entry.path) : surfaceOf(entry.prototype), count);
    if (!isModel && kindOf(entry.prototype).sheet) continue;
    const openEdges = countOpenEdges(shape, meshletsOf(shape));
    sums.openEdges += count * openEdges;
    // Nothing says that a model is closed, and an open one encloses nothing.
    if (!isModel || openEdges === 0) sums.volume += unitCubes * unitVolumeOf(shape);
  }
  return {
    solids: world.document.size,
    triangles: sums.triangles,
    meshlets: world.meshlets,
    largestMeshlet,
    coverage,
    hierarchy: { leaves: sums.leaves },
    volume: sums.volume,
    openEdges: sums.openEdges,
    bounds: bounds.result(),
  };
}
