import type { Page } from '@playwright/test';
import type { DecodedPng } from 'fast-png';
import { add, type Vec3 } from '../shared/math/vector.ts';
import { expect, test } from './fixture.ts';
import { block, open, statsOf, textOf } from './fixture/level-text.ts';
import { colourAt, drawn, middleColour, pixelsApart } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const SMALL = [160, 120];
/** Out of 255. A pixel in the sun is over 100. */
const LEAK = 16;
const NO_SKY = [0, 0, 0];
const GROUND = block('ground', { position: [0, -0.5, 0], size: [30, 1, 30] });

const level = (fields: object): string => JSON.stringify({ format: 'formwork-level', version: 1, ...fields });
const brightestOf = (picture: DecodedPng): number =>
  Math.max(
    ...Array.from({ length: picture.width * picture.height }, (_, at) => Math.max(...colourAt(picture, at))),
  );

/** The green of the ground at a point, seen from just above it. */
const greenAt = async (page: Page, point: Vec3): Promise<number> =>
  middleColour(await drawn(page, {}, { eye: add(point, [0, 0.6, 0.01]), target: point, fov: 60 }))[1];

/** Only a shadow map has its depth alone cleared. The function that it gives tells how many since it was last asked. */
async function watchShadowMaps(page: Page): Promise<() => Promise<number>> {
  const masks = await page.evaluateHandle(() => {
    const gl = document.querySelector<HTMLCanvasElement>('[aria-label=Viewport]')!.getContext('webgl2')!;
    const clear = gl.clear.bind(gl);
    const cleared: number[] = [];
    gl.clear = (mask) => {
      if (mask === gl.DEPTH_BUFFER_BIT) cleared.push(mask);
      clear(mask);
    };
    return cleared;
  });
  return () => masks.evaluate((cleared) => cleared.splice(0).length);
}

test('a shadow ends where the sun puts it, and is drawn again only for a reason', async ({ formwork }) => {
  // A sun at 45° toward +X lays what is 2 m up 2 m toward −X.
  const page = await startQuickly(
    formwork,
    level({
      lighting: { sun: { azimuth: 90, elevation: 45 } },
      solids: [
        GROUND,
        block('wall', { position: [0, 1, 0], size: [1, 2, 2] }),
        { id: 'awning', kind: 'plane', position: [0, 2, 4.5], rotation: [180, 0, 0], size: [2, 0, 2] },
        block('trigger', { position: [0, 1, -4.5], role: 'trigger' }),
      ],
    }),
  );
  await drawn(page, { mode: 'shaded' });
  const sunny = await greenAt(page, [5.5, 0, 0.5]);
  expect(await greenAt(page, [-2.58, 0, 0.5]), 'just past its end').toBeGreaterThan(sunny - 3);
  expect(await greenAt(page, [-2.5, 0, -4.5]), 'behind a trigger').toBeGreaterThan(sunny - 3);
  expect(await greenAt(page, [-2.38, 0, 0.5]), 'just short of its end').toBeLessThan(0.7 * sunny);
  expect(await greenAt(page, [-0.54, 0, 0.5]), 'at the foot of the wall').toBeLessThan(0.7 * sunny);
  expect(await greenAt(page, [-2.5, 0, 4.5]), 'under a plane').toBeLessThan(0.7 * sunny);

  const before = await drawn(page, {}, { eye: [-4, 5, 6], target: [0, 0, 0] });
  const { builds } = (await statsOf(page)).residency;
  const mapsDrawn = await watchShadowMaps(page);
  await page.evaluate(() => window.formwork.select(['wall']));
  await drawn(page, {}, { eye: [-5, 5, 6] });
  await page.evaluate(() => window.formwork.select([]));
  await drawn(page, {}, { eye: [-4, 5, 6] });
  expect(await mapsDrawn()).toBe(0);

  const slider = page.getByRole('slider', { name: 'Sun azimuth' });
  await slider.hover();
  await page.mouse.down();
  const { x, y, width } = (await slider.boundingBox())!;
  await page.mouse.move(x + 0.75 * width, y + 10, { steps: 3 });
  expect(pixelsApart(await drawn(page), before, 16), 'during the drag').toBeGreaterThan(500);
  await page.mouse.up();
  expect(await mapsDrawn()).toBeGreaterThan(0);
  expect(JSON.parse(await textOf(page)).lighting.sun.azimuth).toBeGreaterThan(250);
  await page.evaluate(() => window.formwork.run('edit.undo'));
  expect(pixelsApart(await drawn(page), before)).toBe(0);
  expect((await statsOf(page)).residency.builds).toBe(builds);

  await page.evaluate(() => window.formwork.update('wall', { position: [2, 1, 1] }));
  const mended = await drawn(page);
  await open(page, await textOf(page));
  const afresh = await drawn(page, {}, { eye: [-4, 5, 6], target: [0, 0, 0] });
  expect(pixelsApart(mended, afresh, 8), 'a map mended after an edit').toBe(0);
});

