import { expect, test } from 'vitest';
import { block, solid, start, text } from './testing/hands.ts';
import { setCamera } from '../editor/camera.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

const RED = { material: 'red' };

async function startPainting(...records: object[]) {
  const hands = await start(records, { tool: 'paint' });
  useToolSettings.setState(RED);
  setCamera({ eye: [0, 10, 10], target: [0, 0, 0], fov: 60 });
  return hands;
}

test('a click paints a face, Shift the whole solid, and Ctrl picks up', async () => {
  const hands = await startPainting(
    block('a', [0, 0, 0], [2, 2, 2], { faces: { back: { material: 'blue' } } }),
  );
  hands.click([0, 1, 0]);
  expect(solid('a')).toMatchObject({ material: 'grey', faces: { top: RED, back: { material: 'blue' } } });
  hands.hold('control').click([0, 0, 1]);
  expect(useToolSettings.getState().material).toBe('blue');
  hands.hold('shift').click([0, 1, 0]);
  expect(solid('a')).toMatchObject({ material: 'blue', faces: undefined });
});

test('hovering outlines the one face', async () => {
  const hands = await startPainting(block('a', [0, 0, 0]));
  const { marks } = hands.to([0, 1, 0]).dispatcher.feedback();
  const at = marks.findIndex(({ style }) => style === 'tint');
  expect(marks.slice(at, at + 2).map((mark) => 'paths' in mark && mark.paths.length)).toEqual([2, 4]);
});

test('one quick stroke paints all that it crosses but what is locked, in one step', async () => {
  const hands = await startPainting(
    block('a', [-4, 0, 0]),
    block('thin', [-2, 0.95, 0], [0.2, 0.1, 2]),
    block('locked', [0, 0, 0], [2, 2, 2], { locked: true }),
    block('b', [4, 0, 0]),
    block('trigger', [4, 0, 0], [3, 3, 3], { role: 'trigger' }),
  );
  const before = text();
  hands.press([-4, 1, 0]).to([4, 1, 0]).keys('Escape').release();
  expect(text()).toBe(before);
  hands.drag([-4, 1, 0], [4, 1, 0]);
  const tops = ['a', 'thin', 'locked', 'b', 'trigger'].map((id) => solid(id).faces?.top);
  expect(tops).toEqual([RED, RED, undefined, RED, undefined]);
  openLevel().history.undo();
  expect(text()).toBe(before);
});
