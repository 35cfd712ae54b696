import { describe, expect, test } from 'vitest';
import { readLevel } from '../../shared/level/read.ts';
import type { SizedSolid } from '../../shared/solids/solid.ts';
import { solidContains } from '../../shared/solids/testing/contains.ts';
import { posesAlong } from './paths.ts';
import { generateScene, SCENE_NAMES } from './scenes.ts';

function solidsOf(text: string) {
  const result = readLevel(text);
  if (!result.ok) throw new Error(result.problem.cause);
  return result.document.solids() as SizedSolid[];
}

describe.each(SCENE_NAMES)('%s', (name) => {
  test.each([1, 7, 150, 1000])('is a valid level of exactly %i solids', (count) => {
    expect(solidsOf(generateScene(name, count).text)).toHaveLength(count);
  });

  test('is 90% blocks, 7% cylinders and 3% spheres', () => {
    const kinds = Object.groupBy(solidsOf(generateScene(name, 5000).text), ({ kind }) => kind);
    expect([kinds.block?.length, kinds.cylinder?.length, kinds.sphere?.length]).toEqual([4500, 350, 150]);
  });

  test('depends on its seed alone', () => {
    expect(generateScene(name, 500, 3).text).toBe(generateScene(name, 500, 3).text);
    expect(generateScene(name, 500, 3).text).not.toBe(generateScene(name, 500, 4).text);
  });

  test('has a street that runs over the ground and through no solid', () => {
    const { text, site } = generateScene(name, 3000);
    const solids = solidsOf(text);
    for (const { eye } of posesAlong('street', site, 12)) {
      expect(solids.some((solid) => solidContains(solid, eye))).toBe(false);
      expect(solids.some((solid) => solidContains(solid, [eye[0], -0.25, eye[2]]))).toBe(true);
    }
  });
});
