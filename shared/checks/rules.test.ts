import { describe, expect, test } from 'vitest';
import { History } from '../level/history.ts';
import { PLAYERS } from '../level/players.ts';
import type { Solid } from '../solids/solid.ts';
import { checkLevel, inlineChecks } from './check-level.ts';
import { box, checksOf, doorway, FLOOR, levelOf, wall, type Course, type Fields } from './testing/courses.ts';

const on = (...solids: Fields[]): Course => ({ solids: [FLOOR, ...solids], spawn: [0, 0, 5] });
const historyOf = (document: ReturnType<typeof levelOf>): History<null> =>
  new History(document, { capture: () => null, restore: () => undefined });

describe.each(Object.entries(PLAYERS))('%s', (player, { width, height, step, slope, stairsAsRamps }) => {
  const both = async (within: Fields, beyond: Fields): Promise<string[][]> => [
    await checksOf({ ...on(within), player }),
    await checksOf({ ...on(beyond), player }),
  ];

  test('steps', async () => {
    const stairs = (riser: number): Fields =>
      box([-1.1, 0, -5], [1.1, 5 * riser, 0], { kind: 'stairs', stepHeight: riser });
    expect(await both(stairs(step - 0.01), stairs(step + 0.01))).toEqual([
      [],
      stairsAsRamps ? [] : ['step-too-high'],
    ]);
  });

  test('slopes', async () => {
    const ramp = (degrees: number): Fields =>
      box([-1.1, 0, -2], [1.1, 2 * Math.tan((degrees * Math.PI) / 180), 0], { kind: 'ramp' });
    expect(await both(ramp(slope - 0.5), ramp(slope + 0.5))).toEqual([[], ['slope-too-steep']]);
  });

  test('doorways', async () => {
    expect(await both(doorway(width + 0.01, 2.5), doorway(width - 0.01, 2.5))).toEqual([
      [],
      ['gap-too-narrow'],
    ]);
    expect(await both(doorway(1.5, height + 0.01), doorway(1.5, height - 0.01))).toEqual([
      [],
      ['ceiling-too-low'],
    ]);
  });
});

test('a doorway made of separate blocks is measured too', async () => {
  const jambs = (half: number): Fields[] => [
    box([-3, 0, 0], [-half, 3, 0.25]),
    box([half, 0, 0], [3, 3, 0.25]),
  ];
  expect(await checksOf(on(...jambs(0.25)))).toEqual(['gap-too-narrow']);
  expect(await checksOf(on(...jambs(0.5), box([-0.5, 1.5, 0], [0.5, 3, 0.25])))).toEqual(['ceiling-too-low']);
});

test('steps and ramps made of blocks are measured too', async () => {
  const flight = (riser: number): Fields[] =>
    [0, 1, 2, 3].map((at) => box([-1, 0, -0.5 * at - 0.5], [1, riser * (at + 1), -0.5 * at]));
  expect(await checksOf(on(...flight(0.25)))).toEqual([]);
  expect(await checksOf(on(...flight(0.375)))).toEqual(['step-too-high']);
  const plank: Fields = {
    kind: 'plane',
    position: [0, 2, -1.5],
    rotation: [53.130102, 0, 0],
    size: [2, 0, 5],
  };
  expect(await checksOf(on(plank))).toEqual([]);
  expect(await checksOf(on(plank, box([-1, 0, -6], [1, 4, -3])))).toEqual(['slope-too-steep']);
});

test('what nobody was meant to pass is left alone', async () => {
  const crates = [box([-1.25, 0, 0], [-0.25, 2, 1]), box([0.25, 0, 0], [1.25, 2, 1])];
  const roof = box([-1, 4, -3], [1, 7, -1], { kind: 'ramp' });
  const shelf = box([-1, 1.25, -3], [1, 1.5, -1]);
  expect(await checksOf(on(...crates, roof, shelf))).toEqual([]);
  expect(await checksOf(on(wall(), box([-1, 0, -5], [1, 3, -3], { kind: 'ramp' })))).toEqual([]);
});

test('coplanar faces matter only where they differ and are seen', async () => {
  const inlay = (material?: string): Fields => box([-1, -0.5, -1], [1, 0, 1], { material });
  expect(await checksOf(on(inlay('red')))).toEqual(['z-fighting']);
  expect(await checksOf(on(inlay('red'), box([-1, -0.5, 2], [1, 0, 3], { material: 'red' })))).toEqual([
    'z-fighting',
  ]);
  expect(await checksOf(on(inlay()))).toEqual([]);
  expect(await checksOf(on(inlay('red'), box([-2, 0, -2], [2, 1, 2])))).toEqual(['buried']);
});

test.each<[string, Fields[]]>([
  ['crack', [box([0.1, 0, 0], [1.1, 1, 1]), box([1.105, 0, 0], [3, 1, 1])]],
  ['duplicate', [box([0, 0, 0], [1, 1, 1]), box([0, 0, 0], [1, 1, 1], { name: 'Again' })]],
  [
    'buried',
    [
      box([-2, 0, -2], [0, 2, 2]),
      box([0, 0, -2], [2, 2, 2]),
      box([-0.5, 0.5, 0], [0.5, 1, 1], { kind: 'sphere' }),
    ],
  ],
  ['off-grid', [box([0.004, 0, 0], [1.004, 1, 2], { rotation: [0, 90, 0] })]],
  ['step-too-high', [box([-1, 0, -4], [1, 2, 0], { kind: 'stairs', stepHeight: 0.5 })]],
])('%s is found once, and its fix leaves no problem', async (check, solids) => {
  const document = levelOf(on(...solids));
  const problems = await checkLevel(document);
  expect(problems).toMatchObject([{ check }]);
  const { id, fields } = problems[0].fix!;
  historyOf(document).transact('Fix', (draft) =>
    fields ? draft.put({ ...draft.get(id), ...fields } as Solid) : draft.remove(id),
  );
  expect(await checkLevel(document)).toEqual([]);
});

test('an edit redoes its neighbourhood, and gives what a fresh run gives', async () => {
  const slabs = Array.from({ length: 60 }, (_, at) => box([-1, -1, -4 * at - 4], [1, 0, -4 * at]));
  const document = levelOf({ solids: slabs, spawn: [0, 0, -1], goal: [0, 0, -239] });
  const history = historyOf(document);
  const run = await inlineChecks(document);
  const first = await run();
  expect(first).toMatchObject({ problems: [], work: { solids: 62 } });

  history.transact('Raise', (draft) => draft.put({ ...draft.get('s30')!, position: [0.003, 3.5, -122] }));
  const edited = await run();
  expect(edited.problems.map(({ check }) => check)).toEqual(['unreachable-goal', 'off-grid']);
  expect(edited.problems).toEqual(await checkLevel(document));
  expect(edited.work.solids).toBe(3);
  expect(edited.work.tiles).toBeLessThanOrEqual(2);
  expect(first.work.tiles).toBeGreaterThan(60);

  history.undo();
  expect((await run()).problems).toEqual([]);
  expect((await run()).work).toEqual({ solids: 0, tiles: 0 });
});
