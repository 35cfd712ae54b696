import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from './heap.ts';

test('a heap gives back its least item after any run of pushes and pops', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.integer({ min: 0, max: 30 })), { size: 'large' }), (steps) => {
      const heap = new Heap<number>((a, b) => a - b);
      const held: number[] = [];
      for (const step of [...steps, ...steps.map(() => null)]) {
        if (step === null) {
          expect(heap.pop()).toBe(held.sort((a, b) => a - b).shift());
        } else {
          heap.push(step);
          held.push(step);
        }
      }
    }),
    { seed: 3, numRuns: 30 },
  );
});
