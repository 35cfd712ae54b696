import { expect, test } from 'vitest';
import { readLevel } from '../../shared/level/read.ts';
import { documentOf } from '../../shared/level/testing/level-text.ts';
import { withEachOddity } from './damage.ts';
import { Dice } from './dice.ts';
import { READERS } from './readers.ts';
import { someLevel } from './specimens.ts';

const CASES = 100;
const SEEDS = Array.from({ length: CASES }, (_, seed) => seed);

test('the levels that are damaged start out sound', () => {
  for (const seed of SEEDS) expect(documentOf(JSON.stringify(someLevel(new Dice(seed)))).size).not.toBe(0);
});

test('no value of the wrong sort, under any key, makes the level reader throw', () => {
  const tried = new Set<string>();
  for (const seed of SEEDS) {
    for (const text of withEachOddity(someLevel(new Dice(seed)), tried))
      expect(() => readLevel(text), text).not.toThrow();
  }
  expect(tried.size).toBeGreaterThan(100);
});

test.each(Object.entries(READERS))('the %s reader gives a result or a named problem', async (_, reader) => {
  let accepted = 0;
  for (const seed of SEEDS) {
    const input = await reader.inputOf(new Dice(seed));
    const isAccepted = await reader.tryOn(input).catch((cause: unknown) => {
      throw new Error(`Seed ${seed}: ${input}`, { cause });
    });
    if (isAccepted) accepted++;
  }
  expect(Math.min(accepted, CASES - accepted)).toBeGreaterThan(CASES / 20);
});
