import type { Page } from '@playwright/test';
import type { Terrain } from '../shared/solids/terrain.ts';
import { expect, test } from './fixture.ts';
import { designerAt } from './fixture/designer.ts';
import { handsOn } from './fixture/hands.ts';
import { levelOf, open, solidsOf, statsOf, textOf } from './fixture/level-text.ts';
import { colourAt, drawn, middleColour, shareApart } from './fixture/pixels.ts';

const SMALL = { size: [240, 160], detail: 'off' } as const;

/** Its height is `amplitude × cos(frequency × x)`. */
const waves = (amplitude: number, frequency: number, side: number) => ({
  id: 'ground',
  kind: 'terrain',
  size: [side, 0, side],
  bands: [{ id: 'waves', type: 'cosines', terms: [{ amplitude, frequency }] }],
});

const groundOf = async (page: Page) => (await solidsOf(page))[0] as unknown as Terrain;
const run = (page: Page, id: string) => page.evaluate((command) => window.formwork.run(command), id);

test('a designer adds land, shapes it, builds on it and levels it', async ({ formwork, host }) => {
  const page = await formwork.start();
  const hands = handsOn(page);
  await open(page, levelOf());
  await page.evaluate((view) => window.formwork.setView({ ...view, mode: 'plain' }), SMALL);

  await test.step('a preset arrives selected, with its floor', async () => {
    // The desktop's menu is not in the page.
    if (host === 'electron') await designerAt(page).command('Hills');
    else
      for (const name of ['Add', 'Terrain', 'Hills'])
        await page.getByRole('menuitem', { name, exact: name !== 'Hills' }).click();
    await expect(page.getByRole('img', { name: /^Residual by level\. Level 0: \d/ })).toBeVisible();
  });

  await test.step('a slider changes the land while it is held, and is one undo step', async () => {
    const [before, picture] = [await textOf(page), await drawn(page)];
    const slider = page.getByRole('slider', { name: 'hills amplitude slider' });
    await slider.hover();
    const { x, y, width, height } = (await slider.boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(x + 0.75 * width, y + height / 2, { steps: 3 });
    expect(shareApart(picture, await drawn(page), 8)).toBeGreaterThan(0.03);
    await page.mouse.up();
    expect((await groundOf(page)).bands[0].amplitude).toBeGreaterThan(50);
    await run(page, 'edit.undo');
    expect(await textOf(page)).toBe(before);
  });

  await test.step('a block stands upright on a slope, and the ground is levelled under it', async () => {
    await open(page, levelOf(waves(4, 0.1, 128)));
    await page.evaluate(() => window.formwork.setCamera({ eye: [10, 25, 20], target: [10, 2, 0] }));
    await run(page, 'add.block');
    await hands.click([10, 4 * Math.cos(1), 0]);
    const { position, size, rotation } = (await solidsOf(page))[1] as Record<string, number[]>;
    expect([rotation, position[1] - size[1] / 2]).toEqual([undefined, 2]);
    await run(page, 'terrain.levelGround');
    expect((await groundOf(page)).bands[1]).toMatchObject({ x: position[0], height: 2, width: size[0] + 2 });
  });

  await test.step('a pad is moved and resized by its knobs', async () => {
    const pad = { type: 'pad', x: 10, height: 2, width: 8, length: 8 };
    await page.evaluate(
      async (bands) => {
        await window.formwork.update('ground', { bands });
        window.formwork.select(['ground']);
      },
      [pad],
    );
    await hands.drag([10, 2, 0], [13, 2, -2]);
    await hands.drag([17, 2, -2], [19, 2, -2]);
    expect((await groundOf(page)).bands).toEqual([{ ...pad, x: 14, z: -2, width: 10 }]);
  });
});

test('terrain is drawn without cracks, with the normals of its formula, and is released', async ({
  formwork,
}) => {
  const page = await formwork.start();
  await open(page, levelOf({ ...waves(3, 0.3, 512), position: [16_000, 0, 0] }));

  await test.step('16 km out, patches of several levels cover every pixel once', async () => {
    const camera = { eye: [16_000, 9, 3], target: [16_000, 0, -3], fov: 60 } as const;
    const picture = await drawn(page, { ...SMALL, size: [240, 240], mode: 'overdraw' }, camera);
    const reds = Array.from({ length: 240 * 240 }, (_, pixel) => colourAt(picture, pixel)[0]);
    expect(reds.filter((red) => red === 0)).toEqual([]);
  });

  await test.step('the normal on the screen is that of the closed form', async () => {
    const camera = { eye: [16_003, 20, 0.01], target: [16_003, 0, 0] } as const;
    await page.evaluate((view) => window.formwork.setView({ ...view, mode: 'terrain-normals' }), SMALL);
    const [red, green] = middleColour(await drawn(page, {}, camera));
    const slope = -0.9 * Math.sin(0.9);
    expect(red / 255).toBeCloseTo(0.5 - (0.8 * slope) / Math.hypot(1, slope), 1);
    expect(green / 255).toBeCloseTo(0.5 + 0.25 / Math.hypot(1, slope), 1);
  });

  await test.step('baked tiles shade as the formula does', async () => {
    const first = await drawn(page, { mode: 'shaded' });
    await run(page, 'view.terrainFromFormula');
    expect(shareApart(first, await drawn(page), 4)).toBe(0);
  });

  await test.step('from far off only the root is left', async () => {
    const near = await statsOf(page);
    await drawn(page, { mode: 'plain' }, { eye: [16_000, 4000, 1], target: [16_000, 0, 0] });
    const far = await statsOf(page);
    expect(far.view.trianglesDrawn).toBe(2 * 64 * 64);
    expect(far.residency.bytes).toBeLessThan(near.residency.bytes / 2);
    for (const { view, meshlets } of [near, far])
      expect(Object.values(view.reasons).reduce((sum, count) => sum + count)).toBe(meshlets);
  });
});