test('no sun or lamp reaches into a sealed room, turned or not, near the origin or far', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, level({ solids: [] }));
  const cases = [
    { at: [0, 0, 0], turn: 0, azimuth: 112, elevation: 48, ground: 30 },
    { at: [0.13, 0, 0.37], turn: 31, azimuth: 200, elevation: 8, ground: 160 },
    { at: [10_000, 0, -10_000], turn: 45, azimuth: 45, elevation: 88, ground: 2000 },
  ] as const;
  for (const { at, turn, azimuth, elevation, ground } of cases) {
    const room = {
      id: 'room',
      kind: 'room',
      position: add(at, [0, 1.5, 0]),
      rotation: [0, turn, 0],
      size: [6, 3, 6],
    };
    await open(
      page,
      level({
        lighting: { sky: NO_SKY, sun: { azimuth, elevation }, quality: 'draft' },
        markers: [{ id: 'porch', kind: 'light', position: add(at, [5, 2, 0]) }],
        solids: [{ ...GROUND, position: add(at, [0, -0.5, 0]), size: [ground, 1, ground] }, room],
      }),
    );
    const view = { mode: 'lit', size: SMALL };
    const outside = await drawn(page, view, { eye: add(at, [8, 6, 8]), target: at, fov: 60 });
    expect(brightestOf(outside)).toBeGreaterThan(100);
    // From the middle, these two take in the whole floor and ceiling, with all eight corners.
    for (const height of [0, 3]) {
      const camera = { eye: add(at, [0, 1.5, 0]), target: add(at, [0, height, 0.01]), fov: 150 };
      expect(brightestOf(await drawn(page, view, camera)), `turned by ${turn}°`).toBeLessThan(LEAK);
    }
  }
});

test('lamps and glowing materials light the dark', async ({ formwork }) => {
  const page = await startQuickly(
    formwork,
    level({
      lighting: { sky: NO_SKY, sun: { intensity: 0 }, quality: 'draft' },
      materials: [{ id: 'neon', color: '#ff0000', emissive: 2 }],
      markers: [
        { id: 'bulb', kind: 'light', position: [0.5, 2, 0.5], color: '#ffffff' },
        {
          id: 'spot',
          kind: 'light',
          position: [0.5, 2, 12.5],
          rotation: [-90, 0, 0],
          cone: 60,
          color: '#ffffff',
        },
      ],
      solids: [
        GROUND,
        block('wall', { position: [1.5, 1.5, 0], size: [0.25, 3, 8] }),
        block('sign', { position: [-12.5, 0, -12.5], size: [2, 0.2, 2], material: 'neon' }),
      ],
    }),
  );
  await drawn(page, { mode: 'lit' });
  const beside = await greenAt(page, [-1.5, 0, 0.5]);
  expect(await greenAt(page, [0.5, 0, 0.5])).toBeGreaterThan(beside + 30);
  expect(await greenAt(page, [2.5, 0, 0.5]), 'as far off, behind the wall').toBeLessThan(beside / 4);
  expect(await greenAt(page, [0.5, 0, 12.5]), 'in the cone').toBeGreaterThan(150);
  expect(await greenAt(page, [2.5, 0, 12.5]), 'outside it').toBeLessThan(beside / 4);

  await drawn(page, { exposure: 1 });
  expect(await greenAt(page, [-1.5, 0, 0.5])).toBeGreaterThan(beside + 20);
  const sign = middleColour(
    await drawn(page, { detail: 'on' }, { eye: [-12.5, 0.7, -12.49], target: [-12.5, 0, -12.5] }),
  );
  expect(sign).toEqual([expect.closeTo(255, -1), 0, 0]);
});
