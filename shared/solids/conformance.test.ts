import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildShape, prototypeOf } from '../geometry/build-shape.ts';
import { FEWEST_PARENT_TRIANGLES } from '../geometry/hierarchy.ts';
import { countOpenEdges, coverageOf, meshletsOf, unitVolumeOf } from '../geometry/measure.ts';
import { forEachTriangle } from '../geometry/shape.ts';
import { documentOf } from '../level/testing/level-text.ts';
import { writeLevel } from '../level/write.ts';
import { heightAbove, planeThrough } from '../math/plane.ts';
import { meetTriangle } from '../math/ray.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, dot, multiply, normalise, scale, subtract, vectorAt, type Vec3 } from '../math/vector.ts';
import { documentWith, solid, solidsOfKind, vectors } from '../residency/testing/worlds.ts';
import { raycastSolid } from './analytic.ts';
import { KINDS } from './kinds.ts';
import type { Surface } from './surface.ts';

const RUNS = { seed: 2, numRuns: 25 };

const polygonArea = (sides: number) => (sides / 2) * Math.sin((2 * Math.PI) / sides);

/** The share of its box that each kind fills. A new kind fails until it has a closed form here. */
const FILL: Record<string, (sides: number) => number> = {
  block: () => 1,
  plane: () => 0,
  ramp: () => 1 / 2,
  wedge: () => 1 / 2,
  cylinder: (sides) => polygonArea(sides) / 4,
  // A stack of frustums, whose sum telescopes.
  sphere: (sides) => (polygonArea(sides) * (2 / 3) * (1 + Math.cos(Math.PI / Math.max(2, sides >> 1)))) / 8,
};

const trianglesOf = ({ positions, indices }: Surface) =>
  Array.from({ length: indices.length / 3 }, (_, triangle) =>
    [0, 1, 2].map((corner) => vectorAt(positions, 3 * indices[3 * triangle + corner])),
  ) as [Vec3, Vec3, Vec3][];

describe.each(KINDS)('$id', (kind) => {
  const solids = solidsOfKind(kind.id);
  const holds = (check: (record: ReturnType<typeof solid>) => void) =>
    fc.assert(fc.property(solids, check), RUNS);

  test('is closed at every level, and holds the volume of its closed form', () =>
    holds((record) => {
      const shape = buildShape(record);
      for (const level of new Set(shape.clusters.level)) {
        const clusters = [...shape.clusters.level.keys()].filter((at) => shape.clusters.level[at] === level);
        expect(countOpenEdges(shape, clusters)).toBe(0);
      }
      expect(unitVolumeOf(shape) / 8).toBeCloseTo(FILL[kind.id](record.sides as number), 5);
    }));

  test('faces outward, stays inside its box, and lies on the named planes of its analytic form', () =>
    holds((record) => {
      const surface = kind.surface(record);
      const planes = kind.pieces(record).flat();
      expect(surface.positions.every((value, at) => Math.abs(value) <= record.size[at % 3] / 2 + 1e-6)).toBe(
        true,
      );
      trianglesOf(surface).forEach((corners, triangle) => {
        const { normal } = planeThrough(...corners);
        const own = planes.find(
          (plane) =>
            dot(plane.normal, normal) > 0.99 &&
            corners.every((corner) => Math.abs(heightAbove(plane, corner)) < 1e-5),
        );
        expect(own?.face).toBe(surface.faces[surface.triangleFaces[triangle]].name);
      });
      expect(new Set(planes.map(({ face }) => face))).toEqual(new Set(kind.faces));
    }));

  test('is hit by a ray just where its triangles are', () => {
    let hits = 0;
    fc.assert(
      fc.property(solids, vectors(-30, 30), vectors(-0.6, 0.6), (record, origin, aim) => {
        const toWorld = (local: Vec3) =>
          add(record.position, rotate(basisFromRotation(record.rotation), local));
        const ray = { origin, direction: normalise(subtract(toWorld(multiply(aim, record.size)), origin)) };
        const distances = trianglesOf(kind.surface(record)).map(([a, b, c]) =>
          meetTriangle(ray, toWorld(a), toWorld(b), toWorld(c)),
        );
        const hit = raycastSolid(record, ray);
        expect(hit?.distance ?? Infinity).toBeCloseTo(Math.min(...distances), 2);
        if (hit && dot(hit.normal, ray.direction) < 0) hits++;
      }),
      { ...RUNS, numRuns: 80 },
    );
    expect(hits).toBeGreaterThan(20);
  });

  test('is the same after a save and a load', () =>
    holds((record) => {
      const [loaded] = documentOf(writeLevel(documentWith([record]))).solids();
      expect(buildShape(loaded as typeof record)).toEqual(buildShape(record));
    }));

  test('has meshlets that cover it exactly', () =>
    holds((record) => {
      expect(coverageOf(buildShape(record), kind.surface(record))).toEqual({ missing: 0, duplicate: 0 });
    }));

  test('gets from the shared shape the meshlets that a fresh build would give', () =>
    holds((record) => {
      const [shared, fresh] = [prototypeOf(record), record].map(buildShape);
      expect(shared.clusters.firstTriangle).toEqual(fresh.clusters.firstTriangle);
      const [sharedCorners, freshCorners] = [shared, fresh].map((shape) => {
        const corners: number[] = [];
        for (const meshlet of meshletsOf(shape))
          forEachTriangle(shape, meshlet, (a, b, c) => corners.push(...a, ...b, ...c));
        return corners;
      });
      expect(Math.max(...sharedCorners.map((value, at) => Math.abs(value - freshCorners[at])))).toBeLessThan(
        1e-6,
      );
    }));

  test('has parents that shrink, keep enough triangles, and stray no farther than they say', () =>
    holds((record) => {
      let finer = { surface: kind.surface(record), error: 0 };
      const fullCorners = trianglesOf(finer.surface).flat();
      for (const parent of kind.coarser?.(record) ?? []) {
        expect(parent.surface.triangleFaces.length).toBeGreaterThanOrEqual(FEWEST_PARENT_TRIANGLES);
        expect(parent.surface.triangleFaces.length).toBeLessThan(finer.surface.triangleFaces.length);
        expect(parent.error).toBeGreaterThan(finer.error);
        const stray = trianglesOf(parent.surface)
          .map((corners) => planeThrough(...corners))
          .map((plane) =>
            fullCorners.reduce((most, corner) => Math.max(most, heightAbove(plane, corner)), 0),
          );
        expect(Math.max(...stray)).toBeLessThanOrEqual(parent.error + 1e-5);
        finer = parent;
      }
    }));
});

const heightAt = (kind: string, x: number, z: number) =>
  10 - raycastSolid(solid('a', kind, [4, 2, 6]), { origin: [x, 10, z], direction: [0, -1, 0] })!.distance;

test('a ramp is at full height toward −Z, and a wedge along its ridge', () => {
  expect([-3, 0, 1.5].map((z) => heightAt('ramp', 0.5, z))).toEqual(
    [1, 0, -0.5].map((y) => expect.closeTo(y)),
  );
  expect([-1, 0, 1].map((x) => heightAt('wedge', x, 2))).toEqual([0, 1, 0].map((y) => expect.closeTo(y)));
});

test("a cylinder's first corner is on +X", () => {
  const prism = solid('a', 'cylinder', [4, 2, 6], { sides: 3 });
  const reach = (sign: number) =>
    10 - raycastSolid(prism, { origin: [10 * sign, 0, 0], direction: scale([1, 0, 0], -sign) })!.distance;
  expect([reach(1), reach(-1)]).toEqual([expect.closeTo(2), expect.closeTo(1)]);
});
