import { expect, test } from 'vitest';
import { GLOW_SHIFT, glowLookOf, glowsOf, MOST_GLOWS } from './glows.ts';

function drawnWith(strengths: number[]): number[] {
  const glows = glowsOf(
    strengths.map((emissive) => ({ id: `${emissive}`, color: '#ffffff', detail: true, emissive })),
  );
  expect(glows.length).toBeLessThanOrEqual(MOST_GLOWS);
  return strengths.map((emissive) => glows[glowLookOf(glows, emissive) >>> GLOW_SHIFT]);
}

test('fifteen strengths of glow are drawn exactly, and more to within a quarter', () => {
  const few = Array.from({ length: 16 }, (_, at) => (15 - at) / 4);
  expect(drawnWith(few)).toEqual(few);
  const many = Array.from({ length: 90 }, (_, at) => 1 + at / 10);
  drawnWith(many).forEach((glow, at) => expect(Math.abs(glow / many[at] - 1)).toBeLessThan(0.25));
});
