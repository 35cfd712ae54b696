import { expect, test } from 'vitest';
import { Aspiration } from './aspiration.ts';

const PERIOD = 50;

/** Each level has a cold sample, and then its average. The clock stands still unless a test moves it. */
function measured(averages: Record<number, number> = {}) {
  const clock = { now: 0 };
  const aspiration = new Aspiration(() => clock.now);
  const load = (level: number, ms: number) => {
    const at = clock.now;
    clock.now = 0;
    const ready = aspiration.beginLoad(level);
    clock.now = ms;
    ready();
    clock.now = at;
    return aspiration.timingOf(level)!.averageMs;
  };
  for (const [level, ms] of Object.entries(averages)) for (const took of [999, ms]) load(Number(level), took);
  return { aspiration, clock, load, choose: (desired: number) => aspiration.choose(desired, PERIOD) };
}

/** At an aspiration, with the first probe spent on a level that is far too slow. */
function standingAt(level: number, averages: Record<number, number>) {
  const state = measured({ ...averages, 8: 999, 9: 999 });
  state.choose(9);
  state.choose(level);
  expect(state.aspiration.admitted(9)).toBeLessThanOrEqual(level);
  return state;
}

test('the cold sample is replaced, and later ones are blended', () => {
  const { load } = measured();
  expect([200, 20, 40, 40].map((ms) => load(1, ms))).toEqual(
    [200, 20, 26, 30.2].map((ms) => expect.closeTo(ms, 9)),
  );
});

test('when not playing, the desired level stands however slow it is', () => {
  const { aspiration, choose } = measured({ 0: 500, 1: 500, 2: 500 });
  expect(aspiration.admitted(2)).toBe(2);
  choose(2);
  expect(aspiration.admitted(2)).toBe(0);
  aspiration.stop();
  expect([aspiration.admitted(2), aspiration.timingOf(2)?.averageMs]).toEqual([2, 500]);
});

test('a level with one sample is admitted', () => {
  const { aspiration, load, choose } = measured();
  load(2, 500);
  expect([choose(2), aspiration.admitted(2)]).toEqual([2, 2]);
});

test.each([
  [0, 1, { 1: 40 }, 1],
  [0, 1, { 1: 40.6 }, 0],
  [1, 1, { 1: 40.6 }, 1],
  [1, 1, { 1: 50 }, 1],
  [1, 1, { 1: 50.1 }, 0],
  [2, 2, { 1: 45, 2: 70 }, 1],
  [0, 2, { 1: 90, 2: 10 }, 2],
])(
  'from aspiration %i, with %i desired and averages %j, it chooses %i',
  (from, desired, averages, chosen) => {
    expect(standingAt(from, averages).choose(desired)).toBe(chosen);
  },
);

test('it probes once an interval', () => {
  const { clock, choose } = measured({ 1: 60 });
  expect([0, 1, 999, 1000].map((now) => ((clock.now = now), choose(1)))).toEqual([1, 0, 0, 1]);
});

test('a probe tries only the next level', () => {
  const { clock, choose } = measured({ 1: 150, 2: 150 });
  expect([0, 1000, 2000].map((now) => ((clock.now = now), choose(2)))).toEqual([1, 1, 1]);
});

test.each([
  [8, 1],
  [45, 0],
])('a probe that takes %i ms replaces the average, and leads to level %i', (ms, level) => {
  const { load, choose } = measured({ 1: 150 });
  choose(1);
  expect([load(1, ms), choose(1)]).toEqual([ms, level]);
});

test.each(['the next tick comes', 'playback stops'])(
  'a probe leaves no mark if %s before it starts',
  (event) => {
    const { aspiration, load, choose } = measured({ 1: 150 });
    expect(choose(1)).toBe(1);
    if (event === 'playback stops') aspiration.stop();
    else choose(1);
    expect(load(1, 8)).toBeCloseTo(107.4, 9);
  },
);

test('the mark goes with a probe that fails, and when playback stops during one', () => {
  const failed = measured({ 1: 150 });
  failed.choose(1);
  failed.aspiration.beginLoad(1);
  expect(failed.load(1, 8)).toBeCloseTo(107.4, 9);

  const { aspiration, clock, choose } = measured({ 1: 150 });
  choose(1);
  const ready = aspiration.beginLoad(1);
  aspiration.stop();
  clock.now = 8;
  ready();
  expect(aspiration.timingOf(1)?.averageMs).toBeCloseTo(107.4, 9);
});
