import { expect, test } from 'vitest';
import { solids, start } from './testing/hands.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import { setCamera } from '../editor/camera.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

async function drawing(kind: string) {
  const hands = await start();
  useToolSettings.setState({ kind });
  return hands;
}

const newest = () => solids().at(-1)!;
const ahead = () => rotate(basisFromRotation(newest().rotation), [0, 0, -1]).map((part) => part + 0);

test.each<[Vec3, Vec3]>([
  [
    [1, 0, -3],
    [0, 0, -1],
  ],
  [
    [-1, 0, 3],
    [0, 0, 1],
  ],
  [
    [3, 0, 1],
    [1, 0, 0],
  ],
  [
    [-3, 0, -1],
    [-1, 0, 0],
  ],
])('stairs dragged to %j rise along the drag, at a slope that can be climbed', async (end, direction) => {
  (await drawing('stairs')).drag([0, 0, 0], end);
  expect(newest()).toMatchObject({ position: [end[0] / 2, 1, end[2] / 2], size: [1, 2, 3] });
  expect(ahead()).toEqual(direction);
});

test('placed stairs lead away from the eye', async () => {
  const hands = await drawing('stairs');
  setCamera({ eye: [-10, 6, 1], target: [0, 0, 0], fov: 60 });
  hands.click([0, 0, 0]);
  expect(newest()).toMatchObject({ position: [0, 1, 0], size: [2, 2, 3] });
  expect(ahead()).toEqual([1, 0, 0]);
});

test('an arch spans the drag, whichever way that runs', async () => {
  (await drawing('arch')).drag([0, 0, 0], [0, 0, 4]);
  expect(newest()).toMatchObject({ size: [4, 3, 0.5], rotation: [0, 90, 0] });
});

test('a room has headroom even after a low block', async () => {
  const hands = await drawing('block');
  hands.drag([-3, 0, 0], [-2, 0, 1]);
  useToolSettings.setState({ kind: 'room' });
  hands.drag([0, 0, 0], [4, 0, 4]);
  expect(newest().size).toEqual([4, 3, 4]);
});

test("a roof's ridge runs along the longer side of the drag, and a ramp rises along it", async () => {
  (await drawing('wedge')).drag([0, 0, 0], [4, 0, 2]);
  expect(newest()).toMatchObject({ size: [2, 0.5, 4], rotation: [0, 90, 0] });
  (await drawing('ramp')).drag([0, 0, 0], [1, 0, 3]);
  expect([newest().size, ahead()]).toEqual([
    [1, 0.5, 3],
    [0, 0, 1],
  ]);
});
