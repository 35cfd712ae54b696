import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { add, distance, multiply, vectorAt, type Vec3 } from '../math/vector.ts';
import { makeResident } from '../residency/resident-shape.ts';
import type { Surface } from '../solids/surface.ts';
import { BY_ERROR, Cut } from '../view/cut.ts';
import { loadBounds, newEyeBox } from '../view/eye-box.ts';
import { SolidSight } from '../view/solid-sight.ts';
import { buildImportedShape } from './build-imported-shape.ts';
import { FEWEST_PARENT_TRIANGLES, NO_GROUP } from './hierarchy.ts';
import { countOpenEdges, coverageOf, largestMeshletOf, meshletsOf } from './measure.ts';
import { unitFrameOf } from './pack-shape.ts';
import {
  arraysOf,
  forEachTriangle,
  fullTriangleCount,
  SPHERE_FLOATS,
  triangleCountOf,
  type Shape,
} from './shape.ts';
import { bumpyRing, heapOf, soupOf } from './testing/surfaces.ts';

const SURFACES: Record<string, () => Surface> = {
  'a smooth ring': () => bumpyRing(200, 60),
  'a flat-shaded soup in patches of colour': () =>
    soupOf(bumpyRing(150, 50), (x, y) => (Math.floor(3 * x + 9) + Math.floor(3 * y + 9)) % 3),
  'a soup with a colour for each triangle': () =>
    soupOf(bumpyRing(100, 30), (_x, _y, at) => Math.floor((at * at) / 8) % 7),
  'a heap of small parts': () => heapOf(bumpyRing(4, 3), 8),
};

const trianglesIn = (shape: Shape, clusters: readonly number[]) =>
  clusters.reduce((sum, cluster) => sum + triangleCountOf(shape, cluster), 0);

/** The walk's cut of the shape, stretched to a box about the origin. */
function cutOf(shape: Shape, halfSize: Vec3, eye: Vec3, toleranceAngle: number, forcedLevel = BY_ERROR) {
  const resident = makeResident(shape, 0);
  const box = newEyeBox();
  loadBounds(box, Float32Array.of(...halfSize.map((half) => -half), ...halfSize), 0, Float64Array.from(eye));
  const sight = new SolidSight();
  sight.aim(box, resident);
  const cut = Object.assign(new Cut(), { toleranceAngle });
  cut.choose(resident, sight, forcedLevel);
  return { sight, chosen: [...cut.clusters.subarray(0, cut.count)].sort((a, b) => a - b) };
}

