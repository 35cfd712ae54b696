import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOfPoints, centredBounds, cornersOfBounds } from './bounds.ts';
import { hullOf } from './convex-hull.ts';
import { clipPolyhedron, polyhedronOf, volumeOf, type Polyhedron } from './convex.ts';
import { heightAbove, type Plane } from './plane.ts';
import { basisFromRotation, IDENTITY } from './rotation.ts';
import { add, AXES, dot, length, normalise, scale, ZERO, type Vec3 } from './vector.ts';

const RUNS = { seed: 4, numRuns: 150 };

const plane = (normal: Vec3, offset: number): Plane => ({
  normal: normalise(normal),
  offset: offset / length(normal),
});
const boxPlanes = (size: Vec3, basis = IDENTITY, centre = ZERO): Plane[] =>
  AXES.flatMap((axis) =>
    [-1, 1].map((sign) => {
      const normal = scale(basis[axis], sign);
      return { normal, offset: size[axis] / 2 + dot(normal, centre) };
    }),
  );
const triples = (part: fc.Arbitrary<number>): fc.Arbitrary<Vec3> => fc.tuple(part, part, part);
const whole = (most: number) => triples(fc.integer({ min: -most, max: most }));

function closed(planes: readonly Plane[]): Polyhedron {
  const polyhedron = polyhedronOf(planes);
  if (typeof polyhedron === 'string') throw new Error(polyhedron);
  const edges = polyhedron.faces.flatMap(({ corners }) =>
    corners.map((from, at) => [from, corners[(at + 1) % corners.length]]),
  );
  expect(edges.map(String).toSorted()).toEqual(edges.map((edge) => String(edge.toReversed())).toSorted());
  return polyhedron;
}

test('repeated, redundant and touching planes have no face', () => {
  const cube = boxPlanes([2, 2, 2]);
  const extra = [plane([1, 0, 0], 1), plane([0, 1, 0], 5), plane([1, 1, 0], 2), plane([1, 1, 1], 3)];
  const polyhedron = closed([...cube, ...extra]);
  expect(polyhedron.faces.map(({ side }) => cube.indexOf(side))).toEqual([0, 1, 2, 3, 4, 5]);
  expect(boundsOfPoints(polyhedron.corners)).toEqual(centredBounds([2, 2, 2]));
});

test('four planes meet in one corner of an octahedron', () => {
  const polyhedron = closed(cornersOfBounds(centredBounds([2, 2, 2])).map((normal) => plane(normal, 3)));
  expect(polyhedron.corners).toHaveLength(6);
  expect(volumeOf(polyhedron)).toBeCloseTo(36, 10);
});

test('says when planes enclose nothing, or no end', () => {
  const cube = boxPlanes([2, 2, 2]);
  expect(polyhedronOf([])).toBe('unbounded');
  expect(polyhedronOf(cube.slice(1))).toBe('unbounded');
  expect(polyhedronOf([...cube, plane([1, 0, 0], -1)])).toBe('empty');
  expect(polyhedronOf([...cube, plane([1, 1, 1], -3)])).toBe('empty');
  expect(polyhedronOf([...cube, plane([1, 1, 0], 0), plane([-1, -1, 0], 0)])).toBe('empty');
});

test('a turned sliver far from the origin, with nearly coplanar faces, keeps its volume', () =>
  fc.assert(
    fc.property(whole(180), whole(5000), fc.integer({ min: 9, max: 15 }), (turn, centre, digits) => {
      const size: Vec3 = [40, 0.002, 3];
      const planes = boxPlanes(size, basisFromRotation(turn), centre);
      const twins = boxPlanes(size, basisFromRotation(add(turn, [10 ** -digits, 0, 0])), centre);
      expect(volumeOf(closed([...planes, ...twins])) / 0.24).toBeCloseTo(1, 5);
    }),
    RUNS,
  ));

test('the two sides of a clip make up the whole', () =>
  fc.assert(
    fc.property(whole(2), fc.integer({ min: -7, max: 7 }), (normal, offset) => {
      fc.pre(length(normal) > 0);
      const box = closed(boxPlanes([2, 4, 2]));
      const halves = [1, -1].map((sign) => clipPolyhedron(box, plane(scale(normal, sign), offset * sign)));
      expect(halves.reduce((sum, half) => sum + (half ? volumeOf(half) : 0), 0)).toBeCloseTo(16, 10);
      expect(halves.includes(undefined)).toBe(halves.includes(box));
    }),
    RUNS,
  ));

test('a hull holds every point, and has no corner but them', () =>
  fc.assert(
    fc.property(fc.array(whole(3), { minLength: 4, maxLength: 30 }), (more) => {
      const points: Vec3[] = [ZERO, ...IDENTITY, ...more];
      const hull = hullOf(points)!;
      expect(hull.every((side) => points.every((point) => heightAbove(side, point) < 1e-9))).toBe(true);
      const { corners, faces } = closed(hull);
      expect(faces).toHaveLength(hull.length);
      const rounded = corners.map((corner) => String(corner.map((part) => Math.round(part * 1e8) / 1e8)));
      expect(points.map(String)).toEqual(expect.arrayContaining(rounded));
    }),
    RUNS,
  ));

test('points in one plane have no hull', () => {
  // prettier-ignore
  expect(hullOf([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, -1], [2, -1, 0]])).toBeUndefined();
});
