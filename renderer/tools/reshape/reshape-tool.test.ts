import { expect, test } from 'vitest';
import { block, solid, solids, start, text } from '../testing/hands.ts';
import { volumeOf } from '../../../shared/math/convex.ts';
import { convexBodyOf } from '../../../shared/solids/convex-form.ts';
import { useNotice } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';

const CUBE = block('a', [0, 1, 0]);
// prettier-ignore
const RAMP = { id: 'a', kind: 'brush', planes: [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 1, 1], [0, 0, -1, 1], [1, 1, 0, 2]] };
const volume = (id: string) => volumeOf(convexBodyOf(solid(id))!);
const reshaping = (...records: { id: string }[]) =>
  start(records, { tool: 'reshape', selected: records.map(({ id }) => id) });

test('lowering an edge makes a brush in one step, and a drag that goes nowhere leaves the block', async () => {
  const hands = await reshaping(CUBE);
  const before = text();
  hands.drag([1, 2, 0], [2, 2, 0], [1, 2, 0]);
  expect([text(), openLevel().history.undoLabel]).toEqual([before, undefined]);
  hands.press([1, 2, 0]).hold('alt').to([1, 1.5, 0]).to([1, 0.9, 0]).release().hold();
  expect(solid('a').planes).toContainEqual([1, 2, 0, 1]);
  expect(volume('a')).toBeCloseTo(6);
  openLevel().history.undo();
  expect(text()).toBe(before);
});

test('picked corners move together, by a typed distance, and stay picked', async () => {
  const hands = await reshaping(CUBE);
  hands.click([1, 2, 1]).hold('control').click([1, 2, -1]).hold();
  hands.press([1, 2, 1]).to([2, 2, 1]).keys('2', 'Enter');
  expect(volume('a')).toBeCloseTo(12);
  hands.drag([3, 2, 1], [2, 2, 1]);
  expect(volume('a')).toBeCloseTo(10);
});

test('an edge that two solids share moves in both', async () => {
  const hands = await reshaping(CUBE, block('b', [2, 1, 0]));
  hands.drag([1, 2, 0], [1.5, 2, 0]);
  expect(['a', 'b'].map(volume)).toEqual([expect.closeTo(9), expect.closeTo(7)]);
});

test('a move that leaves no volume is refused, and Escape takes any move back', async () => {
  const hands = await reshaping(CUBE);
  const before = text();
  hands.drag([1, 1, 0], [0, 1, 0], [-1, 1, 0]);
  expect([text(), useNotice.getState().notice?.message]).toEqual([
    before,
    expect.stringMatching(/no volume/),
  ]);
  hands.press([1, 2, 1]).to([3, 2, 1]);
  expect(solid('a').kind).toBe('brush');
  hands.keys('Escape');
  expect(text()).toBe(before);
});

test('Shift-drag moves a slanted face through the grid, extrudes it, and stretches by a square one', async () => {
  const hands = await start([RAMP], { tool: 'select', selected: ['a'] });
  hands.hold('shift').drag([1, 1, 0], [1.52, 1.52, 0]);
  expect(solid('a').planes).toEqual(RAMP.planes.with(4, [1, 1, 0, 3]));
  hands.drag([0.5, 0.5, 1], [0.5, 0.5, 2]);
  expect(volume('a')).toBeCloseTo(4.5 * 3);
  hands.hold('shift', 'control').drag([1.5, 1.5, 0], [2, 2, 0]);
  expect(solids().map(({ id }) => volume(id))).toEqual([expect.closeTo(13.5), expect.closeTo(9)]);
});
