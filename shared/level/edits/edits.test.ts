import fc from 'fast-check';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { basisFromRotation, IDENTITY, rotate } from '../../math/rotation.ts';
import { add, AXES, multiply, scale, type Vec3 } from '../../math/vector.ts';
import type { Solid } from '../../solids/solid.ts';
import { LevelDocument } from '../document.ts';
import { newSolid } from '../new-solid.ts';
import { Transaction, type Edit } from '../transaction.ts';
import { EditRefused } from './limits.ts';
import { moveSolids } from './move.ts';
import { placeSolid } from './place.ts';
import { middleOf, normalOf, pushSides } from './resize.ts';
import { turnSolids } from './turn.ts';

const triple = (part: fc.Arbitrary<number>) => fc.tuple(part, part, part);
const tenths = (min: number, max: number) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const angle = fc.oneof(fc.constantFrom(0, 90, 180, -90), tenths(-720, 720));
const anySolid = fc
  .record({ position: triple(tenths(-50, 50)), rotation: triple(angle), size: triple(tenths(1, 9)) })
  .map((fields) => newSolid('block', { id: 'a', ...fields }));
const near = (vector: readonly number[]) => vector.map((value) => expect.closeTo(value, 4));

function after(solid: Solid, edit: Edit): Solid {
  const document = new LevelDocument();
  document.load(solid);
  new Transaction(document).update(edit);
  return document.get(solid.id)!;
}

function orientationOf({ rotation: [x, y, z] }: Solid) {
  return new Quaternion().setFromEuler(
    new Euler(MathUtils.degToRad(x), MathUtils.degToRad(y), MathUtils.degToRad(z), 'YXZ'),
  );
}

test('a move is tidy, and keeps every digit on the axes that it leaves alone', () => {
  const solid = newSolid('block', { id: 'a', position: [0.1, Math.PI, 0.5], size: [1, 1, 1] });
  expect(after(solid, (draft) => moveSolids(draft, [solid], [0.2, 0, -0.5])).position).toEqual([
    0.3,
    Math.PI,
    0,
  ]);
});

test('a turn agrees with the quaternions of three.js', () => {
  fc.assert(
    fc.property(
      anySolid,
      triple(tenths(-9, 9)),
      fc.constantFrom(...AXES),
      angle,
      (solid, pivot, axis, degrees) => {
        const turned = after(solid, (draft) => turnSolids(draft, [solid], { pivot, axis, degrees }));
        const turn = new Quaternion().setFromAxisAngle(
          new Vector3(...IDENTITY[axis]),
          MathUtils.degToRad(degrees),
        );
        const centre = new Vector3(...pivot);
        expect(turned.position).toEqual(
          near(new Vector3(...solid.position).sub(centre).applyQuaternion(turn).add(centre).toArray()),
        );
        expect(orientationOf(turned).angleTo(turn.multiply(orientationOf(solid)))).toBeLessThan(1e-6);
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});

test('a pushed side moves by the distance and its opposite stays, wherever the origin is in the box', () => {
  const sign = fc.constantFrom<1 | -1>(1, -1);
  fc.assert(
    fc.property(
      anySolid,
      triple(tenths(-1, 1)),
      fc.constantFrom(...AXES),
      sign,
      tenths(-0.9, 9),
      (solid, offCentre, axis, way, distance) => {
        const sideOf = (record: Solid, facing: number) => {
          const basis = basisFromRotation(record.rotation);
          const centre = add(record.position, rotate(basis, multiply(offCentre, record.size!)));
          return {
            solid: record,
            box: { centre, basis, halfSize: scale(record.size!, 0.5) },
            axis,
            sign: facing as 1 | -1,
          };
        };
        const side = sideOf(solid, way);
        const pushed = after(solid, (draft) => pushSides(draft, [side], distance));
        expect(middleOf(sideOf(pushed, way))).toEqual(
          near(add(middleOf(side), scale(normalOf(side), distance))),
        );
        expect(middleOf(sideOf(pushed, -way))).toEqual(near(middleOf(sideOf(solid, -way))));
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

test.each<[Vec3, Vec3]>([
  [
    [0, 0, 0],
    [1, 0, 1],
  ],
  [
    [0, 0, 0],
    [1, 1, 6e5],
  ],
  [
    [0, -2e6, 0],
    [1, 1, 1],
  ],
  [
    [NaN, 0, 0],
    [1, 1, 1],
  ],
])('a block at %j with the half size %j is refused', (centre, halfSize) => {
  const document = new LevelDocument();
  const edit: Edit = (draft) => placeSolid(draft, 'block', 'grey', { centre, basis: IDENTITY, halfSize });
  expect(() => new Transaction(document).update(edit)).toThrow(EditRefused);
  expect(document.size).toBe(0);
});
