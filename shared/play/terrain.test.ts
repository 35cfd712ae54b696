import { expect, test } from 'vitest';
import { fieldOf } from '../terrain/field.ts';
import { TERRAIN_PRESETS } from '../terrain/presets.ts';
import { cosineAlongX, terrainOf, terrainRecord } from '../terrain/testing/terrains.ts';
import { box, hold, play, walk } from './testing/walks.ts';

test('the player walks over the ground field of a moved and turned terrain, not over what is drawn only', async () => {
  const bands = [cosineAlongX(1, 20), { ...cosineAlongX(0.5, 3), drawnOnly: true }];
  const session = await play(
    'unity',
    [terrainRecord(bands, { position: [0, 5, 0], rotation: [0, 90, 0] })],
    [0, 6, 0],
  );
  const steps = hold(session, 30 / session.player.metrics.speed);
  expect(steps.at(-1)![2]).toBeLessThan(-25);
  // A flat foot on a slope of 0.31 stands on its uphill edge.
  const worst = Math.max(...steps.map(([, y, z]) => Math.abs(y - 5 - Math.cos((Math.PI * z) / 10))));
  expect(worst).toBeLessThan(0.02 + (0.32 * session.player.metrics.width) / 2 + 0.01);
});

test("a pad's steep rim stops the player", async () => {
  const cliff = { type: 'pad', z: -20, height: 6, width: 40, length: 20, rim: 1 };
  const [, y, z] = walk(await play('unity', [terrainRecord([cliff])]), 20);
  expect(y).toBeLessThan(0.5);
  expect(z).toBeCloseTo(-8.8, 0);
});

test.each(TERRAIN_PRESETS.slice(0, 2))(
  'a spawn under $title comes up, and the player never falls through',
  async ({ fields }) => {
    const ground = fieldOf(terrainOf(fields.bands), 'ground');
    const session = await play('unity', [fields], [40, ground.height(40, 0) - 3, 0]);
    expect(session.player.isFlying).toBe(false);
    for (const [x, y, z] of hold(session, 2, { run: true }))
      expect(y).toBeGreaterThan(ground.height(x, z) - 0.03);
  },
);

test('a spawn on a floor under the terrain stays there', async () => {
  const session = await play('unity', [terrainRecord([]), box([0, -10.5, 0], [9, 1, 9])], [0, -10, 0]);
  expect(session.player.feet[1]).toBeCloseTo(-10, 1);
});
