import fc from 'fast-check';
import { Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { buildShape, prototypeOf, shapeKeyOf } from '../geometry/build-shape.ts';
import { FEWEST_PARENT_TRIANGLES } from '../geometry/hierarchy.ts';
import { countOpenEdges, coverageOf, meshletsOf, unitVolumeOf } from '../geometry/measure.ts';
import { forEachTriangle } from '../geometry/shape.ts';
import { documentOf } from '../level/testing/level-text.ts';
import { writeLevel } from '../level/write.ts';
import { heightAbove, planeThrough } from '../math/plane.ts';
import { meetTriangle } from '../math/ray.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import {
  add,
  distance,
  dot,
  multiply,
  normalise,
  scale,
  subtract,
  vectorAt,
  type Vec3,
} from '../math/vector.ts';
import { documentWith, solid, solidsOfKind, vectors } from '../residency/testing/worlds.ts';
import { raycastSolid } from './analytic.ts';
import { ANALYTIC_KINDS } from './kinds.ts';
import { isNumeric, LARGEST_SIZE, SMALLEST_SIZE } from './parameter.ts';
import type { Surface } from './surface.ts';
import { fillOf } from './testing/closed-forms.ts';

const RUNS = { seed: 2, numRuns: 16 };

const trianglesOf = ({ positions, indices }: Surface) =>
  Array.from({ length: indices.length / 3 }, (_, triangle) =>
    [0, 1, 2].map((corner) => vectorAt(positions, 3 * indices[3 * triangle + corner])),
  ) as [Vec3, Vec3, Vec3][];

