import { expect, test } from 'vitest';
import { block, selectedIds, solid, solids, start, view } from './testing/hands.ts';
import { openLevel } from '../editor/open-level.ts';
import { metresPerPixel } from './marks.ts';

const withSelected = async (records: { id: string; kind: string }[], tool = 'select') =>
  (await start(records, { tool, selected: records.map(({ id }) => id) })).hold('shift');

test.each(['select', 'draw'])(
  'in the %s tool, Shift-drag moves a face and not its opposite',
  async (tool) => {
    (await withSelected([block('a', [0, 1, 0])], tool)).drag([1, 1, 0], [2.6, 1, 0]);
    expect(solid('a')).toMatchObject({ position: [0.75, 1, 0], size: [3.5, 2, 2] });
  },
);

test('coplanar faces move together, whichever way their solids are turned', async () => {
  const turned = block('turned', [-3, 1.5, 0], [1, 2, 2], { rotation: [0, 0, 90] });
  const hands = await withSelected([block('a', [0, 1, 0]), turned, block('low', [3, 0.5, -3], [1, 1, 1])]);
  hands.drag([0, 2, 0], [0, 3, 0]);
  expect(solids()).toMatchObject([
    { position: [0, 1.5, 0], size: [2, 3, 2] },
    { position: [-3, 2, 0], size: [2, 2, 2] },
    { position: [3, 0.5, -3], size: [1, 1, 1] },
  ]);
});

test('a face dragged through its opposite stops one step short', async () => {
  (await withSelected([block('a', [0, 1, 0])])).drag([1, 1, 0], [-1, 1, 0], [-4, 1, 0]);
  expect(solid('a')).toMatchObject({ position: [-0.75, 1, 0], size: [0.5, 2, 2] });
});

test('a wall thinner than a step cannot be pushed in, and that is no undo step', async () => {
  (await withSelected([block('a', [0, 1, 0.125], [4, 2, 0.25])])).drag([0, 1, 0.25], [0, 1, -3]);
  expect([solid('a').size, openLevel().history.undoLabel]).toEqual([[4, 2, 0.25], undefined]);
});

test('a face that is off the grid lands on it', async () => {
  (await withSelected([block('a', [0.2, 1, 0])])).drag([1.2, 1, 0], [2.1, 1, 0]);
  expect(solid('a')).toMatchObject({ position: [0.6, 1, 0], size: [2.8, 2, 2] });
});

test('a plane is resized by its nearest edge, and stays flat', async () => {
  (await withSelected([{ ...block('a', [0, 0, 0], [4, 0, 4]), kind: 'plane' }])).drag(
    [0, 0, 1.5],
    [0, 0, 2.5],
  );
  expect(solid('a')).toMatchObject({ position: [0, 0, 0.5], size: [4, 0, 5] });
});

test('Ctrl+Shift extrudes a new, selected solid', async () => {
  const hands = await withSelected([block('a', [0, 1, 0], [2, 2, 2], { material: 'red' })]);
  hands.hold('shift', 'control').drag([0, 2, 0], [0, 1, 0]);
  expect(solids()).toHaveLength(1);
  hands.drag([0, 2, 0], [0, 3.5, 0]);
  expect(solids()).toMatchObject([
    { size: [2, 2, 2] },
    { position: [0, 2.75, 0], size: [2, 1.5, 2], material: 'red' },
  ]);
  expect(selectedIds()).toEqual([solids()[1].id]);
});

test('a typed number is the new size', async () => {
  (await withSelected([block('a', [0, 1, 0])]))
    .press([0, 2, 0])
    .to([0, 3, 0])
    .hold()
    .keys(...'2.7', 'Enter');
  expect(solid('a')).toMatchObject({ position: [0, 1.35, 0], size: [2, 2.7, 2] });
});

test('the resize tool reaches a far face by its knob', async () => {
  const hands = (await withSelected([block('a', [0, 1, 0])], 'resize')).hold();
  const knob = -1 - 22 * metresPerPixel(view(), [-1, 1, 0]);
  hands.drag([knob, 1, 0], [knob - 2, 1, 0]);
  expect(solid('a')).toMatchObject({ position: [-1, 1, 0], size: [4, 2, 2] });
});

test('a size can be typed with Shift still down', async () => {
  const hands = (await withSelected([block('a', [0, 1, 0])])).press([0, 2, 0]).to([0, 3, 0]);
  for (const [key, code] of [
    ['*', 'Digit8'],
    ['>', 'Period'],
    ['%', 'Digit5'],
  ])
    hands.dispatcher.keyDown({ key, code });
  hands.release();
  expect(solid('a').size).toEqual([2, 8.5, 2]);
});
