import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLAYERS } from '../level/players.ts';
import { basisFromRotation, RADIANS_PER_DEGREE, rotate } from '../math/rotation.ts';
import { add, distance, type Vec3 } from '../math/vector.ts';
import { RUN_FACTOR } from './player.ts';
import { box, FLOOR, hold, play, STILL, walk } from './testing/walks.ts';

const near = (value: number, metres = 0.015) => ({
  asymmetricMatch: (found: number) => Math.abs(found - value) <= metres,
  toString: () => 'near',
  toAsymmetricMatcher: () => `${value} ± ${metres}`,
});
const at = (point: Vec3, metres?: number) => point.map((value) => near(value, metres));
const highest = (path: Vec3[]) => Math.max(...path.map(([, y]) => y));

describe.each(Object.keys(PLAYERS) as (keyof typeof PLAYERS)[])('the %s player', (name) => {
  const { height, width, step, slope, speed, gravity, jump, eye } = PLAYERS[name];
  const among = (...solids: object[]) => play(name, [FLOOR, ...solids]);
  /** Its near face is at z = −1. */
  const ledge = (metres: number) => box([0, metres / 2, -21], [40, metres, 40]);
  const ramp = (degrees: number) => {
    const rise = 10 * Math.tan(degrees * RADIANS_PER_DEGREE);
    return box([0, rise / 2, -6], [20, rise, 10], { kind: 'ramp' });
  };
  const door = (across: number, up: number) =>
    box([0, 2, -1.1], [10, 4, 0.2], { cuts: [box([0, up / 2 - 2, 0], [across, up, 0.2])] });
  const stopped = near(width / 2 - 1);

  test('walks and runs at its speed, no faster on a diagonal', async () => {
    const session = await among();
    expect(hold(session, 0.5).at(-1)).toEqual(at([0, 0, -speed / 2], 0.002));
    const from = session.player.feet;
    const to = hold(session, 0.5, { run: true, way: [1, 0, 1] }).at(-1)!;
    expect(distance(from, to)).toBeCloseTo((speed * RUN_FACTOR) / 2, 2);
  });

  test.each([0, 30, 60])('takes a step of its limit and not one 1 cm over, at %i°', async (yaw) => {
    for (const metres of [step - 0.01, step])
      expect(walk(await among(ledge(metres)), 3, { yaw })[1]).toEqual(near(metres, 0.002));
    expect(walk(await among(ledge(step + 0.01)), 3, { yaw, run: true }).slice(1)).toEqual([near(0), stopped]);
  });

  test.each([0, 40])('climbs a slope of its limit and not one 1° over, at %i°', async (yaw) => {
    for (const degrees of [slope - 1, slope]) {
      const [, y, z] = walk(await among(ramp(degrees)), 4, { yaw });
      expect(z).toEqual(near(-4 * Math.cos(yaw * RADIANS_PER_DEGREE), 0.1));
      expect(y).toEqual(near((width / 2 - 1 - z) * Math.tan(degrees * RADIANS_PER_DEGREE)));
    }
    const session = await among(ramp(slope + 1));
    expect(highest(hold(session, 1, { yaw }))).toBeLessThan(0.03);
    expect(highest(hold(session, 2, { yaw, jump: true }))).toBeLessThan((1.1 * jump ** 2) / (2 * gravity));
  });

  test('stands still on a slope that it can walk, and slides off one that it cannot', async () => {
    const [gentle, steep] = [
      await play(name, [FLOOR, ramp(slope - 1)], [0, 3, -3]),
      await play(name, [FLOOR, ramp(slope + 5)], [0, 3, -3]),
    ];
    expect(hold(gentle, 1.5, STILL).at(-1)![2]).toEqual(near(-3, 1e-3));
    expect(hold(steep, 2, STILL).at(-1)![1]).toEqual(near(0));
  });

  test('passes a door of its size, and not one 2 cm narrower or lower', async () => {
    expect(walk(await among(door(width, height)), 3)).toEqual(at([0, 0, -3], 0.05));
    expect(walk(await among(door(width - 0.02, 3)), 3)[2]).toBeGreaterThan(-1);
    expect(walk(await among(door(3, height - 0.02)), 3)[2]).toEqual(stopped);
  });

  test('jumps v²/2g, onto a ledge just under that and not one just over', async () => {
    const apex = jump ** 2 / (2 * gravity);
    expect(highest(hold(await among(), 0.6, { ...STILL, jump: true })) / apex).toEqual(near(1, 0.005));
    for (const share of [0.97, 1.03]) {
      const session = await among(ledge(apex * share));
      walk(session, 1);
      hold(session, 0.1, { jump: true });
      expect(hold(session, 1).at(-1)![1]).toEqual(near(share < 1 ? apex * share : 0));
    }
  });

  test('keeps to stairs up and down, and its eye never jumps by a step', async () => {
    const session = await among(box([0, 1, -2.5], [2, 2, 3], { kind: 'stairs' }), box([0, 1, -6], [2, 2, 4]));
    for (const [yaw, end] of [
      [0, [0, 2, -5]],
      [180, [0, 0, 0]],
    ] as const) {
      for (let steps = 0; steps < Math.round(300 / speed); steps++) {
        const before = session.player.feet[1] + session.player.eyeMetres;
        const [[, y]] = hold(session, 1 / 60, { yaw });
        expect(Math.abs(y + session.player.eyeMetres - before)).toBeLessThan(speed / 60);
        expect(session.player.isGrounded).toBe(true);
      }
      expect(session.player.feet).toEqual(at(end, 0.05));
    }
  });

  test('steps over a bevelled kerb, but not into a gap too low for it', async () => {
    const rise = step * 0.9;
    const bevel = box([0, rise / 2, -1 + rise / 4], [4, rise, rise / 2], { kind: 'ramp' });
    expect(walk(await among(bevel, ledge(rise)), 3)).toEqual(at([0, rise, -3], 0.05));
    const lintel = box([0, height + rise / 2 + 0.5, -21], [40, 1, 40]);
    expect(walk(await among(ledge(rise), lintel), 3).slice(1)).toEqual([near(0), stopped]);
  });

  test('stays put when it walks straight at a wall, and can jump out of a steep ditch', async () => {
    expect(hold(await among(ledge(3)), 3).at(-1)).toEqual([near(0, 0.03), near(0), stopped]);
    const sides = [-1, 1].map((side) =>
      box([0, 2, -side], [9, 4, 2], { kind: 'ramp', rotation: [0, 90 - 90 * side, 0] }),
    );
    const session = await play(name, sides, [0, 2, 0]);
    expect(hold(session, 1.5, STILL).at(-1)![1]).toEqual(near(width, 0.03));
    expect(highest(hold(session, 0.5, { ...STILL, jump: true }))).toBeGreaterThan(width + 0.5);
  });

  test.each([10, 45, 70])(
    'slides along a wall that leans over it by %i°, and never into it',
    async (lean) => {
      const tangent = Math.tan(lean * RADIANS_PER_DEGREE);
      const overhang = box([0, 2, 2 * tangent - 8], [40, 4, 4 * tangent], {
        kind: 'ramp',
        rotation: [0, 0, 180],
      });
      const limit = -8 + height * tangent + width / 2;
      const session = await play(name, [FLOOR, overhang], [0, 0, limit + 0.5]);
      expect(walk(session, 6, { yaw: 30 })).toEqual(at([-3, 0, limit], 0.1));
    },
  );

  test('crouches under a ceiling, and stands only when clear of it', async () => {
    const session = await among(box([0, 0.6 * height + 0.5, -2], [4, 1, 2]));
    expect(walk(session, 2)[2]).toEqual(stopped);
    walk(session, 2.5, { crouch: true });
    hold(session, 0.5, { ...STILL, jump: true });
    expect(session.player.isCrouched).toBe(true);
    expect(session.player.feet[1] + session.player.eyeMetres).toBeLessThan(0.6 * height);
    hold(session, 1.5);
    expect([session.player.isCrouched, session.player.eyeMetres]).toEqual([false, near(eye)]);
  });

  test('slides along a tiled wall on a tiled floor without catching, anywhere and at any heading', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 0, max: 359 }),
        fc.constantFrom(0, 500, 90_000),
        fc.integer({ min: 10, max: 60 }),
        async (turn, far, into) => {
          const rotation: Vec3 = [0, turn, 0];
          const placed = (point: Vec3) => add([far, 0, far], rotate(basisFromRotation(rotation), point));
          const tiles = Array.from({ length: 10 }, (_, row) => [
            box(placed([0, -0.5, 1 - row]), [4, 1, 1], { rotation }),
            box(placed([-width / 2 - 0.5, 1.5, 1 - row]), [1, 3, 1], { rotation }),
          ]);
          const path = hold(await play(name, tiles.flat(), placed([0, 0, 0])), 6 / speed, {
            yaw: turn + into,
          });
          expect(path.at(-1)).toEqual(at(placed([0, 0, -6 * Math.cos(into * RADIANS_PER_DEGREE)]), 0.06));
          expect(Math.max(...path.map(([, y]) => Math.abs(y)))).toBeLessThan(0.003);
        },
      ),
      { numRuns: 5, seed: 6 },
    ));

  test('does not pass a 5 cm wall or a sheet: running, flying or falling', async () => {
    const sheet = box([0, 0, 0], [30, 0, 30], { kind: 'plane' });
    const solids = [sheet, box([0, 10, -1.025], [30, 20, 0.05])];
    const session = await play(name, solids);
    expect(hold(session, 0.5, { run: true }).at(-1)).toEqual([near(0), near(0), stopped]);
    session.player.isFlying = true;
    expect(hold(session, 0.5, { run: true, pitch: 20 }).at(-1)).toEqual([
      near(0, 0.05),
      expect.toSatisfy((y) => y > 0.5),
      stopped,
    ]);
    expect(hold(await play(name, solids, [0, 100, 0]), 5, STILL).at(-1)).toEqual(at([0, 0, 0]));
  });
});

test('a custom player at 300 m/s is stopped by a 5 cm wall', async () => {
  const session = await play({ ...PLAYERS.unity, speed: 300 }, [FLOOR, box([0, 2, -50.025], [9, 4, 0.05])]);
  expect(hold(session, 0.5, { run: true }).at(-1)![2]).toEqual(near(-49.7));
});
