import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { positionOf, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, distance, multiply, ZERO, type Vec3 } from '../math/vector.ts';
import { VertexPool } from '../residency/vertex-pool.ts';
import { ANALYTIC_KINDS } from '../solids/kinds.ts';
import { viewpointOf } from '../view/camera.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import type { DetailCandidate, DetailedSolid } from './candidate.ts';
import { DetailLayer, type DetailSelection } from './detail-layer.ts';
import { candidatesOf, specimen } from './testing/specimens.ts';

const BUDGET = 200_000;
const GATE = 18.706;

/** Counts the words that are in use. */
class WatchedPool extends VertexPool {
  held = 0;

  override add(words: Uint32Array) {
    this.held += words.length;
    return super.add(words);
  }

  override remove(firstVertex: number, wordCount: number) {
    this.held -= wordCount;
    super.remove(firstVertex, wordCount);
  }
}

function setUp(inner: Executor = inlineExecutor) {
  const pool = new WatchedPool();
  const world = new AbortController();
  const onChange = vi.fn();
  const executor = { ...inner };
  const run = vi.spyOn(executor, 'run');
  const layer = new DetailLayer({ pool, executor, signal: world.signal, onChange });
  const select = (candidates: DetailCandidate[], eye: Vec3, target: Vec3 = ZERO) =>
    layer.select(candidates, viewpointOf({ eye, target, fov: 60 }, 1920, 1080), GATE);
  const look = async (owners: DetailedSolid[], eye: Vec3, target?: Vec3) => {
    const candidates = owners.flatMap((owner) => candidatesOf(owner, eye));
    for (;;) {
      const selection = select(candidates, eye, target);
      if (!layer.busy) return selection;
      await layer.settled();
    }
  };
  /** The words of every corner drawn, in order. */
  const contentOf = ({ patches }: DetailSelection) =>
    patches
      .flatMap((patch) => patch.pages)
      .map(({ firstVertex, triangles }) => {
        const end = firstVertex + Math.max(...triangles) + 1;
        return `${triangles.join()} ${pool.table.words.subarray(firstVertex * VERTEX_WORDS, end * VERTEX_WORDS).join()}`;
      });
  return { pool, world, onChange, run, layer, select, look, contentOf };
}

const trianglesIn = ({ patches }: DetailSelection) =>
  patches.flatMap((patch) => patch.pages).reduce((sum, page) => sum + page.triangles.length / 3, 0);

const moved = (owner: DetailedSolid, centre: Vec3, rotation: Vec3 = ZERO, slot = 0): DetailedSolid => ({
  ...owner,
  slot,
  box: { ...owner.box, centre, basis: basisFromRotation(rotation) },
});

const cube = specimen('block', [2, 2, 2]);
const floorOf = (side: number) => specimen('plane', [side, 0, side]);

describe('the tiles that a view gets', () => {
  test('from (3, 3, 3), all six meshlets of a 2 m cube fit the budget', async () => {
    const selection = await setUp().look([cube], [3, 3, 3]);
    expect(selection.states).toEqual(Array(6).fill('ready'));
    expect(selection.reach).toBe(GATE);
    // 12 m² of hats with 38 triangles each, and more where they are cut.
    expect(trianglesIn(selection)).toBeGreaterThan((12 / (8 * Math.sqrt(3) * 0.02 ** 2)) * 38);
  });

  test.each([19.6, 19.7059])('from (0, 0, %d), both of its front meshlets get a tile', async (z) => {
    const { states, patches } = await setUp().look([cube], [0, 0, z]);
    expect(states).toEqual(['ready', 'ready']);
    expect(new Set(patches.map((patch) => patch.candidate)).size).toBe(2);
  });

  test('a meshlet whose box is in view, and none of its tiles, still gets one', async () => {
    const { states, patches } = await setUp().look([cube], [0.8, -0.8, 1.1], [0.8, -0.8, 0]);
    expect(states).toEqual(['ready', 'ready']);
    expect(new Set(patches.map((patch) => patch.candidate)).size).toBe(2);
  });

  test('nearer solids use up the budget', async () => {
    const row = [14, 0, 4, 2, 8, 6].map((z, slot) => moved(cube, [0, 0, -z], ZERO, slot));
    const { states, reach } = await setUp().look(row, [3, 3, 5], [0, 0, -3]);
    expect(states.slice(0, 6)).toEqual(Array(6).fill('none'));
    expect(states.slice(6, 12)).toEqual(Array(6).fill('ready'));
    expect(reach).toBeLessThan(distance([3, 3, 5], [1, 1, -13]));
  });

  test.each([10, 100, 1000])('a %i m floor uses most of the budget and builds nothing else', async (side) => {
    const { look, layer, pool } = setUp();
    const floor = floorOf(side);
    const eye: Vec3 = [0.2, 1.7, 4.5];
    const selection = await look([floor], eye);
    expect(trianglesIn(selection)).toBeGreaterThan(0.85 * BUDGET);
    expect(trianglesIn(selection)).toBeLessThanOrEqual(BUDGET);
    expect(layer.bytes).toBe(3 * trianglesIn(selection));
    const views = viewsOf(pool.table.words);
    const farthest = Math.max(
      ...selection.patches.map(({ pages }) =>
        distance(eye, multiply(positionOf(views, pages[0].firstVertex), floor.box.halfSize)),
      ),
    );
    expect(Math.abs(farthest - selection.reach)).toBeLessThan(Math.SQRT1_2);
  });

  test('the budget is never passed, and every tile of the plan is shown', async () => {
    const extent = fc.integer({ min: 1, max: 300 }).map((decimetres) => decimetres / 10);
    const kinds = fc.constantFrom(...ANALYTIC_KINDS.map((kind) => kind.id), 'model');
    await fc.assert(
      fc.asyncProperty(kinds, fc.tuple(extent, extent, extent), async (kind, size) => {
        const { look, layer } = setUp();
        const selection = await look([specimen(kind, size)], add(multiply(size, [0.4, 0.5, 0.5]), [1, 2, 2]));
        expect(trianglesIn(selection)).toBeLessThanOrEqual(BUDGET);
        expect(layer.bytes).toBe(3 * trianglesIn(selection));
      }),
      { seed: 5, numRuns: 12 },
    );
  });

  test('the budget holds even when patches come out far larger than estimated', async () => {
    const { look, run } = setUp();
    const page = { firstVertex: 0, firstTriangle: 0, triangleCount: 30_000 };
    const mesh = {
      vertices: new Uint32Array(VERTEX_WORDS),
      triangles: new Uint8Array(90_000),
      pages: [page],
    };
    run.mockImplementation(async (_, requests) => (requests as unknown[]).map(() => mesh));
    const selection = await look([floorOf(100)], [0, 1.7, 5]);
    expect(selection.patches).toHaveLength(6);
    expect(selection.reach).toBeLessThan(4);
  });

  test('do not depend on the order of the candidates or on what is built', async () => {
    const { look, select } = setUp();
    const crowd = [0, 1, 2, 3].map((slot) => moved(cube, ZERO, ZERO, slot));
    const eye: Vec3 = [3, 3, 3];
    const before = select(
      crowd.flatMap((owner) => candidatesOf(owner, eye)),
      eye,
    );
    const namesOf = ({ patches }: DetailSelection) =>
      patches.map(({ candidate }) => `${candidate.owner.slot} ${candidate.cluster}`).sort();
    const after = await look(crowd, eye);
    expect(after.reach).toBe(before.reach);
    expect(namesOf(await look(crowd.toReversed(), eye))).toEqual(namesOf(after));
  });
});

