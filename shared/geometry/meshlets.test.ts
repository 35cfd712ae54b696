import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOfPositions, sizeOf } from '../math/bounds.ts';
import { solid, vectors } from '../residency/testing/worlds.ts';
import { block } from '../solids/block.ts';
import { buildShape } from './build-shape.ts';
import { countOpenEdges, coverageOf, largestMeshletOf } from './measure.ts';
import { buildMeshlets, gridCellsFor } from './meshlets.ts';
import { bumpyRing, soupOf } from './testing/surfaces.ts';

test('a block of any size has 12 meshlets of one triangle each, which are its 12 leaves, and no parent', () => {
  fc.assert(
    fc.property(vectors(0.001, 5000), (size) => {
      const shape = buildShape(solid('a', 'block', size));
      expect(shape.meshletCount).toBe(12);
      expect(largestMeshletOf(shape)).toEqual({ vertices: 3, triangles: 1 });
      expect([...shape.clusters.level]).toEqual(Array(12).fill(0));
    }),
    { seed: 1 },
  );
});

test.each([
  [12, 8],
  [1_000_000, 20],
  [6_122_214, 37],
  [100_000_000, 48],
])('%i triangles get a grid of %i', (triangles, cells) => {
  expect(gridCellsFor(triangles)).toBe(cells);
});

test.each([
  ['shared vertices', bumpyRing(300, 120)],
  ['a soup in two colours', soupOf(bumpyRing(200, 100), (x) => (x > 0.1 ? 1 : 0))],
])('meshlets of %s keep to the limits, one cell and one colour', (_name, surface) => {
  const bounds = boundsOfPositions(surface.positions);
  const meshlets = buildMeshlets(surface);
  const limits = meshlets.map(({ indices }) => Math.max(indices.length / 3, new Set(indices).size));
  expect(Math.max(...limits)).toBeGreaterThan(125);
  expect(Math.max(...limits)).toBeLessThanOrEqual(128);
  expect(meshlets.reduce((sum, { indices }) => sum + indices.length, 0)).toBe(surface.indices.length);
  for (const { indices, triangleFaces } of meshlets) {
    expect(new Set([...triangleFaces].map((face) => surface.faces[face].colour)).size).toBe(1);
    const centroids = Array.from(indices, (_, at) => {
      const [first, axis] = [at - (at % 3), at % 3];
      return [0, 1, 2].reduce(
        (sum, corner) => sum + surface.positions[3 * indices[first + corner] + axis] / 3,
        0,
      );
    });
    const spread = sizeOf(boundsOfPositions(centroids));
    expect(spread.every((extent, axis) => extent <= (sizeOf(bounds)[axis] / 8) * 1.001)).toBe(true);
  }
});

test('the measures notice a triangle that is doubled, turned over or left out', () => {
  const cube = solid('a', 'block', [2, 2, 2]);
  const spoil = (change: (triangles: Uint8Array) => void) => {
    const shape = buildShape(cube);
    change(shape.triangles);
    return coverageOf(shape, block.surface(cube));
  };
  expect(spoil((triangles) => triangles.copyWithin(0, 3, 6))).toEqual({ missing: 1, duplicate: 1 });
  expect(spoil((triangles) => triangles.set([triangles[1], triangles[0]]))).toEqual({
    missing: 1,
    duplicate: 1,
  });
  expect(spoil((triangles) => triangles.set([triangles[1], triangles[2], triangles[0]]))).toEqual({
    missing: 0,
    duplicate: 0,
  });
  expect(countOpenEdges(buildShape(cube), [...Array(11).keys()])).toBe(3);
});
