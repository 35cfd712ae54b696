import { expect, test } from 'vitest';
import { block, selectedIds, solid, solids, start, text } from './testing/hands.ts';
import { setCamera } from '../editor/camera.ts';
import { openLevel } from '../editor/open-level.ts';

const withBlock = (tool = 'draw') => start([block('a', [0, 1, 0])], { tool, selected: ['a'] });

test.each(['select', 'draw', 'rotate'])(
  'in the %s tool, a drag moves the selection along the ground',
  async (tool) => {
    (await withBlock(tool)).drag([0.2, 1.2, 1], [2.3, 1.2, 0.1]);
    expect(solid('a').position).toEqual([2, 1, -1]);
  },
);

test('up with Alt, then sideways without it, stays on the grid and tidy', async () => {
  const hands = await start([block('a', [0.1, 1, 0.2])], { selected: ['a'] });
  hands.press([0, 2, 0]).hold('alt').to([0, 3.4, 0]).hold().to([1.1, 3.4, 0.9]).release();
  expect(text()).toContain('"position":[1.1,2.5,1.2]');
});

test('Shift locks the axis that has moved most', async () => {
  (await withBlock()).press([0, 2, 0]).to([1, 2, 3]).hold('shift').release();
  expect(solid('a').position).toEqual([0, 1, 3]);
});

test('a typed distance goes the way of the drag', async () => {
  (await withBlock())
    .press([0, 2, 0])
    .to([-2, 2, 0.5])
    .keys(...'1,25', 'Enter');
  expect(solid('a').position).toEqual([-1.25, 1, 0]);
});

test('Ctrl-drag makes one copy and selects it', async () => {
  (await withBlock()).hold('control').drag([0, 2, 0], [1, 2, 0], [3, 2, 0]);
  expect(solids().map(({ position }) => position)).toEqual([
    [0, 1, 0],
    [3, 1, 0],
  ]);
  expect(selectedIds()).toEqual([solids()[1].id]);
});

test('a move or a copy that comes back to its start is no edit', async () => {
  const hands = await withBlock();
  hands.drag([0, 2, 0], [3, 2, 0], [0, 2, 0]).hold('control').drag([0, 2, 0], [3, 2, 0], [0, 2, 0]);
  expect([solids().length, selectedIds(), openLevel().history.undoLabel]).toEqual([1, ['a'], undefined]);
});

test('a solid held at eye level follows the pointer sideways, and goes away as it rises', async () => {
  const hands = await withBlock();
  setCamera({ eye: [0, 1, 10], target: [0, 1, 0], fov: 60 });
  hands.drag([0, 1, 1], [2, 2, 1]);
  expect(solid('a').position).toEqual([2, 1, -1]);
});

test('an arrow of the gizmo moves along its axis alone, and a square in its plane', async () => {
  const hands = await withBlock('move');
  hands.drag([0, 2.5, 0], [0.3, 4.5, -0.21]);
  expect(solid('a').position).toEqual([0, 3, 0]);
  hands.drag([0.8, 3.8, 0], [2.8, 2.8, 0]);
  expect(solid('a').position).toEqual([2, 2, 0]);
});

test('the move tool takes hold of a solid that is not selected; the select tool does not', async () => {
  (await start([block('a', [0, 1, 0])], { tool: 'move' })).drag([0, 2, 0], [1, 2, 0]);
  expect([solid('a').position, selectedIds()]).toEqual([[1, 1, 0], ['a']]);
  (await start([block('a', [0, 1, 0])], { tool: 'select' })).drag([0, 2, 0], [1, 2, 0]);
  expect(solid('a').position).toEqual([0, 1, 0]);
});
