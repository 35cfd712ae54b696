import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAngle, parseLength } from './typed-number.ts';

// prettier-ignore
test.each([
  ['1,5', 1.5], [' 2 ', 2], ['150cm', 1.5], ['3/2', 1.5], ['35 CM', 0.35], ['.5', 0.5], ['−2', -2], ['0,125', 0.125],
  ['1e3mm', 1], ['1/2 km', 500], ['10ft', 3.048], ['1.500', 1.5],
])('the length "%s" is %d m', (text, value) => {
  expect(parseLength(text)).toEqual({ ok: true, value });
});

// prettier-ignore
test.each([
  ['', 'Type a number'], ['1,500', '1500 or 1.500'], ['1.000,5', 'not a number'], ['1 2', 'not a number'],
  ['1 1/2', 'not a number'], ['0x10', 'not a number'], ['Infinity', 'not a number'], ['3/0', 'zero'],
  ['1e999', 'too large'], ['2 yd', 'Unknown unit "yd"'], ['90°', 'Unknown unit'], ['1'.repeat(99), 'too long'],
])('the length "%s" is refused', (text, reason) => {
  expect(parseLength(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});

test('angles have units of their own', () => {
  expect(['22,5°', '360/16', '22.5 deg'].map(parseAngle)).toEqual(Array(3).fill({ ok: true, value: 22.5 }));
  expect(parseAngle('1rad')).toEqual({ ok: true, value: expect.closeTo(57.29578) });
  expect(parseAngle('2cm').ok).toBe(false);
});

test('a number that the editor shows reads back as itself', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), (millionths) => {
      expect(parseLength(String(millionths / 1e6))).toEqual({ ok: true, value: millionths / 1e6 });
    }),
    { seed: 3 },
  );
});
