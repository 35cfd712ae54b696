import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsTouch, type Bounds } from '../math/bounds.ts';
import { add, dot, type Vec3 } from '../math/vector.ts';
import { vectors } from '../residency/testing/worlds.ts';
import { runNow } from '../work/steps.ts';
import { BrickField } from './brick-field.ts';
import { BRICK_PROBES, EXACT, probePosition, probeWord, slotWord } from './probe-layout.ts';
import { applyPolicy, type Policy } from './refinement.ts';

type Bands = readonly (readonly [margin: number, size: number])[];

const cube = (low: number, high: number): Bounds => ({ min: [low, low, low], max: [high, high, high] });
const EVERYWHERE = [cube(-4, 4)];

function apply(field: BrickField, bands: Bands, bounds: readonly Bounds[], more: Partial<Policy> = {}) {
  const policy = {
    bands: bands.map(([margin, size]) => ({ margin, size })),
    coarsenTo: 0,
    coarsenMargin: 0,
    ...more,
  };
  const { refined, coarsened } = runNow(
    applyPolicy(field, policy, (box) => bounds.some((each) => boundsTouch(each, box))),
  );
  return [refined, coarsened];
}

function fieldOf(size: number, pool = 512) {
  const field = new BrickField({ origin: [-4, -4, -4], cellMetres: 1, cells: 8 }, pool);
  apply(field, [[0, size]], EVERYWHERE);
  return field;
}

test('a band splits only what touches the bounds', () => {
  const field = fieldOf(8);
  expect(apply(field, [[0, 1]], [cube(-3.5, -3)])).toEqual([24, 0]);
  expect(field.census()).toEqual({ 1: 8, 2: 7, 4: 7 });
});

test('two bands nest, and a second apply does nothing', () => {
  const field = fieldOf(8);
  // prettier-ignore
  const twice = [0, 1].map(() => apply(field, [[1, 2], [0, 1]], [cube(-1, 1)])[0]);
  expect(twice).toEqual([136, 0]);
  expect(field.census()).toEqual({ 1: 64, 2: 56 });
});

test.each([
  [512, 584, { 1: 512 }],
  [4, 0, { 8: 1 }],
])('a band over everything, in a pool of %i', (pool, refined, census) => {
  const field = fieldOf(8, pool);
  expect(apply(field, [[100, 1]], [cube(-1, 1)])).toEqual([refined, 0]);
  expect(field.census()).toEqual(census);
});

test('the coarser band gets the pool, in either order', () => {
  // prettier-ignore
  const bands: Bands = [[0, 1], [100, 2]];
  for (const order of [bands, bands.toReversed()]) {
    const field = fieldOf(8, 64);
    apply(field, order, [cube(-3.9, -3.5)]);
    expect(field.census()).toEqual({ 2: 64 });
  }
});

test.each([
  [0, 64],
  [-0.001, 15],
])('touching counts: bounds that end at %d leave %i bricks', (high, bricks) => {
  const field = fieldOf(4);
  apply(field, [[0, 2]], [cube(-1, high)]);
  expect(field.all()).toHaveLength(bricks);
});

test('bricks follow a box that moves, and merge when it is gone', () => {
  const field = fieldOf(4);
  const steps = [[cube(-3.6, -3.4)], [cube(-3.6, -3.4)], [cube(3.4, 3.6)], []];
  expect(steps.map((bounds) => apply(field, [[0.5, 1]], bounds, { coarsenTo: 4 }).join())).toEqual([
    '16,0',
    '0,0',
    '16,2',
    '0,2',
  ]);
  expect(field.census()).toEqual({ 4: 8 });
});

test('one apply merges all the way', () => {
  const field = fieldOf(1);
  expect(apply(field, [], [], { coarsenTo: 8 })).toEqual([0, 73]);
  expect(field.census()).toEqual({ 8: 1 });
});

