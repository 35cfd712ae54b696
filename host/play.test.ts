import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { distance } from '../shared/math/vector.ts';
import { startAtSpawn } from '../shared/play/start.ts';
import { hold, playIn, STILL, walk } from '../shared/play/testing/walks.ts';
import { pick } from '../shared/residency/pick.ts';
import { blocks } from '../shared/solids/solid.ts';
import { loadLevel } from './cli/load-level.ts';
import { packageFolder } from './cli/package-folder.ts';

test('the courtyard can be walked from its spawn to its goal', async () => {
  const session = await playIn(await loadLevel(join(packageFolder, 'levels', 'courtyard.level.json')));
  for (const [metres, yaw] of [
    [11.75, 0],
    [6.75, 90],
    [5, 0],
  ])
    walk(session, metres, { yaw });
  expect(session.events.map(({ kind }) => kind)).toEqual(['goal']);
  expect(session.player.feet[1]).toBeCloseTo(1, 2);
});

const corpus = process.env.FORMWORK_CORPUS;

test.runIf(corpus)(
  'the player stands on the floor in each map of FORMWORK_CORPUS that has a start',
  { timeout: 120_000 },
  async () => {
    let started = 0;
    for (const name of readdirSync(join(corpus!, 'maps'))) {
      const document = await loadLevel(join(corpus!, 'maps', name));
      const start = startAtSpawn(document);
      if (!start) continue;
      started++;
      const session = await playIn(document);
      const [x, y, z] = hold(session, 3, STILL).at(-1)!;
      // Some starts hang in the air. The body is wider than a ray, so it may stop above what the ray meets.
      const under = pick(session.index.world, { origin: [x, y + 0.1, z], direction: [0, -1, 0] }, blocks);
      expect.soft(under?.distance, name).toBeLessThan(0.1 + session.player.metrics.step);
      expect
        .soft([session.player.isGrounded, session.events.some(({ kind }) => kind === 'fall')], name)
        .toEqual([true, false]);
      expect.soft(distance([x, Math.max(y, start.feet[1]), z], start.feet), name).toBeLessThan(0.5);
    }
    expect(started).toBeGreaterThan(0);
  },
);
