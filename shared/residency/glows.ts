import type { Material } from '../level/materials.ts';

/** The top bits of a look are a place in its world's list of glows. */
export const GLOW_SHIFT = 28;
export const MOST_GLOWS = 2 ** (32 - GLOW_SHIFT);
export const GLOW_MASK = -1 << GLOW_SHIFT;

/** The strengths that materials glow with, rising from none. Of too many, the most alike are joined. */
export function glowsOf(materials: readonly Material[]): number[] {
  const glows = [...new Set([0, ...materials.map(({ emissive }) => emissive)])].toSorted((a, b) => a - b);
  let kept = glows;
  for (let ratio = 1.05; kept.length > MOST_GLOWS; ratio *= ratio) {
    kept = [0];
    for (const glow of glows) if (glow > kept.at(-1)! * ratio) kept.push(glow);
  }
  return kept;
}

export const glowLookOf = (glows: readonly number[], emissive: number): number =>
  glows.findLastIndex((glow) => glow <= emissive) << GLOW_SHIFT;
