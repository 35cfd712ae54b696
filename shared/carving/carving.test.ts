import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOpenEdgesOf } from '../geometry/measure.ts';
import { poseInto, poseOutOf } from '../level/pose.ts';
import { centredBounds, cornersOfBounds } from '../math/bounds.ts';
import { heightAbove } from '../math/plane.ts';
import { meetTriangle, pointAlong } from '../math/ray.ts';
import { basisFromRotation, unrotate } from '../math/rotation.ts';
import { add, AXES, cross, distance, dot, length, normalise, scale, subtract, ZERO } from '../math/vector.ts';
import type { Vec3 } from '../math/vector.ts';
import { rotations, solid, vectors } from '../residency/testing/worlds.ts';
import { raycastSolid } from '../solids/analytic.ts';
import { ANALYTIC_KINDS, parametricKindOf } from '../solids/kinds.ts';
import type { Form, PlaneEquation, SizedSolid } from '../solids/solid.ts';
import { solidContains } from '../solids/testing/contains.ts';
import { hasVolume, wouldCut } from './boundary.ts';
import { piecesOf } from './pieces-of.ts';
import { surfaceOf } from './surface-of.ts';
import { cut, piecesVolume, surfaceVolume, trianglesOf, wallWithDoor } from './testing/forms.ts';

const areaOf = (form: Form) =>
  trianglesOf(surfaceOf(form)).reduce(
    (sum, { corners: [a, b, c] }) => sum + length(cross(subtract(b, a), subtract(c, a))) / 2,
    0,
  );

test('a flush door leaves 2.5 m³, closed, with no skin, in three pieces', () => {
  const wall = wallWithDoor();
  const surface = surfaceOf(wall);
  expect(surfaceVolume(wall)).toBeCloseTo(2.5, 12);
  expect(areaOf(wall)).toBeCloseTo(2 * 10 + 18 * 0.25, 12);
  expect(countOpenEdgesOf(surface)).toBe(0);
  expect(surface.triangleFaces).toHaveLength(28);
  expect(surface.faces.map(({ name }) => name).slice(7)).toEqual(['door/left', 'door/right', 'door/top']);
  expect(piecesOf(wall)).toHaveLength(3);
  expect(piecesOf(wall)).toBe(piecesOf(wall));
});

test('a ray goes through the hole, and names the reveal that it meets', () => {
  const wall = wallWithDoor();
  expect(raycastSolid(wall, { origin: [0, 1, 5], direction: [0, 0, -1] })).toBeUndefined();
  expect(raycastSolid(wall, { origin: [0, 2.5, 5], direction: [0, 0, -1] })?.face).toBe('back');
  const reveal = raycastSolid(wall, { origin: [0, 1, 0], direction: [1, 0, 0] })!;
  expect([reveal.face, reveal.distance, reveal.normal[0]]).toEqual(['door/right', 0.5, -1]);
});

test('a clip has a face of its own, and a clip or cut that leaves nothing leaves no triangle', () => {
  const cube = (fields: object) => solid('a', 'block', [2, 2, 2], fields);
  const halved = cube({ clips: [[1, 1, 0, 0]] });
  expect(surfaceVolume(halved)).toBeCloseTo(4, 12);
  expect(raycastSolid(halved, { origin: [5, 0, 0], direction: [-1, 0, 0] })?.face).toBe('clip-1');
  const halves = [-0.5, 0.5].map((x) => cut([x, 0, 0], [1, 2, 2]));
  for (const gone of [cube({ clips: [[1, 0, 0, -1]] }), cube({ cuts: halves })]) {
    expect([surfaceOf(gone).indices.length, piecesOf(gone).length, hasVolume(gone)]).toEqual([0, 0, false]);
  }
  expect(hasVolume(halved)).toBe(true);
});

test('a cut must overlap to count, not touch or lie in a hole', () => {
  const wall = wallWithDoor();
  expect(wouldCut(wall, cut([1, 0, 0.625], [1, 1, 1]))).toBe(false);
  expect(wouldCut(wall, cut([0, -0.5, 0], [1, 2, 3]))).toBe(false);
  expect(wouldCut(wall, cut([1, 0, 0], [0.1, 0.1, 0.1]))).toBe(true);
  expect(wouldCut(wall, cut(ZERO, [9, 9, 9]))).toBe(true);
});

