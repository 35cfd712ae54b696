import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOpenEdges } from '../geometry/measure.ts';
import { fullTriangleCount } from '../geometry/shape.ts';
import { distance, ZERO, type Vec3 } from '../math/vector.ts';
import { anySolid, historyOf, solid, vectors, worldOf } from '../residency/testing/worlds.ts';
import type { Solid } from '../solids/solid.ts';
import { rayThrough, viewpointOf } from './camera.ts';
import { reportClusterAlong } from './cluster-report.ts';
import { ITEM_FIELDS } from './draw-list.ts';
import { DEFAULT_VIEW_OPTIONS, UNCULLED, type ViewOptions } from './view-options.ts';
import type { ViewStats } from './view-stats.ts';
import { nearPlaneFor, WorldView } from './world-view.ts';

const CUBE = solid('cube', 'block', [2, 2, 2]);
const FOCAL_PIXELS = 540 * Math.sqrt(3);
const from = (eye: Vec3, target = ZERO) => viewpointOf({ eye, target, fov: 60 }, 1920, 1080);

async function look(solids: Solid[], eye: Vec3, options: Partial<ViewOptions> = {}, target = ZERO) {
  const view = new WorldView(await worldOf(solids));
  return { view, ...view.update(from(eye, target), { ...DEFAULT_VIEW_OPTIONS, ...options }).stats };
}

const given = ({ reasons }: Pick<ViewStats, 'reasons'>) =>
  Object.fromEntries(Object.entries(reasons).filter(([, count]) => count > 0));
const drawnField = ({ surfaces }: WorldView, field: keyof typeof ITEM_FIELDS) =>
  Array.from({ length: surfaces.itemCount }, (_, item) => surfaces.read(item, ITEM_FIELDS[field]));

describe('a 2 m cube', () => {
  test.each<[Vec3, Vec3, object, number]>([
    [[0, 0, 19.8], ZERO, { belowThreshold: 12 }, 2],
    [[0, 0, 19.6], ZERO, { selected: 2, backFacing: 8, belowThreshold: 2 }, 2],
    [[3, 3, 3], ZERO, { selected: 6, backFacing: 6 }, 6],
    [[0, 0, 5], [0, 0, 10], { offScreen: 12 }, 0],
    // From the centre, the view is wide enough to reach the side walls, but not the top or the bottom.
    [ZERO, [0, 0, -1], { offScreen: 6, backFacing: 6 }, 0],
  ])('from %j, looking at %j', async (eye, target, reasons, triangles) => {
    const seen = await look([CUBE], eye, {}, target);
    expect([given(seen), seen.trianglesDrawn]).toEqual([reasons, triangles]);
  });

  test('gets patches only once they are built, and none with Detail Off', async () => {
    const { view, patches } = await look([CUBE], [0, 0, 19.6]);
    await view.settled();
    expect([patches, view.update(from([0, 0, 19.6]), DEFAULT_VIEW_OPTIONS).stats.patches > 0]).toEqual([
      0,
      true,
    ]);
    const off = view.update(from([0, 0, 19.6]), { ...DEFAULT_VIEW_OPTIONS, detail: 'off' }).stats;
    expect([given(off), off.patchTriangles]).toEqual([{ incompatible: 12 }, 0]);
  });

  test('is off screen when hidden, and replaced when under a pixel', async () => {
    expect(given(await look([{ ...CUBE, hidden: true }], [3, 3, 3]))).toEqual({ offScreen: 12 });
    const onePixelAway = Math.sqrt(12) * FOCAL_PIXELS;
    expect(given(await look([CUBE], [0, 0, 0.99 * onePixelAway]))).toEqual({ belowThreshold: 12 });
    expect(given(await look([CUBE], [0, 0, 2 * onePixelAway]))).toEqual({ replaced: 12 });
  });

  test('is incompatible when its material opts out', async () => {
    const { view } = await look([CUBE], [3, 3, 3]);
    historyOf(view.world.document).transact('Paint', (draft) => {
      draft.settings = {
        ...draft.settings,
        materials: [{ id: 'grey', color: '#808080', detail: false, emissive: 0 }],
      };
    });
    expect(given(view.update(from([3, 3, 3]), { ...DEFAULT_VIEW_OPTIONS, detail: 'on' }).stats)).toEqual({
      incompatible: 12,
    });
  });

  test('tells the numbers of the cluster under the pointer', async () => {
    const { view } = await look([CUBE], [0, 0, 5], { itemPerCluster: true });
    expect(reportClusterAlong(view, rayThrough(from([0, 0, 5]), 1000, 600))).toMatchObject({
      solidId: 'cube',
      faces: ['back'],
      triangles: 1,
      vertices: 3,
      reason: 'selected',
      distance: 4,
      featurePixels: expect.closeTo((0.02 * FOCAL_PIXELS) / 4),
    });
    expect(reportClusterAlong(view, rayThrough(from([0, 0, 5]), 5, 5))).toBeUndefined();
  });
});

test.each([solid('a', 'plane', [1, 0, 1]), solid('a', 'block', [1, 0.009, 1])])(
  'a thin $kind gets detail under On, not under Auto',
  async (sheet) => {
    expect((await look([sheet], [0, 3, 0])).reasons.selected).toBe(0);
    expect((await look([sheet], [0, 3, 0], { detail: 'on' })).reasons.selected).toBe(2);
  },
);

