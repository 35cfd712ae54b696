import type { DecodedPng } from 'fast-png';
import { expect, test } from './fixture.ts';
import { statsOf, textOf } from './fixture/level-text.ts';
import { colourAt, drawn } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const LIT = { mode: 'lit', size: [160, 120] };
/** Out of 255: the grey of a wall under 2% of the sky is 27. */
const LEAK = 20;

const greensOf = (picture: DecodedPng): number[] =>
  Array.from({ length: picture.width * picture.height }, (_, at) => colourAt(picture, at)[1]);

test('a sealed room is dark under the sky, lit through a door, and idle once settled', async ({
  formwork,
}) => {
  const room = {
    id: 'room',
    kind: 'room',
    position: [0.13, 0.2, 0.37],
    rotation: [0, 31, 0],
    size: [4, 3, 4],
  };
  const lighting = { sky: [1, 1, 1], sun: { intensity: 0 } };
  const page = await startQuickly(
    formwork,
    JSON.stringify({ format: 'formwork-level', version: 1, lighting, solids: [room] }),
  );
  const text = await textOf(page);
  expect((await statsOf(page)).light, 'before the Lit view').toBeUndefined();

  // These two take in the whole floor and ceiling, with all eight corners.
  const [up, down] = [1, -1].map((y) => ({ eye: [0, 0.2, 0.3], target: [0, y, 0.31], fov: 150 }));
  for (const camera of [up, down])
    expect(Math.max(...greensOf(await drawn(page, LIT, camera)))).toBeLessThan(LEAK);
  await expect(page.getByRole('contentinfo')).toContainText('Light settled');
  expect(await textOf(page)).toBe(text);
  const { light } = await statsOf(page);
  await drawn(page, LIT, up);
  expect((await statsOf(page)).light).toEqual({ ...light, converged: true });

  const cuts = [{ kind: 'block', position: [0, -0.25, 1.875], size: [1, 2, 0.25] }];
  await page.evaluate((door) => window.formwork.update('room', door), { cuts });
  const greens = greensOf(await drawn(page, LIT, down)).toSorted((a, b) => a - b);
  expect(greens[greens.length >> 1], 'the median pixel').toBeGreaterThan(LEAK);

  await drawn(page, { mode: 'probe-bricks' });
  await expect(page.getByRole('region', { name: 'Legend' })).toContainText(/\d+ of 4,096 slots in use/);
});