test.each([
  [0, ['16,0', '0,1', '8,0', '0,1']],
  [0.25, ['16,0', '0,0', '0,0', '0,0']],
])('a box that teeters, with a coarsening margin of %d', (coarsenMargin, counts) => {
  const field = fieldOf(2);
  const boxes = [-1.95, -2.05, -1.95, -2.05].map((x): Bounds => ({
    min: [-3, -3.5, -3.5],
    max: [x, -3, -3],
  }));
  expect(boxes.map((box) => apply(field, [[0, 1]], [box], { coarsenTo: 2, coarsenMargin }).join())).toEqual(
    counts,
  );
});

test('after any applies each cell has one brick, no slot is lost, and a second apply changes nothing', () => {
  const margin = fc.constantFrom(0, 0.25, 1, 3);
  const step = fc.record({
    bands: fc.array(fc.tuple(margin, fc.constantFrom(1, 2, 4)), { maxLength: 3 }),
    bounds: fc.array(
      fc.tuple(vectors(-5, 4), vectors(0, 2)).map(([min, size]) => ({ min, max: add(min, size) })),
      { maxLength: 3 },
    ),
    coarsenTo: fc.constantFrom(0, 2, 4, 8),
    coarsenMargin: margin,
  });
  fc.assert(
    fc.property(fc.constantFrom(1, 8, 30, 64, 200, 512), fc.array(step, { maxLength: 6 }), (pool, steps) => {
      const field = fieldOf(8, pool);
      for (const { bands, bounds, ...more } of steps) {
        apply(field, bands, bounds, more);
        const covered = new Map<unknown, number>();
        for (let cell = 0; cell < 512; cell++) {
          const [x, y, z] = [cell & 7, (cell >> 3) & 7, cell >> 6];
          const brick = field.brickAt(x, y, z)!;
          const isWithin = [x - brick.x, y - brick.y, z - brick.z].every((at) => at >= 0 && at < brick.size);
          covered.set(brick, (covered.get(brick) ?? 0) + Number(isWithin));
        }
        expect(field.all().filter((brick) => covered.get(brick) !== brick.size ** 3)).toEqual([]);
        expect(field.all().reduce((cells, { size }) => cells + size ** 3, 0)).toBe(512);
        expect(field.all().length + field.freeSlots).toBe(pool);
        expect(apply(field, bands, bounds, more)).toEqual([0, 0]);
      }
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('a linear function is read exactly across seams, and through a split and a merge', () => {
  const linear = (point: Vec3): number => 8 + dot(point, [0.5, -0.25, 0.75]);
  const field = fieldOf(8);
  apply(field, [[0, 1]], [cube(-1, -0.5)]);
  for (const brick of field.all()) {
    for (let probe = 0; probe < BRICK_PROBES; probe++) {
      const light = new Float64Array(12).fill(linear(probePosition(field.shape, brick, probe)), 0, 3);
      field.probes.setLight(probeWord(brick.slot, probe), light);
      field.probes.setState(probeWord(brick.slot, probe), EXACT);
    }
  }
  const points = [
    ...fc.sample(vectors(-3.9, 3.9), { seed: 1, numRuns: 200 }),
    ...[-2, -1, 0].map((at): Vec3 => [at, at, -0.3]),
  ];
  const worstError = (): number =>
    Math.max(
      ...points.map((point) => {
        field.sampler.begin();
        field.sampler.gather(...point);
        return Math.abs(field.sampler.channel(0, 0, 1, 0) - linear(point));
      }),
    );
  expect(worstError()).toBeLessThan(1e-6);
  apply(field, [[0, 1]], [cube(1, 3)]);
  expect(worstError()).toBeLessThan(1e-6);
  apply(field, [], [], { coarsenTo: 8 });
  expect(worstError()).toBeLessThan(1e-6);
  const released = field.bricks.flatMap((brick, slot) => (brick ? [] : slot));
  expect(released.length).toBeGreaterThan(20);
  expect(
    released.filter((slot) => field.probes.words.subarray(slotWord(slot), slotWord(slot + 1)).some(Boolean)),
  ).toEqual([]);
});