describe.each(Object.entries(SURFACES))('%s', (_, make) => {
  const surface = make();
  let shape: Shape;
  let all: number[];
  beforeAll(async () => {
    shape = await buildImportedShape(surface);
    all = [...Array(shape.clusters.count).keys()];
  });

  test('its meshlets cover it, and every cluster keeps to the limits and to one colour', () => {
    expect(coverageOf(shape, surface)).toEqual({ missing: 0, duplicate: 0 });
    const largest = largestMeshletOf({ ...shape, meshletCount: shape.clusters.count });
    expect(Math.max(largest.vertices, largest.triangles)).toBeLessThanOrEqual(128);
    const { firstTriangle } = shape.clusters;
    const faceCounts = all.map(
      (at) => new Set(shape.triangleFaces.subarray(firstTriangle[at], firstTriangle[at + 1])).size,
    );
    expect(new Set(faceCounts)).toEqual(new Set([1]));
  });

  test('errors never fall, spheres nest, and parents stand one level above their group', () => {
    const { centre, halfSize } = unitFrameOf(shape.box);
    const inMetres = (point: Vec3) => add(centre, multiply(point, halfSize));
    const { error, spheres, firstMember, members } = shape.groups;
    const centreOf = (group: number) => inMetres(vectorAt(spheres, group * SPHERE_FLOATS));
    const radiusOf = (group: number) => spheres[group * SPHERE_FLOATS + 3];
    const { group, source, level } = shape.clusters;
    for (const cluster of all) {
      const [outer, inner] = [group[cluster], source[cluster]];
      if (inner === NO_GROUP) {
        let reach = 0;
        forEachTriangle(shape, cluster, (a, b, c) => {
          reach = Math.max(reach, ...[a, b, c].map((corner) => distance(inMetres(corner), centreOf(outer))));
        });
        expect(reach).toBeLessThanOrEqual(radiusOf(outer));
        continue;
      }
      expect(error[outer]).toBeGreaterThanOrEqual(error[inner]);
      expect(distance(centreOf(outer), centreOf(inner)) + radiusOf(inner)).toBeLessThanOrEqual(
        radiusOf(outer),
      );
      const levels = Array.from(
        members.subarray(firstMember[inner], firstMember[inner + 1]),
        (member) => level[member],
      );
      expect(level[cluster]).toBe(Math.max(...levels) + 1);
    }
  });

  test('from any camera, the walk equals brute force and leaves no open edge', () => {
    const triple = (min: number, max: number) =>
      fc.tuple(...[0, 1, 2].map(() => fc.integer({ min, max }))) as fc.Arbitrary<Vec3>;
    const { group, source, level } = shape.clusters;
    let mixedCuts = 0;
    fc.assert(
      fc.property(
        triple(1, 9),
        triple(-20, 20),
        fc.nat(shape.groups.count - 1),
        (halfSize, eye, onTheEdge) => {
          const tolerance = Math.min(cutOf(shape, halfSize, eye, 0).sight.errorAngle(shape, onTheEdge), 1e9);
          const { sight, chosen } = cutOf(shape, halfSize, eye, tolerance);
          const isTooCoarse = (each: number) => sight.errorAngle(shape, each) > tolerance;
          expect(chosen).toEqual(
            all.filter(
              (at) => isTooCoarse(group[at]) && (source[at] === NO_GROUP || !isTooCoarse(source[at])),
            ),
          );
          expect(countOpenEdges(shape, chosen)).toBe(0);
          if (new Set(chosen.map((at) => level[at])).size > 1) mixedCuts++;
        },
      ),
      { seed: 7, numRuns: 60 },
    );
    expect(mixedCuts).toBeGreaterThan(10);
  });

  test('every forced level is closed, and the coarsest has at least 32 triangles and at most 200', () => {
    const top = Math.max(...shape.clusters.level);
    const cuts = Array.from(
      { length: top + 1 },
      (_cut, level) => cutOf(shape, [1, 1, 1], [9, 9, 9], 0, level).chosen,
    );
    expect(cuts[0]).toEqual(meshletsOf(shape));
    expect(cuts.map((cut) => countOpenEdges(shape, cut))).toEqual(cuts.map(() => 0));
    expect(trianglesIn(shape, cuts[top])).toBeGreaterThanOrEqual(FEWEST_PARENT_TRIANGLES);
    expect(trianglesIn(shape, cuts[top])).toBeLessThanOrEqual(200);
  });

  test('a second build is the same, byte for byte', async () => {
    const again = await buildImportedShape(make());
    const bytesOf = (each: Shape) => Buffer.concat(arraysOf(each).map(({ buffer }) => Buffer.from(buffer)));
    expect(bytesOf(again).equals(bytesOf(shape))).toBe(true);
  });
});

test('a surface of under 32 triangles gets no parent', async () => {
  const shape = await buildImportedShape(bumpyRing(5, 3));
  expect([shape.clusters.count, fullTriangleCount(shape)]).toEqual([shape.meshletCount, 30]);
});

test('under 5% of 400,000 triangles stand for a model that is 200 pixels tall', async () => {
  const shape = await buildImportedShape(bumpyRing(800, 250));
  const { halfSize } = unitFrameOf(shape.box);
  const focalPixels = 1000;
  const { chosen } = cutOf(shape, halfSize, [0, 0, (2 * halfSize[1] * focalPixels) / 200], 1 / focalPixels);
  expect(trianglesIn(shape, chosen)).toBeLessThan(20_000);
});
