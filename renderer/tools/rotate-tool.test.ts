import { expect, test } from 'vitest';
import { block, solid, start, view } from './testing/hands.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import { setCamera } from '../editor/camera.ts';
import { metresPerPixel } from './marks.ts';

const radius = () => 90 * metresPerPixel(view(), [0, 1, 0]);

function onLevelRing(degrees: number): Vec3 {
  const angle = (degrees * Math.PI) / 180;
  return [radius() * Math.sin(angle), 1, radius() * Math.cos(angle)];
}

const withBlock = () => start([block('a', [0, 1, 0])], { tool: 'rotate', selected: ['a'] });

test('a ring turns the selection by steps of 15 degrees, past half a turn too', async () => {
  const hands = (await withBlock()).press(onLevelRing(40)).to(onLevelRing(73));
  expect(solid('a')).toMatchObject({ position: [0, 1, 0], rotation: [0, 30, 0] });
  hands.to(onLevelRing(150)).to(onLevelRing(250)).release();
  expect(solid('a').rotation).toEqual([0, -150, 0]);
});

test('several solids turn about their common middle', async () => {
  const pair = [block('a', [-3, 1, 0]), block('b', [3, 1, 0])];
  (await start(pair, { tool: 'rotate', selected: ['a', 'b'] })).drag(onLevelRing(40), onLevelRing(130));
  expect([solid('a').position, solid('b').position]).toEqual([
    [0, 1, 3],
    [0, 1, -3],
  ]);
});

test('an angle can be typed', async () => {
  (await withBlock())
    .press(onLevelRing(40))
    .to(onLevelRing(60))
    .keys(...'-22,5', 'Enter');
  expect(solid('a').rotation).toEqual([0, -22.5, 0]);
});

test('a ring seen edge on rolls with the pointer', async () => {
  const hands = await withBlock();
  setCamera({ eye: [0, 1, 10], target: [0, 1, 0], fov: 60 });
  hands.drag({ x: 530, y: 350 }, { x: 530 + (90 * Math.PI) / 2, y: 350 });
  expect(solid('a').rotation).toEqual([0, 90, 0]);
});
