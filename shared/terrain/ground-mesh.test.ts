import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cross, subtract, vectorAt } from '../math/vector.ts';
import { runNow } from '../work/steps.ts';
import { fieldOf } from './field.ts';
import { groundWithin, meshOfField } from './ground-mesh.ts';
import { estimateTriangles } from './mesh-cells.ts';
import { arbitraryFormula, between, terrainOf, THREE_TERMS } from './testing/terrains.ts';

test('triangles face up, cover the rectangle once with no crack, and keep to the tolerance', () => {
  fc.assert(
    fc.property(arbitraryFormula, between(1, 7), between(0.1, 0.6), (bands, maxZ, tolerance) => {
      const field = fieldOf(terrainOf(bands), 'ground');
      const { positions, indices } = runNow(
        meshOfField(field, { minX: -3, maxX: 3, minZ: 0, maxZ }, tolerance),
      )!;
      const unpaired = new Set<string>();
      let [area, worst] = [0, 0];
      for (let at = 0; at < indices.length; at += 3) {
        const corners = [...indices.subarray(at, at + 3)];
        const [a, b, c] = corners.map((corner) => vectorAt(positions, 3 * corner));
        area += cross(subtract(b, a), subtract(c, a))[1] / 2;
        const [x, y, z] = [0, 1, 2].map((axis) => 0.2 * a[axis] + 0.45 * b[axis] + 0.35 * c[axis]);
        worst = Math.max(worst, Math.abs(y - field.height(x, z)));
        corners.forEach((from, side) => {
          const to = corners[(side + 1) % 3];
          if (!unpaired.delete(`${to} ${from}`)) unpaired.add(`${from} ${to}`);
        });
      }
      const rim = [...unpaired].map((edge) =>
        edge.split(' ').map((corner) => vectorAt(positions, 3 * Number(corner))),
      );
      expect(rim.reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[2] - b[2]), 0)).toBeCloseTo(
        12 + 2 * maxZ,
        6,
      );
      expect(area).toBeCloseTo(6 * maxZ, 6);
      expect(worst).toBeLessThanOrEqual(tolerance);
    }),
    { seed: 4, numRuns: 25 },
  );
});

test('a small pad on a wide plain is found, and costs few triangles', () => {
  const terrain = terrainOf([{ type: 'pad', x: 301, z: -77, height: 2, width: 2, length: 2, rim: 1 }]);
  const { positions, indices } = groundWithin(terrain, { min: [-1e4, 0, -1e4], max: [1e4, 1, 1e4] }, 0.05)!;
  expect(Math.max(...positions.filter((_, at) => at % 3 === 1))).toBe(2);
  expect(Math.max(...positions)).toBe(512);
  expect(indices.length / 3).toBeLessThan(5000);
});

test('there is no ground beside the terrain or far above it', () => {
  const terrain = terrainOf([THREE_TERMS]);
  expect(groundWithin(terrain, { min: [512, -1, 0], max: [520, 1, 8] }, 0.05)).toBeUndefined();
  expect(groundWithin(terrain, { min: [0, 50, 0], max: [8, 58, 8] }, 0.05)).toBeUndefined();
});

test('the estimate is near the count', () => {
  const [field, area] = [
    fieldOf(terrainOf([THREE_TERMS]), 'ground'),
    { minX: 0, minZ: 0, maxX: 20, maxZ: 9 },
  ];
  const count = runNow(meshOfField(field, area, 0.02))!.indices.length / 3;
  expect(estimateTriangles(field, area, 0.02) / count).toBeCloseTo(1, 0.4);
});
