import fc from 'fast-check';
import { expect, test } from 'vitest';
import { travelToTouch } from './convex-gap.ts';
import { polyhedronOf } from './convex.ts';
import type { Plane } from './plane.ts';
import { basisFromRotation, rotate } from './rotation.ts';
import { dot, normalise, type Vec3 } from './vector.ts';

const triples = (min: number, max: number) => {
  const whole = fc.noBias(fc.integer({ min, max }));
  return fc.tuple(whole, whole, whole);
};
const BOX: Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** Turned boxes with some corners cut off, anywhere in a few metres around `at`. */
const bodies = (at: number) =>
  fc
    .tuple(triples(-2, 2), fc.oneof(triples(0, 0), triples(-180, 180)), fc.array(triples(-3, 3)))
    .map(([[x, y, z], rotation, cuts]) =>
      [...BOX, ...cuts.filter((cut) => cut.some(Boolean))].map((local): Plane => {
        const normal = rotate(basisFromRotation(rotation), normalise(local));
        return { normal, offset: 1.3 + dot(normal, [x + at, y, z - at]) };
      }),
    );

const overlapAfter = (moving: Plane[], still: Plane[], fall: number) =>
  polyhedronOf([
    ...still,
    ...moving.map(({ normal, offset }) => ({ normal, offset: offset - normal[1] * fall })),
  ]) !== 'empty';

test.each([0, 5000])('bodies %i m out overlap just after the travel and not before, or never', (at) => {
  fc.assert(
    fc.property(bodies(at), bodies(at), (moving, still) => {
      const fall = travelToTouch(moving, still, -1);
      const tried = fall === Infinity ? [-4, -3, -2, -1, 0, 1, 2, 3, 4] : [fall - 1e-5];
      expect(tried.filter((each) => overlapAfter(moving, still, each))).toEqual([]);
      if (fall < Infinity) expect(overlapAfter(moving, still, fall + 1e-4)).toBe(true);
    }),
    { seed: 3, numRuns: 200 },
  );
});
