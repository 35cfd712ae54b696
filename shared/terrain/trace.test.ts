import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf } from '../level/testing/level-text.ts';
import { pointAlong, type Ray } from '../math/ray.ts';
import { normalise } from '../math/vector.ts';
import { pick } from '../residency/pick.ts';
import { worldOf } from '../residency/testing/worlds.ts';
import { fieldOf, rectangleOf } from './field.ts';
import {
  arbitraryFormula,
  between,
  cosineAlongX,
  levelText,
  terrainOf,
  terrainRecord,
} from './testing/terrains.ts';
import { raycastTerrain, traceField } from './trace.ts';

test('the trace stops on the ground, and never past the first crossing that small steps find', () => {
  const way = fc.tuple(between(-1, 1), between(-1, 0.2), between(-1, 1));
  let [hits, misses] = [0, 0];
  fc.assert(
    fc.property(arbitraryFormula, way, between(0.01, 15), (bands, toward, above) => {
      const terrain = terrainOf(bands, { size: [60, 0, 60] });
      const field = fieldOf(terrain, 'drawn');
      const ray: Ray = { origin: [3, field.height(3, -4) + above, -4], direction: normalise(toward) };
      const gapAt = (distance: number) => {
        const [x, y, z] = pointAlong(ray, distance);
        return Math.max(Math.abs(x), Math.abs(z)) > 30 ? NaN : y - field.height(x, z);
      };
      let crossing = 0;
      while (gapAt(crossing) > 0) crossing += 0.01;
      const found = traceField(field, rectangleOf(terrain), ray);
      if (gapAt(crossing) <= 0) expect(found).toBeLessThanOrEqual(crossing);
      if (found === undefined) return void misses++;
      hits++;
      expect(Math.abs(gapAt(found))).toBeLessThan(1e-3);
    }),
    { seed: 2, numRuns: 150 },
  );
  expect(Math.min(hits, misses)).toBeGreaterThan(10);
});

test('a level ray meets a thin spike that half-height steps would tunnel through', () => {
  const spike = { type: 'pad', height: 50, width: 0.01, length: 0.01, rim: 0.1 };
  const hit = raycastTerrain(terrainOf([spike]), { origin: [-400, 25, 0], direction: [1, 0, 0] });
  expect(hit?.distance).toBeCloseTo(400 - 0.055, 6);
});

test('a ray from under the ground comes out before it can hit, and one that climbs away misses', () => {
  const waves = terrainOf([cosineAlongX(1, 8)]);
  expect(raycastTerrain(waves, { origin: [0, 0, 0], direction: [1, 0, 0] })?.distance).toBeCloseTo(6, 5);
  expect(raycastTerrain(waves, { origin: [0, 0, 0], direction: [0, -1, 0] })).toBeUndefined();
  expect(raycastTerrain(waves, { origin: [0, 0, 0], direction: [0, 1, 0] })).toBeUndefined();
  expect(raycastTerrain(waves, { origin: [4, 0, 0], direction: normalise([1, 1, 0]) })).toBeUndefined();
});

test('picking finds a moved and turned terrain, its sea, and nothing past its edge', async () => {
  const fields = { size: [40, 0, 20], position: [100, 5, 0], rotation: [0, 90, 0], seaLevel: -0.5 };
  const world = await worldOf(documentOf(levelText(terrainRecord([cosineAlongX(1, 8)], fields))));
  const under = (x: number, z: number) => pick(world, { origin: [x, 50, z], direction: [0, -1, 0] });
  expect(under(100, -2)).toMatchObject({ face: 'top', point: [100, expect.closeTo(5, 6), -2] });
  expect(under(100, -2)!.normal).toEqual(
    normalise([0, 1, -Math.PI / 4]).map((part) => expect.closeTo(part, 6)),
  );
  expect(under(100, 4)).toMatchObject({ face: 'sea', point: [100, 4.5, 4] });
  expect(under(111, 0)).toBeUndefined();
});
