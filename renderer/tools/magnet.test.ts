import { expect, test } from 'vitest';
import { block, run, solid, solids, start, text, type Hands } from './testing/hands.ts';
import { partId } from '../../shared/level/parts.ts';
import { boundsOfBox } from '../../shared/math/bounds.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, distance, type Vec3 } from '../../shared/math/vector.ts';
import { openLevel } from '../editor/open-level.ts';

/** Its left face is at x = 2.37 and its top at y = 1.83, on no grid. */
const NEIGHBOUR = block('n', [3.37, 0.915, 0], [2, 1.83, 6]);
const beside = (tool = 'draw') => start([block('a', [0, 1, 0]), NEIGHBOUR], { tool, selected: ['a'] });
const hasGuide = (hands: Hands) => hands.dispatcher.feedback().marks.some(({ tone }) => tone === 'snap');

test('a moved solid meets an off-grid face exactly, shows it, and leaves it for the grid', async () => {
  const hands = (await beside()).press([0, 2, 0]).to([1.43, 2, 0]);
  expect([solid('a').position, hasGuide(hands)]).toEqual([[1.37, 1, 0], true]);
  hands.to([1.1, 2, 0]);
  expect([solid('a').position, hasGuide(hands)]).toEqual([[1, 1, 0], false]);
  hands.to([1.33, 2, 0.55]).release();
  expect(text()).toContain('"position":[1.37,1,0.5]');
});

test('with the magnet off, or with the neighbour far to the side, the grid wins', async () => {
  const hands = await beside();
  run('grid.magnet');
  hands.drag([0, 2, 0], [1.4, 2, 0]);
  expect(solid('a').position).toEqual([1.5, 1, 0]);
  (await beside()).drag([0, 2, 0], [1.4, 2, 5.5]);
  expect(solid('a').position).toEqual([1.5, 1, 5.5]);
});

test('a copy meets its original', async () => {
  const hands = await start([block('a', [0, 1, 0], [1.87, 2, 2])], { selected: ['a'] });
  hands.hold('control').drag([0, 2, 0], [1, 2, 0], [1.91, 2, 0]);
  expect(solids()[1].position).toEqual([1.87, 1, 0]);
});

test('a pulled face meets a face, and stops level with a top beside it', async () => {
  const hands = (await beside()).hold('shift').drag([1, 1.9, 0], [2.42, 1.9, 0]);
  hands.drag([0, 2, 0], [0, 1.5, 0], [0, 1.87, 0]);
  expect(text()).toContain('"position":[0.685,0.915,0],"size":[3.37,1.83,2]');
});

test('a face is never drawn to a neighbour through its own opposite', async () => {
  const hands = await start([block('a', [0, 1, 0]), block('n', [-2, 1, 0])], { selected: ['a'] });
  hands.hold('shift').drag([1, 1, 0], [-1, 1, 0]);
  expect(solid('a').size).toEqual([0.5, 2, 2]);
});

test('a drawn solid begins at one neighbour, ends at another and rises to its height', async () => {
  const hands = await start([block('m', [-2.11, 0.1, 0], [2, 0.2, 6]), NEIGHBOUR]);
  hands.press([-1.06, 0, 2]).to([2.33, 0, 0.1]).hold('alt').to([2.33, 1.36, 0.1]).release();
  const { min, max } = boundsOfBox(openLevel().world.boxOf(solids()[2]));
  expect([...min, ...max].map((value) => Number(value.toFixed(12)))).toEqual([-1.11, 0, 0, 2.37, 1.83, 2]);
  expect(text()).not.toMatch(/\d{7}/);
});

test('the ridge of a roof attracts, though it is no corner of its box', async () => {
  const roof = { ...block('roof', [3.13, 1, -2], [6, 2, 2]), kind: 'wedge' };
  (await start([block('a', [0, 1, 0]), roof], { selected: ['a'] })).drag([0, 2, 0], [2.1, 2, 0]);
  expect(solid('a').position).toEqual([2.13, 1, 0]);
});

test('walls that are turned alike meet face to face', async () => {
  const rotation: Vec3 = [0, 30, 0];
  const along = (x: number): Vec3 => rotate(basisFromRotation(rotation), [x, 1, 0]);
  const walls = [
    block('a', along(0), [2, 2, 2], { rotation }),
    block('n', along(3.37), [2, 2, 9], { rotation }),
  ];
  (await start(walls, { selected: ['a'] })).drag([0, 2, 0], add(along(1.41), [0, 1, 0]));
  const [x, , z] = solid('a').position;
  expect(x * Math.cos(Math.PI / 6) - z / 2).toBeCloseTo(1.37, 5);
});

test('in local space an arrow moves along the solid, by steps or by what is typed', async () => {
  const hands = await start([block('a', [0, 1, 0], [1, 1, 1], { rotation: [0, 30, 0] })], {
    tool: 'move',
    selected: ['a'],
  });
  const along = (x: number): Vec3 => [x * Math.cos(Math.PI / 6), 1, -x / 2];
  run('gizmo.local');
  hands.drag(along(1.5), along(3.6));
  expect(distance(solid('a').position, along(2))).toBeLessThan(1e-6);
  hands
    .press(along(3.5))
    .to(along(4))
    .keys(...'-2x1', 'Enter');
  expect(solid('a').position).toEqual([0, 2, 0]);
});

test('in local space a ring turns about the axis of the solid, by the chosen step', async () => {
  const hands = await start([block('a', [0, 1, 0], [1, 1, 1], { rotation: [0, 30, 0] })], {
    tool: 'rotate',
    selected: ['a'],
  });
  const onRing = (degrees: number): Vec3 =>
    add([0, 1, 0], rotate(basisFromRotation([0, 30, degrees]), [1.95, 0, 0]));
  run('gizmo.local');
  run('grid.angle.22.5');
  hands.drag(onRing(40), onRing(60));
  expect(solid('a').rotation).toEqual([0, 30, 22.5]);
});

test('a door is drawn to another in its wall, and never to its own hole', async () => {
  const door = (id: string, x: number) => ({ id, kind: 'block', position: [x, 0, 0], size: [1, 1, 1] });
  const wall = block('w', [0, 1, 0], [12, 2, 0.5], { cuts: [door('a', 0), door('b', 3.37)] });
  const id = partId('w', 'a');
  const hands = await start([wall], { tool: 'move', selected: [id] });
  run('grid.snap');
  hands.press([1.5, 1, 0]).to([2.5, 1, 0]).to([2.53, 1, 0]);
  expect(solid(id).position).toEqual([1.03, 1, 0]);
  hands.to([3.83, 1, 0]);
  expect(solid(id).position).toEqual([2.37, 1, 0]);
});
