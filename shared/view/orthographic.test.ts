import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointAlong } from '../math/ray.ts';
import { distance, length, normalise, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import { anySolid, metres, solid, vectors, worldOf } from '../residency/testing/worlds.ts';
import type { Solid } from '../solids/solid.ts';
import { pixelsPerMetreAt, projectPoint, rayThrough, viewpointOf } from './camera.ts';
import { reportClusterAlong } from './cluster-report.ts';
import { DEFAULT_VIEW_OPTIONS, type ViewOptions } from './view-options.ts';
import { WorldView } from './world-view.ts';

const [WIDTH, HEIGHT] = [1600, 1000];
const CUBE = solid('cube', 'block', [2, 2, 2]);
const from = (eye: Vec3, span: number, target = ZERO) => viewpointOf({ eye, target, span }, WIDTH, HEIGHT);
const eyes = fc
  .oneof(
    vectors(-1, 1).filter((way) => length(way) > 0.1),
    fc.constantFrom<Vec3>([0, 1, 0], [0, -1, 0], [0, 0, 1], [1, 0, 0]),
  )
  .map((way) => scale(normalise(way), 80));

async function look(solids: Solid[], eye: Vec3, span: number, options: Partial<ViewOptions> = {}) {
  const view = new WorldView(await worldOf(solids));
  const { reasons, trianglesDrawn } = view.update(from(eye, span), {
    ...DEFAULT_VIEW_OPTIONS,
    ...options,
  }).stats;
  return { ...Object.fromEntries(Object.entries(reasons).filter(([, count]) => count > 0)), trianglesDrawn };
}

test('rays are parallel, and projection is their inverse at any depth', () => {
  fc.assert(
    fc.property(
      eyes,
      metres(0.05, 5000),
      metres(0, WIDTH),
      metres(0, HEIGHT),
      metres(0, 9000),
      (eye, span, x, y, depth) => {
        const view = from(eye, span);
        const ray = rayThrough(view, x, y);
        const point = pointAlong(ray, depth);
        expect(distance(ray.direction, scale(eye, -1 / 80))).toBeLessThan(1e-12);
        expect(distance(ray.origin, eye)).toBeCloseTo(
          (Math.hypot(x - WIDTH / 2, y - HEIGHT / 2) * span) / HEIGHT,
          8,
        );
        expect(projectPoint(view, point)).toMatchObject({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
        expect(pixelsPerMetreAt(view, point)).toBe(HEIGHT / span);
      },
    ),
    { seed: 1 },
  );
});

// A hat's 2 cm edge covers a pixel when 1000 pixels span 20 m, and the cube's diagonal when they span 3464 m.
test.each<[Vec3, number, object]>([
  [[0, 0, 0], 20.1, { belowThreshold: 12, trianglesDrawn: 2 }],
  [[0, 0, 0], 19.9, { selected: 2, backFacing: 10, trianglesDrawn: 2 }],
  [[12, -5000, 7], 19.9, { selected: 2, backFacing: 10, trianglesDrawn: 2 }],
  [[12, -5000, 7], 20.1, { belowThreshold: 12, trianglesDrawn: 2 }],
  [[41.1, 0, 0], 50, { offScreen: 12, trianglesDrawn: 0 }],
  [[0, 0, 0], 3460, { belowThreshold: 12, trianglesDrawn: 2 }],
  [[0, 0, 0], 3470, { replaced: 12, trianglesDrawn: 0 }],
])('from the top, a cube at %j in a span of %d m', async (position, span, expected) => {
  expect(await look([{ ...CUBE, position }], [0, 80, 0], span)).toEqual(expected);
});

test('the cut goes by the scale and not by the distance', async () => {
  const ball = { ...solid('ball', 'sphere', [2, 2, 2]), sides: 64 };
  const drawn = async (depth: number, span: number) =>
    (await look([ball], [0, 0, depth], span, { detail: 'off' })).trianglesDrawn;
  expect(await drawn(5000, 100)).toBe(await drawn(5, 100));
  expect(await drawn(5, 100)).toBeLessThan((await drawn(5, 2.5)) / 4);
});

test('a see-through view keeps the faces that are turned away', async () => {
  const ramp = [solid('ramp', 'ramp', [2, 2, 2])];
  expect((await look(ramp, [0, 80, 0], 50)).trianglesDrawn).toBe(2);
  expect((await look(ramp, [0, 80, 0], 50, { seeThrough: true })).trianglesDrawn).toBe(8);
});

test('a pass hides nothing that a ray meets, and errs by no more than a pixel', async () => {
  let met = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(anySolid, { minLength: 3, maxLength: 8 }),
      eyes,
      metres(10, 50),
      async (records, eye, span) => {
        const world = await worldOf(records.map((record, at) => ({ ...record, id: `s${at}` })));
        const viewpoint = from(eye, span);
        const view = new WorldView(world);
        const { reasons } = view.update(viewpoint, {
          ...DEFAULT_VIEW_OPTIONS,
          detail: 'off',
          itemPerCluster: true,
        }).stats;
        expect(Object.values(reasons).reduce((sum, count) => sum + count)).toBe(world.meshlets);
        for (let x = 3.3; x < WIDTH; x += 53) {
          for (let y = 3.7; y < HEIGHT; y += 53) {
            // A parent may fall a pixel short of the outline, so rays near one prove nothing.
            const around = [
              [0, 0],
              [-2, -2],
              [2, -2],
              [-2, 2],
              [2, 2],
            ].map(([dx, dy]) => pick(world, rayThrough(viewpoint, x + dx, y + dy))?.solid.id);
            if (around[0] === undefined || new Set(around).size > 1) continue;
            const report = reportClusterAlong(view, rayThrough(viewpoint, x, y));
            expect(report?.solidId).toBe(around[0]);
            expect((report!.errorMetres * HEIGHT) / span).toBeLessThan(1.0001);
            met++;
          }
        }
      },
    ),
    { seed: 3, numRuns: 25 },
  );
  expect(met).toBeGreaterThan(100);
});
