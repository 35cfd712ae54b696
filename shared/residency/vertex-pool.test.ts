import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VERTEX_WORDS } from '../geometry/vertex.ts';
import { ROW_WORDS } from './texel-table.ts';
import { VertexPool } from './vertex-pool.ts';

test('runs never overlap, a mirror fed only the changes stays true, and an emptied pool starts again at 0', () => {
  const step = fc.record({
    vertices: fc.integer({ min: 1, max: 9000 }),
    removes: fc.option(fc.nat(), { freq: 2 }),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const pool = new VertexPool();
      const runs: { first: number; words: Uint32Array }[] = [];
      let mirrored: Uint32Array | undefined;
      let mirror = new Uint32Array(0);
      const remove = (at: number) =>
        runs.splice(at, 1).forEach(({ first, words }) => pool.remove(first, words.length));
      steps.forEach(({ vertices, removes }, serial) => {
        if (removes !== null && runs.length > 0) remove(removes % runs.length);
        const words = new Uint32Array(vertices * VERTEX_WORDS).fill(serial + 1);
        runs.push({ first: pool.add(words), words });
        if (mirrored !== pool.table.words) mirror = (mirrored = pool.table.words).slice();
        pool.table.takeChanges((start, length) => {
          expect((start % ROW_WORDS) + length).toBeLessThanOrEqual(ROW_WORDS);
          mirror.set(pool.table.words.subarray(start, start + length), start);
        });
      });
      for (const { first, words } of runs) {
        expect(words.every((word, at) => mirror[first * VERTEX_WORDS + at] === word)).toBe(true);
      }
      while (runs.length > 0) remove(runs.length >> 1);
      expect(pool.add(new Uint32Array(100_000 * VERTEX_WORDS))).toBe(0);
    }),
    { seed: 7, numRuns: 40 },
  );
});
