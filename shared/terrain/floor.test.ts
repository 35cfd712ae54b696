import { expect, test } from 'vitest';
import { inlineExecutor } from '../work/jobs.ts';
import { floorOfReadings, searchFloor } from './floor-search.ts';
import { floorOf } from './floor.ts';
import { cosineAlongX, terrainOf, THREE_TERMS } from './testing/terrains.ts';

test.each([
  ['flat', [], { tolerance: 0.5 }, 1],
  ['wholly under the sea', [THREE_TERMS], { tolerance: 0.5, seaLevel: 1 }, 1],
  ['three terms at 0.5', [THREE_TERMS], { tolerance: 0.5 }, 5],
  ['three terms at 0.05', [THREE_TERMS], {}, 7],
  ['three terms at 0.005', [THREE_TERMS], { tolerance: 0.005 }, 9],
  ['three terms that are drawn only', [{ ...THREE_TERMS, drawnOnly: true }], {}, 7],
  ['a wave whose length divides the cell', [cosineAlongX(1, 2)], {}, 8],
])('the floor of %s', (_, bands, fields, floor) => {
  expect(floorOf(terrainOf(bands, fields)).floor).toBe(floor);
});

test.each([
  [1, 5],
  [0.01, 2],
])('a bowl of %d (x² + z²) has the floor %d, and half its cell squared as residual', (factor, floor) => {
  const height = (x: number, z: number) => factor * (x * x + z * z);
  const answer = searchFloor({ height, width: 1024, depth: 1024, tolerance: 0.5 });
  expect(answer.floor).toBe(floor);
  answer.readings.forEach(({ residual }, level) =>
    expect(residual).toBeCloseTo((factor * (16 / 2 ** level) ** 2) / 2),
  );
  expect(answer.samples).toBe(24 * (5 * (floor + 2) + 3));
});

test('it takes three quiet levels in a row, and a flooded one is not quiet', () => {
  const residuals = [9, 9, 0.1, 0.9, 0.1, 0.1, 0.1];
  expect(floorOfReadings((level) => ({ residual: residuals[level], dry: true }), 0.5)).toBe(5);
  expect(floorOfReadings((level) => ({ residual: 0, dry: level !== 2 }), 0.5)).toBe(4);
  expect(floorOfReadings(() => ({ residual: 1, dry: true }), 0.5)).toBe(24);
});

test('a pad that no probe meets holds the floor up over its own rim', () => {
  const pad = { type: 'pad', x: 500, z: 500, height: 2, width: 2, length: 2, rim: 1 };
  const { floor, landFloor, padFloors } = floorOf(terrainOf([pad]));
  // The rim curves by 6 × 2 m / (1 m)², so a cell c is 1.5 c² off: quiet from 0.125 m, which is level 7.
  expect([landFloor, floor]).toEqual([1, 8]);
  expect(padFloors).toEqual([{ minX: 498, minZ: 498, maxX: 502, maxZ: 502, floor: 8 }]);
  expect(floorOf(terrainOf([{ ...pad, x: 900 }])).floor).toBe(1);
});

test('it is remembered by the formula, the resolution and the tolerance, and is a job', async () => {
  const terrain = terrainOf([THREE_TERMS]);
  const first = floorOf(terrain);
  expect(floorOf(terrainOf([{ ...THREE_TERMS, id: 'other' }], { position: [5, 5, 5] }))).toBe(first);
  expect(floorOf({ ...terrain, resolution: 32 }).floor).toBe(first.floor + 1);
  expect(await inlineExecutor.run('floorOf', terrain)).toBe(first);
});
