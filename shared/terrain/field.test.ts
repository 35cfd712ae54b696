import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentOf } from '../level/testing/level-text.ts';
import { isTerrain } from '../solids/terrain.ts';
import { randomRun } from './hash.ts';
import { BAND_TYPES } from './band-types.ts';
import { fieldOf, greatestDifferenceOf, newSample, type Field } from './field.ts';
import { noise, NOISE_SLOPE } from './noise.ts';
import { point } from './point.ts';
import {
  ARBITRARY_BANDS,
  arbitraryFormula,
  cosineAlongX,
  terrainOf,
  THREE_TERMS,
} from './testing/terrains.ts';

const drawn = (...bands: unknown[]) => fieldOf(terrainOf(bands), 'drawn');

function places(count: number, reach = 40) {
  const random = randomRun(5, 0);
  return Array.from({ length: count }, () => [reach * (2 * random() - 1), reach * (2 * random() - 1)]);
}

test.each([
  [0, 0, 0.567537788, -0.252441295, -0.836588394],
  [1, 2, 0.343048493, -0.310791754, 0.473413462],
])('three cosines at (%d, %d)', (x, z, ...expected) => {
  const { height, dx, dz } = drawn(THREE_TERMS).sample(x, z, newSample());
  [height, dx, dz].forEach((value, at) => expect(value).toBeCloseTo(expected[at], 8));
});

function expectExactGradient(field: Field): void {
  let worst = 0;
  for (const [x, z] of places(60)) {
    const { height, dx, dz } = field.sample(x, z, newSample());
    const errors = [1e-5, 1e-7].map((step) =>
      Math.hypot(
        (field.height(x + step, z) - field.height(x - step, z)) / (2 * step) - dx,
        (field.height(x, z + step) - field.height(x, z - step)) / (2 * step) - dz,
      ),
    );
    worst = Math.max(
      worst,
      Math.min(...errors) / (1 + Math.hypot(dx, dz)),
      Math.abs(height - field.height(x, z)),
    );
  }
  expect(worst).toBeLessThan(1e-5);
}

/** Slopes are also taken between places, which finds a step in the field that no gradient shows. */
function expectWithinLimits(field: Field): void {
  let [low, high, slope] = [Infinity, -Infinity, 0];
  for (const [x, z] of places(600)) {
    const { height, dx, dz } = field.sample(x, z, newSample());
    [low, high] = [Math.min(low, height), Math.max(high, height)];
    slope = Math.max(slope, Math.hypot(dx, dz), Math.abs(field.height(x + 0.06, z + 0.08) - height) / 0.1);
  }
  expect(low).toBeGreaterThanOrEqual(field.low - 1e-9);
  expect(high).toBeLessThanOrEqual(field.high + 1e-9);
  expect(slope).toBeLessThanOrEqual(field.slope + 1e-9);
}

describe.each([
  ...BAND_TYPES.map(({ id }) => [id, fc.tuple(ARBITRARY_BANDS[id as 'pad'])] as const),
  ['any mix', arbitraryFormula] as const,
])('%s', (_, formula: fc.Arbitrary<unknown[]>) => {
  const forAll = (check: (field: Field) => void) =>
    fc.assert(
      fc.property(formula, (bands) => check(drawn(...bands))),
      { seed: 7, numRuns: 40 },
    );
  test('the gradient is the limit of finite differences', () => forAll(expectExactGradient));
  test('height and slope stay within their limits', () => forAll(expectWithinLimits));
});

test('the noise comes near its limits, and never passes them', () => {
  let [high, slope] = [0, 0];
  for ([point.u, point.v] of places(100_000, 200)) {
    noise(3);
    high = Math.max(high, Math.abs(point.noise));
    slope = Math.max(slope, Math.hypot(point.noiseDu, point.noiseDv) / NOISE_SLOPE);
  }
  for (const share of [high, slope]) expect(share).toSatisfy((value: number) => value > 0.95 && value <= 1);
});

test('a pad levels all other bands, wherever it is listed, and nothing past its rim', () => {
  const pad = { type: 'pad', x: 10, z: -5, height: 7, width: 4, length: 20, angle: 90, rim: 3 };
  const [padded, bare] = [drawn(pad, THREE_TERMS), drawn(THREE_TERMS)];
  for (const [x, z] of [
    [10, -5],
    [19.9, -3.1],
    [0.1, -6.9],
  ]) {
    const { height, dx, dz } = padded.sample(x, z, newSample());
    expect([height, Math.hypot(dx, dz)]).toEqual([7, 0]);
  }
  expect(padded.height(10, -1.5)).toBeCloseTo((7 + bare.height(10, -1.5)) / 2, 9);
  for (const [x, z] of [
    [23.1, -5],
    [10, 0.1],
  ])
    expect(padded.height(x, z)).toBe(bare.height(x, z));
});

test('a path climbs evenly through its points, and turns with the pad', () => {
  const path = [
    [0, 0, 0],
    [20, 2, 0],
    [40, 4, 0],
  ];
  const field = drawn(THREE_TERMS, { type: 'pad', height: 1, width: 4, angle: 90, path });
  for (const run of [0, 7, 19, 21, 40]) expect(field.height(1.5, -run)).toBeCloseTo(1 + run / 10, 9);
});

test('the ground leaves out what is drawn only, which differs by the amount stated', () => {
  const terrain = terrainOf([THREE_TERMS, { ...cosineAlongX(0.2, 3), drawnOnly: true }]);
  expect(fieldOf(terrain, 'ground').height(0, 0)).toBeCloseTo(0.567537788, 8);
  expect(fieldOf(terrain, 'drawn').height(0, 0)).toBeCloseTo(0.767537788, 8);
  expect(greatestDifferenceOf(terrain)).toBe(0.2);
  expect(greatestDifferenceOf(terrainOf([THREE_TERMS]))).toBe(0);
});

test('the bands of the frozen sample give the land that they always have, as saved levels rely on them', () => {
  const text = readFileSync(
    new URL('../level/testing/version-1-features.level.json', import.meta.url),
    'utf8',
  );
  const terrains = documentOf(text).solids().filter(isTerrain);
  const heights = terrains.map(({ bands }) =>
    drawn(...bands)
      .height(123, -45)
      .toFixed(6),
  );
  expect(heights).toMatchInlineSnapshot(`
    [
      "16.435223",
      "179.759447",
      "13.297476",
      "41.781229",
      "17.211095",
    ]
  `);
});
