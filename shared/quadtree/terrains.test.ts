import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAGE_BITS, PAGE_VERTICES, positionOf, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { inspectLevel } from '../inspect/inspect-level.ts';
import { newBand } from '../level/format/terrain.ts';
import { newSolid } from '../level/new-solid.ts';
import { perAxis, type Vec3 } from '../math/vector.ts';
import { buildCount } from '../residency/shape-cache.ts';
import { documentWith, historyOf, metres, worldOf } from '../residency/testing/worlds.ts';
import type { Terrain } from '../solids/terrain.ts';
import { viewpointOf, type Viewpoint } from '../view/camera.ts';
import { TERRAIN_ITEM_FIELDS, ITEM_FIELDS } from '../view/draw-list.ts';
import { DEFAULT_VIEW_OPTIONS, UNCULLED, type ViewOptions } from '../view/view-options.ts';
import { WorldView } from '../view/world-view.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { buildTerrainPatches } from './build-terrain-patch.ts';
import { addressesDownTo, FOLDED_HEIGHT_WORD, FOLDING_SIDE_WORD, SIDES_ALONG_Z } from './patch-grid.ts';
import { leavesUnder } from './quadtree.ts';

const OPTIONS: ViewOptions = { ...DEFAULT_VIEW_OPTIONS, detail: 'off' };

/** Its height is `amplitude × cos(0.06 x + 0.08 z)`. */
const waves = (amplitude: number, fields: Partial<Terrain> = {}): Terrain =>
  newSolid('terrain', {
    id: 'ground',
    size: [1024, 0, 1024],
    bands: [newBand({ type: 'cosines', terms: [{ amplitude, frequency: 0.1, direction: [0.6, 0.8] }] })],
    ...fields,
  }) as Terrain;

const over = (x: number, y: number, z: number): Viewpoint =>
  viewpointOf({ eye: [x, y, z], target: [x, y - 1, z - 3], fov: 60 }, 64, 48);

async function finish(
  view: WorldView,
  from: Viewpoint,
  options = OPTIONS,
  eachFrame = (): void => undefined,
) {
  for (;;) {
    const { stats } = view.update(from, options);
    expect(Object.values(stats.reasons).reduce((sum, count) => sum + count)).toBe(view.world.meshlets);
    eachFrame();
    if (!view.busy) return stats;
    await view.settled();
  }
}

const levelsOf = ({ world }: WorldView) =>
  leavesUnder(world.terrains.at(0)!.shown!.root).map(({ address }) => address.level);

/** The drawn edges that lie along a side of their patch, in the terrain's space, folded as the shader folds them. */
function sideEdgesOf({ ground, world }: WorldView): [Vec3, Vec3][] {
  const pool = viewsOf(world.pool.table.words);
  const edges: [Vec3, Vec3][] = [];
  for (let first = 0; first < ground.indexCount; first += 3) {
    const item = ground.indices[first] >>> PAGE_BITS;
    const page = ground.read(item, ITEM_FIELDS.firstVertex);
    const vertexAt = (corner: number) => page + (ground.indices[first + corner] % PAGE_VERTICES);
    const at = vertexAt(0) * VERTEX_WORDS;
    if (Math.max(Math.abs(pool.floats[at]), Math.abs(pool.floats[at + 2])) < 0.95) continue;
    const corners = [0, 1, 2].map((corner): Vec3 => {
      const [vertex, sides] = [vertexAt(corner), ground.read(item, TERRAIN_ITEM_FIELDS.coarserSides)];
      const [x, y, z] = positionOf(pool, vertex);
      const side = pool.words[vertex * VERTEX_WORDS + FOLDING_SIDE_WORD] & sides;
      const folded = pool.floats[vertex * VERTEX_WORDS + FOLDED_HEIGHT_WORD];
      return side === 0
        ? [x, y, z]
        : side & SIDES_ALONG_Z
          ? [x, folded, z - 1 / 32]
          : [x - 1 / 32, folded, z];
    });
    const { centre, halfSize } = world.terrains.patches.at(ground.read(item, TERRAIN_ITEM_FIELDS.patchSlot));
    const placed = (unit: Vec3) => perAxis((axis) => centre[axis] + unit[axis] * halfSize[axis]);
    corners.forEach((from, corner) => {
      const to = corners[(corner + 1) % 3];
      if ([0, 2].some((axis) => Math.abs(from[axis] + to[axis]) > 1.999))
        edges.push([placed(from), placed(to)]);
    });
  }
  return edges;
}

/** Those that are not on the terrain's border, and that no edge runs back along at the same heights. */
function openEdgesOf(view: WorldView, { size }: Terrain): [Vec3, Vec3][] {
  const keyOf = (...ends: Vec3[]) =>
    ends.flatMap((end) => [0, 2].map((axis) => Math.round((2 ** 16 * end[axis]) / size[axis]) + 0)).join();
  const edges = new Map(sideEdgesOf(view).map((edge) => [keyOf(...edge), edge]));
  expect(edges.size).toBeGreaterThan(255);
  return [...edges.values()].filter(([from, to]) => {
    if ([0, 2].some((axis) => Math.abs(from[axis] + to[axis]) > size[axis] - 1e-3)) return false;
    const back = edges.get(keyOf(to, from));
    return !back || Math.abs(back[0][1] - to[1]) + Math.abs(back[1][1] - from[1]) > 1e-4;
  });
}

