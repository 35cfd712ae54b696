import { expect, test } from 'vitest';
import { fieldOf } from '../terrain/field.ts';
import { TERRAIN_PRESETS } from '../terrain/presets.ts';
import { cosineAlongX, terrainOf } from '../terrain/testing/terrains.ts';
import { box, checksOf, reaches } from './testing/courses.ts';

const land = (side: number, ...bands: object[]) => ({ kind: 'terrain', size: [side, 0, side], bands });
const mesa = (rim: number) => ({ type: 'pad', z: -4, height: 3, width: 3, length: 3, rim });

test("a goal on a mesa is reached if its rim's steepest part can be walked", async () => {
  const course = (rim: number) =>
    ({ solids: [land(30, mesa(rim))], spawn: [0, 0, 9], goal: [0, 3, -4] }) as const;
  expect(await checksOf(course(6))).toEqual([]);
  expect(await checksOf(course(1))).toEqual(['unreachable-goal']);
  const pose = { position: [300, 20, -70], rotation: [0, 35, 0] } as const;
  expect([await reaches({ ...course(6), pose }), await reaches({ ...course(1), pose })]).toEqual([
    true,
    false,
  ]);
});

test('a solid on the ground blocks the way, and relief that is drawn only does not', async () => {
  const spikes = { ...cosineAlongX(5, 2), drawnOnly: true };
  expect(await reaches({ solids: [land(20, spikes)], goal: [7, 0, 0] })).toBe(true);
  expect(await reaches({ solids: [land(20), box([3, -1, -15], [4, 5, 15])], goal: [7, 0, 0] })).toBe(false);
});

test('a goal that a search cut short came right up to is unchecked, and not unreachable', async () => {
  // For all that the search knows, a bridge may lead to the tower from far away.
  const solids = [land(16_000), box([-1, -1, -5], [1, 9, -3])];
  expect(await checksOf({ solids, spawn: [0, 0, 4], goal: [0, 9, -4] })).toEqual(['unchecked-goal']);
  expect(await checksOf({ solids, spawn: [0, 0, 4], goal: [0, 50, 4] })).toEqual(['unreachable-goal']);
});

test.each([0.05, 0.5, 5])('a spawn %s m under the terrain starts on it, as in Play', async (depth) => {
  expect(await checksOf({ solids: [land(20)], spawn: [0, -depth, 0], goal: [5, 0, 0] })).toEqual([]);
});

test('a spawn on a floor under the terrain stays there, as in Play', async () => {
  const solids = [land(20), box([-3, -6, -3], [3, -5, 3])];
  expect(await reaches({ solids, spawn: [0, -5, 0], goal: [2, -5, 0] })).toBe(true);
  expect(await reaches({ solids, spawn: [0, -5, 0], goal: [2, 0, 0] })).toBe(false);
});

test.each(['unity', 'godot'])('on 16 km of hills, the search heads for the goal: %s', async (player) => {
  const { bands } = TERRAIN_PRESETS[0].fields;
  const ground = fieldOf(terrainOf(bands), 'ground');
  const on = (x: number, z: number) => [x, ground.height(x, z), z] as const;
  expect(
    await checksOf({ solids: [land(16_000, ...bands)], spawn: on(3, 4), goal: on(250, -90), player }),
  ).toEqual([]);
});
