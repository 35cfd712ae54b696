import { expect, test } from 'vitest';
import { block, start } from './testing/hands.ts';
import { documentOf, levelText } from '../../shared/level/testing/level-text.ts';
import { landingOffset } from './landing.ts';

const WALL = block('wall', [0, 5, 0], [10, 10, 1]);
const STEP = block('step', [0, 0.1, 2], [10, 0.2, 3]);

test.each([
  ['the ground', [WALL], 0.5, 2],
  ['a floor off the grid', [WALL, STEP], 0.5, 2.2],
  ['nothing, when it is clear of the floor', [WALL, STEP], 6, 6],
])('a post that lands on a wall stands on %s', async (_, solids, aimedAt, centre) => {
  await start(solids);
  const post = documentOf(levelText(JSON.stringify(block('post', [0, 0, 0], [1, 4, 1]))));
  const ray = { origin: [0, aimedAt, 20], direction: [0, 0, -1] } as const;
  expect(landingOffset({ settings: post.settings, records: post.solids() }, ray)).toEqual([0, centre, 1]);
});
