import { expect, test } from 'vitest';
import { block, selectedIds, solid, start } from './testing/hands.ts';
import { camera, setCamera } from '../editor/camera.ts';

const ROW = [block('a', [-3, 1, 0]), block('b', [0, 1, 0]), block('c', [3, 1, 0])];
const FRONT = { eye: [0, 1, 14], target: [0, 1, 0], fov: 60 } as const;

test('a click selects, Ctrl-click toggles, and a click on nothing clears', async () => {
  const hands = await start(ROW, { tool: 'select' });
  hands
    .click([-3, 2, 0])
    .hold('control')
    .click([0, 2, 0])
    .click([3, 2, 0])
    .click([-3, 2, 0])
    .click([0, 0, 5]);
  expect(selectedIds()).toEqual(['b', 'c']);
  hands.hold().click([0, 0, 5]);
  expect(selectedIds()).toEqual([]);
});

test('a box takes what is inside it: not the floor, the hidden or what is behind the eye', async () => {
  const others = [
    block('floor', [0, -0.25, 0], [40, 0.5, 40]),
    block('hidden', [0, 1, -3], [1, 1, 1], { hidden: true }),
    block('behind', [0, 1, 30]),
  ];
  const hands = await start([...ROW, ...others], { tool: 'select' });
  setCamera(FRONT);
  hands.drag([1.5, 3, 1], [-5, -1, 1]);
  expect(selectedIds()).toEqual(['a', 'b']);
  hands.hold('control').drag([1.5, 3, 1], [5, -1, 1]);
  expect(selectedIds()).toEqual(['a', 'b', 'c']);
});

test('Ctrl+wheel reaches behind and back without zooming, and what it reaches can be dragged', async () => {
  const hands = await start(
    [block('near', [0, 1, 4]), block('middle', [0, 1, 0]), block('far', [0, 1, -4])],
    { tool: 'select' },
  );
  setCamera(FRONT);
  hands.click([0, 1, 5]).hold('control');
  const reached = [-100, -100, 100].map((y) => {
    hands.dispatcher.scroll({ source: 'wheel', x: 0, y });
    return selectedIds()[0];
  });
  expect([reached, camera()]).toEqual([['middle', 'far', 'middle'], FRONT]);
  hands.hold().drag([0, 1, 1], [3, 1, 1]);
  expect(solid('middle').position).toEqual([3, 1, 0]);
});