describe.each(ANALYTIC_KINDS)('$id', (kind) => {
  const solids = solidsOfKind(kind.id);
  const faces = kind.id === 'brush' ? [...'0123456'] : kind.faces;
  const holds = (check: (record: ReturnType<typeof solid>) => void) =>
    fc.assert(fc.property(solids, check), RUNS);

  test('is closed at every level, and holds the volume of its closed form', () =>
    holds((record) => {
      const shape = buildShape(record);
      for (const level of new Set(shape.clusters.level)) {
        const clusters = [...shape.clusters.level.keys()].filter((at) => shape.clusters.level[at] === level);
        expect(countOpenEdges(shape, clusters)).toBe(0);
      }
      expect(unitVolumeOf(shape) / 8).toBeCloseTo(fillOf(record), 5);
    }));

  test('faces outward, stays inside its box, and lies on the named planes of its analytic form', () => {
    const named = new Set<string>();
    holds((record) => {
      const surface = kind.surface(record);
      const planes = kind.pieces(record).flat();
      expect(surface.positions.every((value, at) => Math.abs(value) <= record.size[at % 3] / 2 + 1e-6)).toBe(
        true,
      );
      const astray = trianglesOf(surface).filter((corners, triangle) => {
        const { normal } = planeThrough(...corners);
        const { name } = surface.faces[surface.triangleFaces[triangle]];
        named.add(name);
        return !planes.some(
          (plane) =>
            plane.face === name &&
            dot(plane.normal, normal) > 0.99 &&
            dot(vectorAt(surface.normals, 3 * surface.indices[3 * triangle]), normal) > 0 &&
            corners.every((corner) => Math.abs(heightAbove(plane, corner)) < 1e-5),
        );
      });
      expect(astray).toEqual([]);
      expect(planes.filter(({ face }) => !faces.includes(face))).toEqual([]);
    });
    expect(named).toEqual(new Set(faces));
  });

  test('has one piece at each point inside its surface, and none outside', () =>
    holds((record) => {
      const [pieces, triangles] = [kind.pieces(record), trianglesOf(kind.surface(record))];
      for (const share of fc.sample(vectors(-0.5, 0.5), { seed: 3, numRuns: 12 })) {
        const origin = multiply(add(share, [1.3e-4, 1.7e-4, 1.9e-4]), record.size);
        const ray = {
          origin: kind.sheet ? add(origin, [0, 1, 0]) : origin,
          direction: [0.31, 0.83, 0.47] as const,
        };
        const crossings = triangles.filter(
          ([a, b, c]) => Math.min(meetTriangle(ray, a, b, c), meetTriangle(ray, a, c, b)) < Infinity,
        );
        const around = pieces.filter((piece) => piece.every((plane) => heightAbove(plane, ray.origin) < 0));
        expect(around.length).toBe(crossings.length % 2);
      }
    }));

  test('has a line wherever two faces meet, and none across a flat face', () =>
    holds((record) => {
      const surface = kind.surface(record);
      const sides = trianglesOf(surface).flatMap((corners, triangle) =>
        corners.map((from, at) => {
          const [start, end] = [at, (at + 1) % 3].map((corner) => 4 * surface.indices[3 * triangle + corner]);
          return {
            key: `${from} ${corners[(at + 1) % 3]}`,
            reverseKey: `${corners[(at + 1) % 3]} ${from}`,
            face: surface.triangleFaces[triangle],
            normal: planeThrough(...corners).normal,
            isLined: [0, 1, 2, 3].some(
              (line) => surface.edges![start + line] + surface.edges![end + line] < 1e-6,
            ),
          };
        }),
      );
      const byKey = new Map(sides.map((side) => [side.key, side]));
      const wrong = sides.filter(({ reverseKey, face, normal, isLined }) => {
        const other = byKey.get(reverseKey)!;
        return other.face === face ? isLined && distance(normal, other.normal) < 1e-5 : !isLined;
      });
      expect(wrong).toEqual([]);
    }));

  test('is its own mirror image, given the parameters that it asks for', () =>
    holds((record) => {
      const axis = kind.mirrorAxis ?? 0;
      const image = trianglesOf(kind.surface({ ...record, ...kind.mirrored?.(record, axis) })).flat();
      const corners = trianglesOf(kind.surface(record)).flat();
      const unmatched = corners
        .filter((_, at) => at % Math.ceil(corners.length / 40) === 0)
        .map((corner) => vectorAt(corner.with(axis, -corner[axis]), 0))
        .filter((flipped) => !image.some((corner) => distance(corner, flipped) < 1e-5));
      expect(unmatched).toEqual([]);
    }));

  test('stays closed and true to its closed form at the limits of its size and parameters', () => {
    const extent = fc.constantFrom(SMALLEST_SIZE, 1, LARGEST_SIZE);
    const limits = kind.parameters.map((each) => [
      each.key,
      isNumeric(each)
        ? fc.constantFrom(
            each.min,
            each.default,
            each.key === 'sides' ? 33 : each.max,
            Math.max(each.min, 1e-300),
          )
        : fc.boolean(),
    ]);
    fc.assert(
      fc.property(fc.tuple(extent, extent, extent), fc.record(Object.fromEntries(limits)), (size, fields) => {
        const record = solid('a', kind.id, size, fields);
        const { normals, edges } = kind.surface(prototypeOf(record));
        expect(normals.every(Number.isFinite) && edges!.every(Number.isFinite)).toBe(true);
        const planes = kind.pieces(record).flat();
        expect(planes.filter(({ normal }) => !(Math.abs(dot(normal, normal) - 1) < 1e-9))).toEqual([]);
        const shape = buildShape(prototypeOf(record));
        expect(countOpenEdges(shape, meshletsOf(shape))).toBe(0);
        expect(unitVolumeOf(shape) / 8).toBeCloseTo(fillOf(record), 4);
      }),
      { ...RUNS, numRuns: kind.id === 'stairs' ? 6 : 24 },
    );
  });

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
        const triangles = trianglesOf(parent.surface).map(
          (corners) => new Triangle(...corners.map((corner) => new Vector3(...corner))),
        );
        const nearest = new Vector3();
        const stray = fc
          .sample(fc.noBias(fc.nat(fullCorners.length - 1)), { seed: 4, numRuns: 20 })
          .map((at) => {
            const point = new Vector3(...fullCorners[at]);
            return Math.min(
              ...triangles.map((each) => each.closestPointToPoint(point, nearest).distanceTo(point)),
            );
          });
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

test('stairs rise toward −Z in equal steps, and a positive turn goes left', () => {
  expect([2.9, 2.3, 0.1, -2.9].map((z) => heightAt('stairs', 0, z))).toEqual(
    [-0.8, -0.6, 0, 1].map((y) => expect.closeTo(y)),
  );
  const turning = solid('a', 'stairs', [4, 2, 4], { turn: 90 });
  const topAt = (x: number, z: number) =>
    10 - raycastSolid(turning, { origin: [x, 10, z], direction: [0, -1, 0] })!.distance;
  expect([topAt(1, 1.9), topAt(-1.9, -1)]).toEqual([expect.closeTo(-0.8), expect.closeTo(1)]);
});

test('a room is hit on its inner faces from within, and never where two of its slabs meet', () => {
  const room = solid('a', 'room', [6, 3, 8]);
  const hit = (origin: Vec3, direction: Vec3) => raycastSolid(room, { origin, direction });
  expect(hit([0, 0, 0], [0, -1, 0])).toMatchObject({ face: 'floor', distance: 1.25 });
  expect(hit([0, 0, 0], [1, 0, 0])).toMatchObject({ face: 'inner-right', distance: 2.75 });
  expect(hit([2.9, 0, 0], [-1, 0, 0])).toMatchObject({ face: 'inner-left', distance: 5.65 });
  expect(hit([1.5, 0, 0], [1, -1, 0])?.distance).toBe(1.25);
  expect(hit([2.9, 0, 0], [0, -1, 0])).toBeUndefined();
});

test('solids share a shape just when one is a stretch of the other', () => {
  const shares = (kind: string, a: Vec3, b: Vec3, fields = {}) =>
    shapeKeyOf(solid('a', kind, a, fields)) === shapeKeyOf(solid('b', kind, b, fields));
  expect(shares('block', [1, 2, 3], [4, 5, 6])).toBe(true);
  expect(shares('block', [1, 2, 3], [1, 2, 4], { bevel: 0.1 })).toBe(false);
  expect(shares('stairs', [1, 2, 3], [4, 2.05, 6])).toBe(true);
  expect(shares('stairs', [1, 2, 3], [1, 2.2, 3])).toBe(false);
  expect(shares('pipe', [1, 2, 3], [1, 9, 3])).toBe(true);
  expect(shares('arch', [1, 2, 3], [1, 2, 9])).toBe(true);
  expect(shares('room', [1, 2, 3], [1, 2, 4])).toBe(false);
});
