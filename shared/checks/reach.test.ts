import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crouchHeightOf, PLAYERS } from '../level/players.ts';
import type { Vec3 } from '../math/vector.ts';
import { box, checksOf, doorway, FLOOR, reaches, wall, type Course } from './testing/courses.ts';

const TURNED = { position: [3.217, 0.43, -7.61], rotation: [0, 31, 0] } as const;
const NEAR_HALF = box([-3, -1, 0], [3, 0, 6]);

describe.each(Object.entries(PLAYERS))('%s', (_, player) => {
  const { width, step, slope, speed, jump, gravity } = player;
  const grounded = { ...player, jump: 0 };
  const apex = jump ** 2 / (2 * gravity);
  const carry = (up: number): number => (speed * (jump + Math.sqrt(jump ** 2 - 2 * gravity * up))) / gravity;

  /** Passable at the first figure and not at the second, both on the grid and off it. */
  async function expectLimit(
    within: number,
    beyond: number,
    courseOf: (figure: number) => Course,
  ): Promise<void> {
    const found = [];
    for (const pose of [undefined, TURNED])
      for (const figure of [within, beyond]) found.push(await reaches({ player, pose, ...courseOf(figure) }));
    expect(found).toEqual([true, false, true, false]);
  }

  const ledge = (height: number, gap = 0): Course => ({
    solids: [NEAR_HALF, box([-3, height - 1, -6 - gap], [3, height, -gap])],
    goal: [0, height, -4 - gap],
  });
  const climb = (kind: string, length: number, fields = {}): Course => ({
    solids: [
      NEAR_HALF,
      box([-1, 0, -length], [1, 4, 0], { kind, ...fields }),
      box([-3, 0, -length - 4], [3, 4, -length]),
    ],
    goal: [0, 4, -length - 2],
  });
  const runAt = (degrees: number): number => 4 / Math.tan((degrees * Math.PI) / 180);

  test.each([0.02, 0.25, 5])('a door in a wall %f m thick', (thickness) =>
    expectLimit(width + 0.01, width - 0.01, (figure) => ({
      solids: [FLOOR, doorway(figure, 2.5, thickness)],
    })),
  );

  test('a crawlway', () =>
    expectLimit(crouchHeightOf(player) + 0.01, crouchHeightOf(player) - 0.01, (figure) => ({
      solids: [FLOOR, doorway(2, figure)],
    })));

  test('a step', () =>
    expectLimit(step - 0.01, step + 0.01, (figure) => ({ ...ledge(figure), player: grounded })));

  test('a slope', () =>
    expectLimit(slope - 0.5, slope + 0.5, (figure) => ({
      ...climb('ramp', runAt(figure)),
      player: grounded,
    })));

  test('a slope too steep is not jumped up', async () =>
    expect(await reaches({ ...climb('ramp', runAt(slope + 1)), player })).toBe(false));

  test('stairs are walked up', async () =>
    expect(await reaches({ ...climb('stairs', 5), player: grounded })).toBe(true));

  test('a ledge', () => expectLimit(apex - 0.01, apex + 0.01, ledge));

  test('a fence with no top', () =>
    expectLimit(apex - 0.05, apex + 0.02, (figure) => ({
      solids: [
        FLOOR,
        { kind: 'plane', position: [0, figure / 2, 0], rotation: [90, 0, 0], size: [40, 0, figure] },
      ],
    })));

  test.each([0, 0.5, -3])('a gap with its far side %f m up', (up) =>
    expectLimit(carry(up) - 0.02, carry(up) + 0.02, (gap) => ledge(up, gap)),
  );

  test('a ceiling cuts a jump short', async () => {
    const course = ledge(0, 0.9 * carry(0));
    const ceiling = box([-20, crouchHeightOf(player) + 0.05, -20], [20, 5, 20]);
    expect(await reaches({ ...course, player, solids: [...course.solids, ceiling] })).toBe(false);
  });

  test('a drop goes one way', async () => {
    const solids = [FLOOR, box([-1, 9, 3], [1, 10, 5])];
    expect(await reaches({ player, solids, spawn: [0, 10, 4] })).toBe(true);
    expect(await reaches({ player, solids, goal: [0, 10, 4] })).toBe(false);
  });
});

test('a door passes wherever it stands, and a thin wall never does', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(40_000),
      fc.nat(40_000),
      fc.nat(3600),
      fc.integer({ min: 610, max: 1000 }),
      async (x, z, turn, width) => {
        const pose = { position: [x / 1000, 0, z / 1000] as Vec3, rotation: [0, turn / 10, 0] as Vec3 };
        expect(await reaches({ pose, solids: [FLOOR, doorway(width / 1000, 2)] })).toBe(true);
        expect(await reaches({ pose, solids: [FLOOR, wall({}, 0.001)] })).toBe(false);
      },
    ),
    { seed: 1, numRuns: 30 },
  ));

