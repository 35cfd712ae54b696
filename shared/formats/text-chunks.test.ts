import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runNow } from '../work/steps.ts';
import { TextChunks } from './text-chunks.ts';

const textOf = (chunks: TextChunks) => new TextDecoder().decode(runNow(chunks.toBytes()));

test('any number and any text read back exactly', () => {
  const decimal = fc.tuple(fc.integer(), fc.nat(11)).map(([digits, places]) => digits / 10 ** places);
  const number = fc.oneof(decimal, fc.maxSafeInteger(), fc.double({ noNaN: true, noDefaultInfinity: true }));
  fc.assert(
    fc.property(fc.array(fc.oneof(number, fc.string({ unit: 'grapheme' }), fc.string())), (values) => {
      const list = new TextChunks();
      for (const value of values) {
        list.nextItem();
        if (typeof value === 'number') list.number(value);
        else list.write(JSON.stringify(value));
      }
      const text = textOf(new TextChunks().write('[').append(list).write(']'));
      expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(values)));
    }),
    { seed: 5, numRuns: 500 },
  );
});