test('nearer meshlets use up the budget first', async () => {
  const walls = [0, 1].map((at) =>
    solid(`w${at}`, 'block', [7, 7, 0.1], { position: [at * 12, 0, -at * 6] }),
  );
  const { view, reasons } = await look(walls, [0, 0, 8], { itemPerCluster: true });
  const slots = drawnField(view, 'slot');
  expect(reasons.budget).toBeGreaterThan(0);
  expect(new Set(slots.filter((_, item) => drawnField(view, 'patchState')[item] > 0))).toEqual(new Set([0]));
});

test('every meshlet gets one reason, which no short cut and no view mode changes', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anySolid, { maxLength: 40, size: 'max' }),
      vectors(-60, 60),
      vectors(-9, 9),
      async (records, eye, target) => {
        const { view, reasons, trianglesDrawn } = await look(
          records.map((one, at) => ({ ...one, id: `s${at}` })),
          eye,
          {},
          target,
        );
        const again = (options: Partial<ViewOptions>) =>
          view.update(from(eye, target), { ...DEFAULT_VIEW_OPTIONS, ...options }).stats;
        expect(Object.values(reasons).reduce((sum, count) => sum + count)).toBe(view.world.meshlets);
        expect(again({ itemPerCluster: true })).toMatchObject({ reasons, trianglesDrawn });
        expect(again({ itemPerCluster: true, keepCulled: true }).reasons).toEqual(reasons);
        const everyTriangle = records.reduce(
          (sum, _, slot) => sum + fullTriangleCount(view.world.shapeAt(slot)!.shape),
          0,
        );
        expect(again(UNCULLED).trianglesDrawn).toBe(everyTriangle);
        view.world.dispose();
      },
    ),
    { seed: 8, numRuns: 25 },
  );
});

describe('the cut', () => {
  const WHOLE = { detail: 'off', keepCulled: true, itemPerCluster: true } as const;

  test('takes the coarsest cylinder whose radial error is within a pixel, however tall it is', async () => {
    for (const [height, away] of [
      [1, 15],
      [1, 25],
      [1, 60],
      [1, 90],
      [30, 150],
    ]) {
      const { view } = await look([solid('a', 'cylinder', [2, height, 2])], [0, 0, away], WHOLE);
      const gap = away - Math.SQRT2 * Math.max(1, height / 2);
      const fitting = [24, 16, 12, 8].filter(
        (sides) => ((1 - Math.cos(Math.PI / sides)) * FOCAL_PIXELS) / gap <= 1,
      );
      expect(new Set(drawnField(view, 'level'))).toEqual(new Set([fitting.length]));
    }
  });

  test('of any solid has no open edge', async () => {
    await fc.assert(
      fc.asyncProperty(anySolid, vectors(-200, 200), async (record, eye) => {
        const { view } = await look([record], eye, WHOLE);
        expect(view.surfaces.itemCount).toBeGreaterThan(0);
        expect(countOpenEdges(view.world.shapeAt(0)!.shape, drawnField(view, 'cluster'))).toBe(0);
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  test('can be forced to the leaves, or for the selection to any level', async () => {
    const { view, reasons } = await look([solid('a', 'sphere', [2, 2, 2])], [0, 0, 300], WHOLE);
    const levelsUnder = (options: Partial<ViewOptions>) => {
      view.update(from([0, 0, 300]), { ...DEFAULT_VIEW_OPTIONS, ...WHOLE, ...options });
      return [...new Set(drawnField(view, 'level'))];
    };
    expect(reasons.replaced).toBe(view.world.meshlets);
    expect([levelsUnder({ leavesOnly: true }), levelsUnder({ forcedLevel: 2 })]).toEqual([[0], [4]]);
    view.world.select(['a']);
    expect(levelsUnder({ forcedLevel: 2 })).toEqual([2]);
  });

  test('meets a triangle budget by coarsening, with no solid left out', async () => {
    const spheres = Array.from({ length: 40 }, (_, at) =>
      solid(`s${at}`, 'sphere', [2, 2, 2], { position: [at - 20, 0, 0] }),
    );
    const view = new WorldView(await worldOf(spheres), { triangles: 8000 });
    const { trianglesDrawn } = view.update(from([0, 0, 25]), { ...DEFAULT_VIEW_OPTIONS, ...WHOLE }).stats;
    expect((await look(spheres, [0, 0, 25], WHOLE)).trianglesDrawn).toBeGreaterThan(8000);
    expect(trianglesDrawn).toBeLessThanOrEqual(8000);
    expect(new Set(drawnField(view, 'slot')).size).toBe(40);
  });
});

test('the near plane cuts nothing that is more than 5 cm deep, and moves out in the air', async () => {
  const world = await worldOf([CUBE]);
  expect(nearPlaneFor(world, from([0, 0, 1.01]))).toBeLessThanOrEqual(0.05);
  const eye: Vec3 = [0, 600, 1];
  const cornerRay = rayThrough(from(eye), 0, 0).direction;
  const depthPerMetre = -cornerRay[1];
  expect(nearPlaneFor(world, from(eye))).toBeLessThan(distance(eye, [0, 1, 1]) * depthPerMetre);
  expect(nearPlaneFor(world, from(eye))).toBeGreaterThan(300);
});
