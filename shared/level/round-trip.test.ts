import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runNow } from '../work/steps.ts';
import { describeProblem, readLevel, readLevelSteps, type ReadResult } from './read.ts';
import { arbitraryDamagedText, arbitraryLevel, arbitraryMessyLevel } from './testing/arbitrary-level.ts';
import { documentOf } from './testing/level-text.ts';
import { writeLevel } from './write.ts';

const RUNS = { seed: 11, numRuns: 300 };
const sliceLength = fc.integer({ min: 1, max: 300 });
const outcomeOf = (result: ReadResult) =>
  result.ok ? writeLevel(result.document) : describeProblem(result.problem);

test('every value of a level survives reading, writing and reading again', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const written = writeLevel(documentOf(JSON.stringify(level)));
      const document = documentOf(written);
      const { format: _format, version: _version, solids, ...settings } = level;
      expect(writeLevel(document)).toBe(written);
      expect(document.size).toBe(solids.length);
      for (const [key, value] of Object.entries(settings)) {
        expect(JSON.stringify(Reflect.get(document.settings, key))).toBe(JSON.stringify(value));
      }
      solids.forEach((solid, slot) => {
        for (const [key, value] of Object.entries(solid)) {
          expect(JSON.stringify(document.at(slot)?.[key] ?? false)).toBe(JSON.stringify(value));
        }
      });
    }),
    RUNS,
  );
});

test('a messy file, in slices of any length, reads as the clean one does', () => {
  fc.assert(
    fc.property(arbitraryMessyLevel, sliceLength, ({ level, text }, length) => {
      expect(outcomeOf(runNow(readLevelSteps(text, length)))).toBe(
        writeLevel(documentOf(JSON.stringify(level))),
      );
    }),
    RUNS,
  );
});

test('a damaged file is read whole or refused with a line, and is never taken for JSON if it is not', () => {
  fc.assert(
    fc.property(arbitraryDamagedText, sliceLength, (text, length) => {
      const result = runNow(readLevelSteps(text, length));
      expect(outcomeOf(result)).toBe(outcomeOf(readLevel(text)));
      if (result.ok) {
        const { solids } = JSON.parse(text.replace(/^\uFEFF/, ''));
        expect(result.document.solids().map(({ id }) => id)).toEqual(
          solids.map(({ id }: { id: string }) => id),
        );
      } else {
        expect(result.problem.line).toBeGreaterThanOrEqual(1);
        expect(result.problem.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        expect(describeProblem(result.problem)).not.toMatch(/[\r\n]/);
      }
    }),
    { ...RUNS, numRuns: 1500 },
  );
});