describe('streaming', () => {
  it('makes neighbouring patches meet, at every stage of their arrival', { timeout: 60_000 }, async () => {
    const cases = fc.tuple(metres(-400, 400), metres(-300, 300), metres(700, 1024), fc.option(metres(-3, 3)));
    await fc.assert(
      fc.asyncProperty(cases, async ([x, z, depth, seaLevel]) => {
        const terrain = waves(6, { size: [1024, 0, depth], seaLevel: seaLevel ?? undefined });
        const view = new WorldView(await worldOf([terrain]));
        await finish(view, over(x, 7, z), { ...OPTIONS, ...UNCULLED }, () =>
          expect(openEdgesOf(view, terrain)).toEqual([]),
        );
        expect(new Set(levelsOf(view)).size).toBeGreaterThan(1);
      }),
      { numRuns: 3, seed: 7 },
    );
  });

  it('stops at the floor, is true to the formula 16 km out, and is released as the eye leaves', async () => {
    const view = new WorldView(await worldOf([waves(2, { size: [32_768, 0, 32_768] })]));
    const { terrains, pool } = view.world;
    await finish(view, over(16_380, 1, 16_380));
    const { floor, root } = terrains.at(0)!.shown!;
    expect(Math.max(...levelsOf(view))).toBe(floor);

    const { resident, centre, halfSize } = leavesUnder(root).find(({ address }) => address.level === floor)!;
    for (let vertex = 0; vertex < 200; vertex++) {
      const unit = positionOf(viewsOf(resident.shape.vertices), vertex);
      const [x, y, z] = perAxis((axis) => centre[axis] + unit[axis] * halfSize[axis]);
      expect(y).toBeCloseTo(2 * Math.cos(0.06 * x + 0.08 * z), 5);
    }

    const nearBytes = pool.table.words.byteLength;
    await finish(view, over(0, 500_000, 0));
    expect(terrains.patches.count).toBe(1);
    expect(pool.table.words.byteLength).toBeLessThan(nearBytes / 4);
  });

  it('keeps what any view wants, and counts it for the others as replaced or unseen', async () => {
    const world = await worldOf([waves(2)]);
    const [near, far] = [new WorldView(world), new WorldView(world)];
    await finish(near, over(500, 4, 500));
    const { count } = world.terrains.patches;
    const stats = await finish(far, viewpointOf({ eye: [0, 9000, 1], target: [0, 0, 0], fov: 60 }, 64, 48));
    expect([stats.trianglesDrawn, stats.reasons.replaced]).toEqual([8192, world.meshlets]);
    expect(world.terrains.patches.count).toBe(count);
    near.rest();
    expect(world.terrains.patches.count).toBe(1);
  });
});

describe('editing', () => {
  const topOf = ({ world }: WorldView) => world.terrains.at(0)!.shown!.heights[1];

  it('builds nothing for a move, and holds nothing after a removal', async () => {
    const terrain = waves(2);
    const view = new WorldView(await worldOf([terrain]));
    const { document, terrains } = view.world;
    const before = await finish(view, over(500, 4, 500));
    const builds = buildCount();
    historyOf(document).transact('Move', (draft) => draft.put({ ...terrain, position: [4096, 8, 0] }));
    expect(await finish(view, over(4596, 12, 500))).toEqual(before);
    expect(buildCount()).toBe(builds);
    historyOf(document).transact('Delete', (draft) => draft.remove('ground'));
    expect((await finish(view, over(4596, 12, 500))).trianglesDrawn).toBe(0);
    expect([terrains.patches.count, view.world.meshlets]).toEqual([0, 0]);
  });

  it('shows one whole formula at a time during a drag, skips those overtaken, and ends on the last', async () => {
    const view = new WorldView(await worldOf([waves(1)]));
    const history = historyOf(view.world.document);
    const tops = new Set<number>();
    for (const amplitude of [2, 3, 4]) history.transact('Change', (draft) => draft.put(waves(amplitude)));
    await finish(view, over(0, 900, 0), OPTIONS, () => tops.add(topOf(view)));
    expect([...tops]).toEqual([1, 2, 4]);
    expect(view.world.terrains.patches.count).toBe(1);
  });

  it('shows patches that were built elsewhere, until its record is placed again', async () => {
    const view = new WorldView(await worldOf([waves(1)]));
    const { terrains } = view.world;
    const form = waves(3);
    const patches = buildTerrainPatches({ solid: form, addresses: addressesDownTo(1) });
    view.world.pose([[0, { solid: form, sketch: { form, patches } }]]);
    await finish(view, over(0, 4, 0));
    expect([topOf(view), levelsOf(view), terrains.patches.count]).toEqual([3, [1, 1, 1, 1], 5]);
    view.world.pose([[0, undefined]]);
    await finish(view, over(0, 900, 0));
    expect([topOf(view), terrains.patches.count]).toEqual([1, 1]);
  });

  it('keeps the old surface, and says why, when a build fails', async () => {
    let fails = false;
    const executor: Executor = {
      run: (...job) => (fails ? Promise.reject(new Error('no memory')) : inlineExecutor.run(...job)),
    };
    const view = new WorldView(await worldOf([waves(1)], executor));
    fails = true;
    historyOf(view.world.document).transact('Change', (draft) => draft.put(waves(2)));
    await finish(view, over(0, 4, 0));
    expect([topOf(view), view.world.terrains.at(0)!.failure]).toEqual([1, 'no memory']);
  });
});

it('is inspected as its root without a camera, and as its resident patches with one', async () => {
  const open = { volume: 0, openEdges: 0, coverage: { missing: 0, duplicate: 0 } };
  expect(await inspectLevel(documentWith([waves(2)]))).toMatchObject({ ...open, triangles: 2 * 64 * 64 });
  const seen = await inspectLevel(documentWith([waves(0)]), { viewpoint: over(0, 0.3, 0) });
  expect(seen).toMatchObject({ ...open, triangles: 4 * 2 * 64 * 64, meshlets: 4 * 64 });
  expect(seen.view!.reasons.selected).toBeGreaterThan(0);
});