test('lines are drawn on creases only, and a round hole is shaded round', () => {
  const bore = cut([1.25, 0.5, 0], [1, 1, 1], { id: 'bore', kind: 'cylinder', rotation: [90, 0, 0] });
  const doors = [-1, 0].map((x) => cut([x, -0.5, 0], [1, 2, 0.25]));
  const surface = surfaceOf(wallWithDoor({ cuts: [...doors, bore] }));
  let drawn = 0;
  for (const { face, vertices, corners, normals } of trianglesOf(surface)) {
    vertices.forEach((from, at) => {
      const to = vertices[(at + 1) % 3];
      const isZero = (vertex: number, line: number) => surface.edges![4 * vertex + line] === 0;
      if ([0, 1, 2, 3].some((line) => isZero(from, line) && isZero(to, line))) {
        drawn += distance(corners[at], corners[(at + 1) % 3]);
      }
      const inward = normalise([1.25 - corners[at][0], 0.5 - corners[at][1], 0]);
      if (face === 'bore/side') expect(dot(normals[at], inward)).toBeCloseTo(1, 6);
    });
  }
  // Each crease is drawn from both of its faces: two outlines of 18 m, two rims, and eight corners.
  expect(drawn / 2).toBeCloseTo(2 * 18 + 2 * 32 * Math.sin(Math.PI / 32) + 8 * 0.25, 4);
});

/** By the definition, with none of the code under test. */
function holds(form: Form, point: Vec3): boolean {
  const local = unrotate(basisFromRotation(form.rotation), subtract(point, form.position));
  return (
    parametricKindOf(form)
      .pieces(form as SizedSolid)
      .some((piece) => piece.every((plane) => heightAbove(plane, local) <= 0)) &&
    (form.clips ?? []).every(([x, y, z, d]) => dot([x, y, z], local) <= d) &&
    !form.cuts?.some((each) => holds(each, local))
  );
}

const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const triples = (part: fc.Arbitrary<number>): fc.Arbitrary<Vec3> => fc.tuple(part, part, part);

test('flush boxes in tenths of a metre, cut into a turned solid, leave the volume and area of their cells', () => {
  const boxes = fc.array(fc.tuple(triples(whole(-1, 3)), triples(whole(1, 4))), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(boxes, rotations, vectors(-900, 900), (cells, rotation, position) => {
      const cuts = cells.map(([corner, size]) => {
        const local = cut(scale(add(add(corner, scale(size, 0.5)), [-2, -2, -2]), 0.1), scale(size, 0.1));
        // As an edit makes it: by way of the world, and rounded.
        return { ...local, ...poseInto({ position, rotation }, poseOutOf({ position, rotation }, local)) };
      });
      const form = solid('a', 'block', [0.4, 0.4, 0.4], { cuts });
      const isFull = (cell: Vec3) =>
        cell.every((at) => at >= 0 && at < 4) &&
        !cells.some(([corner, size]) =>
          AXES.every((a) => cell[a] >= corner[a] && cell[a] < corner[a] + size[a]),
        );
      const full = Array.from({ length: 64 }, (_, at): Vec3 => [at & 3, (at >> 2) & 3, at >> 4]).filter(
        isFull,
      );
      const bare = full.flatMap((cell) =>
        basisFromRotation(ZERO).flatMap((step) =>
          [add(cell, step), subtract(cell, step)].filter((c) => !isFull(c)),
        ),
      );
      expect(countOpenEdgesOf(surfaceOf(form))).toBe(0);
      expect(surfaceVolume(form)).toBeCloseTo(full.length / 1000, 5);
      expect(piecesVolume(form)).toBeCloseTo(full.length / 1000, 5);
      expect(areaOf(form)).toBeCloseTo(bare.length / 100, 4);
    }),
    { seed: 11, numRuns: 60 },
  );
});