describe('built patches', () => {
  test('are asked for a few batches at a time, and shown only once finished', async () => {
    const { select, run, layer, onChange } = setUp();
    const eye: Vec3 = [0, 1.7, 5];
    const candidates = candidatesOf(floorOf(100), eye);
    const first = select(candidates, eye);
    select(candidates, eye);
    expect(first).toMatchObject({ states: ['building', 'building'], patches: [] });
    expect(run).toHaveBeenCalledTimes(3);
    await layer.settled();
    expect(onChange).toHaveBeenCalledTimes(3);
    expect(trianglesIn(select(candidates, eye))).toBeLessThan(BUDGET / 2);
    expect(select([], eye).patches).toEqual([]);
  });

  test('serve a moved, turned or copied solid, but not a resized one', async () => {
    const { look, run } = setUp();
    await look([cube], [3, 3, 3]);
    run.mockClear();
    const turned = moved(cube, [40, 2, -7], [10, 70, 25], 1);
    const { centre, basis } = turned.box;
    const selection = await look([turned], add(centre, rotate(basis, [3, 3, 3])), centre);
    expect(selection.states).toEqual(Array(6).fill('ready'));
    expect(run).not.toHaveBeenCalled();
    await look([{ ...specimen('block', [2, 2, 2.5]), shape: cube.shape }], [3, 3, 3]);
    expect(run).toHaveBeenCalled();
  });

  test('stay within a bounded store, and are the same on return', async () => {
    const { look, layer, pool, run, contentOf } = setUp();
    const floor = floorOf(200);
    const lookAt = (x: number) => look([floor], [x, 1.7, 5], [x, 0, 0]);
    const first = contentOf(await lookAt(0));
    const heldByOneView = pool.held;
    for (const x of [20, 40, 60]) await lookAt(x);
    expect(layer.bytes).toBeLessThanOrEqual(3 * 2 * BUDGET);
    expect(pool.held).toBeLessThan(2.5 * heldByOneView);
    run.mockClear();
    expect(contentOf(await lookAt(0))).toEqual(first);
    expect(run).toHaveBeenCalled();
  });

  test('are released with the world, and late ones are dropped', async () => {
    const deaf: Executor = { run: (name, input) => inlineExecutor.run(name, input) };
    const { look, select, layer, pool, world, onChange } = setUp(deaf);
    await look([cube], [3, 3, 3]);
    select(candidatesOf(cube, [-3, -3, -3]), [-3, -3, -3]);
    onChange.mockClear();
    expect(layer.busy).toBe(true);
    world.abort();
    await layer.settled();
    expect([pool.held, layer.bytes]).toEqual([0, 0]);
    expect(onChange).not.toHaveBeenCalled();
  });

  test('that failed are reported, and tried again only after the view has left them', async () => {
    const { look, run } = setUp();
    run.mockRejectedValue(new Error('The worker died'));
    expect(await look([cube], [0, 0, 5])).toMatchObject({ states: ['failed', 'failed'], patches: [] });
    run.mockReset();
    expect((await look([cube], [0, 0, 5])).states).toEqual(['failed', 'failed']);
    await look([], [0, 0, 5]);
    expect((await look([cube], [0, 0, 5])).states).toEqual(['ready', 'ready']);
  });
});
