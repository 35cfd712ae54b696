import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyEquation } from './plane-equation.ts';

const divisorOf = (a: number, b: number): number => (b === 0 ? Math.abs(a) : divisorOf(b, a % b));
const part = fc.oneof(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -1024, max: 1024 }));

test('a whole normal comes back in its least terms, however it was scaled', () => {
  fc.assert(
    fc.property(part, part, part, part, fc.double({ min: 0.001, max: 50, noNaN: true }), (x, y, z, d, by) => {
      const divisor = [x, y, z].reduce(divisorOf);
      fc.pre(divisor > 0);
      const [a, b, c, offset] = tidyEquation([x * by, y * by, z * by, d * by]);
      expect([a, b, c]).toEqual([x, y, z].map((each) => each / divisor + 0));
      expect(offset).toBeCloseTo(d / divisor, 7);
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test.each([
  [1, Math.SQRT2, 0],
  [1025, 1, 0],
  [1, 1 / 32, 1 / 33],
])('the normal %d, %d, %d has no small whole form, and becomes a unit vector', (x, y, z) => {
  const length = Math.hypot(x, y, z);
  expect(tidyEquation([x, y, z, 1])).toEqual([x, y, z, 1].map((each) => expect.closeTo(each / length, 10)));
});