const CLOSED_KINDS = ANALYTIC_KINDS.filter(({ sheet }) => !sheet).map(({ id }) => id);
const onGrid = (min: number, max: number) => triples(whole(min, max).map((steps) => steps / 2));
const clips = fc.array(
  fc.tuple(triples(whole(-2, 2)), whole(0, 3)).map(([n, d]): PlaneEquation => [n[0], n[1], n[2] || 1, d / 2]),
  { maxLength: 1 },
);

const forms = (depth: number): fc.Arbitrary<Form> =>
  fc
    .record({
      kind: fc.noBias(fc.constantFrom(...CLOSED_KINDS)),
      position: fc.oneof(onGrid(-2, 2), vectors(-1, 1)),
      size: fc.oneof(onGrid(2, 6), vectors(0.5, 3)),
      rotation: fc.oneof(rotations, triples(whole(0, 7).map((eighths) => 45 * eighths))),
      sides: fc.constantFrom(3, 8, 12),
      clips,
      cuts:
        depth > 0 ? fc.array(forms(depth - 1), { minLength: depth - 1, maxLength: depth }) : fc.constant([]),
    })
    .map(({ position, size, ...fields }) => {
      const form = cut(position, size, fields);
      const planes = cornersOfBounds(centredBounds(size)).map((normal) => [...normal, 1]);
      return form.kind === 'brush' ? { ...form, size: undefined, planes } : form;
    });

test('any kind with any cuts is closed, and its triangles, pieces and rays agree with the definition', () =>
  fc.assert(
    fc.property(forms(2), fc.array(vectors(-1, 1), { minLength: 6, maxLength: 6 }), (any, targets) => {
      const form = { ...any, position: ZERO, rotation: ZERO } as SizedSolid;
      const surface = surfaceOf(form);
      const triangles = trianglesOf(surface);
      expect(countOpenEdgesOf(surface)).toBe(0);
      expect(surfaceVolume(form, surface)).toBeCloseTo(piecesVolume(form), 4);
      for (const {
        corners: [a, b, c],
        normals,
      } of triangles) {
        const facing = cross(subtract(b, a), subtract(c, a));
        expect(dot(facing, normals.reduce(add))).toBeGreaterThan(-1e-6);
      }
      targets.forEach((near, at) => {
        const target = add(near, [1.7e-4, 3.1e-4, 4.3e-4]);
        const origin = scale(normalise([Math.sin(at + 1), Math.cos(3 * at + 1), Math.sin(7 * at + 2)]), 9);
        const ray = { origin, direction: normalise(subtract(target, origin)) };
        const met = Math.min(...triangles.map(({ corners: [a, b, c] }) => meetTriangle(ray, a, b, c)));
        expect(raycastSolid(form, ray)?.distance ?? Infinity).toBeCloseTo(met, 3);
        if (met < Infinity) expect(holds(form, pointAlong(ray, met - 1e-3))).toBe(false);
        expect(solidContains(form, target)).toBe(holds(form, target));
      });
    }),
    { seed: 12, numRuns: 40, endOnFailure: true },
  ));

test('cuts that miss being flush by about the tolerances still leave it closed, with its volume', () => {
  const hairs = triples(fc.tuple(whole(-9, 9), whole(3, 9)).map(([digit, places]) => digit * 10 ** -places));
  const cuts = fc.array(
    fc.record({
      kind: fc.constantFrom('block', 'cylinder', 'cone'),
      position: onGrid(-1, 1),
      by: hairs,
      turn: hairs,
    }),
    { minLength: 2, maxLength: 3 },
  );
  fc.assert(
    fc.property(cuts, (list) => {
      const [exact, nearly] = [0, 1].map((share) =>
        solid('a', 'block', [2, 1, 2], {
          cuts: list.map(({ kind, position, by, turn }) =>
            cut(add(position, scale(by, share / 1000)), [1, 1, 1], {
              kind,
              sides: 8,
              rotation: scale(turn, share),
            }),
          ),
        }),
      );
      const surface = surfaceOf(nearly);
      expect(countOpenEdgesOf(surface)).toBe(0);
      expect(surfaceVolume(nearly, surface)).toBeCloseTo(piecesVolume(exact), 2);
      expect(surfaceVolume(nearly, surface)).toBeCloseTo(piecesVolume(nearly), 3);
    }),
    { seed: 13, numRuns: 41, endOnFailure: true },
  );
});
