import fc from 'fast-check';
import { Euler, Matrix3, Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { vectors } from '../residency/testing/worlds.ts';
import { basisFromRotation } from './rotation.ts';

test("angles compose as three.js's order YXZ", () => {
  fc.assert(
    fc.property(vectors(-720, 720), (rotation) => {
      const [x, y, z] = rotation.map((degrees) => (degrees * Math.PI) / 180);
      const oracle = new Matrix3().setFromMatrix4(
        new Matrix4().makeRotationFromEuler(new Euler(x, y, z, 'YXZ')),
      );
      expect(basisFromRotation(rotation).flat()).toEqual(
        oracle.elements.map((value) => expect.closeTo(value, 12)),
      );
    }),
    { seed: 1 },
  );
});

test('quarter turns are exact', () => {
  const quarter = fc.integer({ min: -9, max: 9 }).map((turns) => 90 * turns);
  fc.assert(
    fc.property(fc.tuple(quarter, quarter, quarter), (rotation) => {
      expect(basisFromRotation(rotation).flat().map(Math.abs).toSorted()).toEqual([
        0, 0, 0, 0, 0, 0, 1, 1, 1,
      ]);
    }),
    { seed: 1 },
  );
});