test('no clutter lets a player out of a sealed room', () => {
  const share = fc.nat(1000).map((value) => value / 1000);
  const triple = (scale: number, least: number) =>
    fc.tuple(share, share, share).map((parts) => parts.map((part) => least + scale * part));
  const thing = fc.record({
    kind: fc.constantFrom('block', 'ramp', 'stairs', 'cylinder', 'wedge'),
    position: triple(5, -2.5).map(([x, y, z]): Vec3 => [x, (y + 2.5) / 2, z]),
    rotation: triple(90, 0).map(([x, y]): Vec3 => [x < 60 ? 0 : x, y, 0]),
    size: triple(2.5, 0.05),
  });
  const shell = box([-3, -1, -3], [3, 3, 3], { cuts: [{ kind: 'block', size: [5.98, 3.98, 5.98] }] });
  return fc.assert(
    fc.asyncProperty(
      fc.array(thing, { minLength: 3, maxLength: 8 }),
      fc.constantFrom(...Object.keys(PLAYERS)),
      async (things, player) => {
        const solids = [box([-7, -1, -7], [7, 0, 7]), shell, ...things];
        expect(
          await reaches({ player, pose: TURNED, solids, spawn: [2.3, 0, 2.3], goal: [-6.5, 0, -6.5] }),
        ).toBe(false);
      },
    ),
    { seed: 1, numRuns: 12 },
  );
});

test('a corridor barely wider than the player is followed around a corner', async () => {
  const cuts = [
    box([-0.31, -2, -0.31], [0.31, 0, 4]),
    box([-0.31, -2, -0.31], [2.31, 0, 0.31]),
    box([1.69, -2, -4], [2.31, 0, 0.31]),
  ];
  expect(await reaches({ solids: [FLOOR, wall({ cuts }, 5)] })).toBe(true);
});

test('a window is jumped through', async () => {
  expect(await reaches({ solids: [FLOOR, wall({ cuts: [box([-0.5, -1, -1], [0.5, 0.2, 1])] })] })).toBe(true);
});

test('no jump crosses a gap through a wall', async () => {
  expect(
    await reaches({ solids: [box([-3, -1, 1], [3, 0, 6]), box([-3, -1, -6], [3, 0, -1]), wall({}, 0.01)] }),
  ).toBe(false);
});

test.each([
  [{ role: 'trigger' }, true],
  [{ role: 'decoration' }, true],
  [{ role: 'collider' }, false],
  [{ hidden: true }, false],
])('a wall that is %o lets the player through: %s', async (fields, passes) => {
  expect(await reaches({ solids: [FLOOR, wall(fields)] })).toBe(passes);
});

test('the floor inside a solid, or a sealed room, is not reached', async () => {
  for (const kind of ['block', 'room'])
    expect(await reaches({ solids: [FLOOR, box([-2, -0.25, -6], [2, 4, -2], { kind })] })).toBe(false);
});

test.each(['unity', 'godot'])('%s climbs a spiral', async (player) => {
  const spiral = box([-3, 0, -3], [3, 6, 3], { kind: 'stairs', turn: 360 });
  expect(
    await reaches({
      player,
      solids: [box([-6, -1, -6], [6, 0, 6]), spiral],
      spawn: [5, 0, 5],
      goal: [2.1, 6, 0.2],
    }),
  ).toBe(true);
});

test('spawns that cannot work are errors', async () => {
  expect(await checksOf({ solids: [FLOOR], spawn: [0, 3, 0], goal: [0, 1, 2] })).toEqual([]);
  expect(await checksOf({ solids: [FLOOR, wall()], spawn: [0, 0, 0] })).toEqual(['spawn-in-solid']);
  expect(await checksOf({ solids: [FLOOR], spawn: [0, -0.5, 0] })).toEqual(['spawn-in-solid']);
  expect(await checksOf({ solids: [FLOOR], spawn: [4, 0, 0] })).toEqual(['spawn-over-nothing']);
  expect(await checksOf({ solids: [FLOOR], goal: [0, 0, 0] })).toEqual(['no-spawn']);
});

test('a goal just behind a thin wall is not touched through it', async () => {
  expect(await reaches({ solids: [FLOOR, wall({}, 0.02)], goal: [0, 0, -0.1] })).toBe(false);
});
