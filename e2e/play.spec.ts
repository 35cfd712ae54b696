import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, open, selectionOf, statsOf, textOf } from './fixture/level-text.ts';

test.use({ viewport: { width: 1024, height: 640 } });

const HOUSE = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  solids: [
    block('floor', { position: [0, -0.25, 0], size: [20, 0.5, 24] }),
    block('front', {
      position: [0, 1.5, 0],
      size: [8, 3, 0.25],
      cuts: [{ kind: 'block', position: [0, -0.5, 0], size: [1, 2, 0.25] }],
    }),
    block('hall', { position: [0, 1, -1], size: [2, 2, 1], role: 'trigger', name: 'the hall' }),
    block('stairs', { kind: 'stairs', position: [0, 1, -3.5], size: [2, 2, 3] }),
    block('landing', { position: [0, 1, -6], size: [2, 2, 2] }),
    block('back', { position: [0, 2.5, -7.025], size: [8, 5, 0.05] }),
  ],
  markers: [
    { id: 'start', kind: 'spawn', position: [0, 0, 2] },
    { id: 'exit', kind: 'goal', position: [0, 2, -6] },
  ],
});

const feetOf = async (page: Page) => (await statsOf(page)).player?.position;
const expectFeet = (page: Page, point: number[]) =>
  expect
    .poll(() => feetOf(page), { timeout: 30_000 })
    .toEqual(point.map((value) => expect.closeTo(value, 1)));
const pixelOf = (page: Page) => page.evaluate(() => window.formwork.project([1, 2, 3]));

test('walks through a door and up the stairs to a wall, and returns to the editor as it was', async ({
  formwork,
}) => {
  await formwork.write('house.level.json', HOUSE);
  const page = await formwork.start('house.level.json');
  await page.evaluate(async () => {
    window.formwork.setView({ mode: 'plain', detail: 'off' });
    window.formwork.select(['landing']);
    await window.formwork.run('view.layout.four');
    await window.formwork.idle();
  });
  const before = {
    text: await textOf(page),
    pixel: await pixelOf(page),
    residency: (await statsOf(page)).residency,
  };

  await page.keyboard.press('F5');
  await page.keyboard.down('KeyW');
  await expectFeet(page, [0, 2, -6.7]);
  await page.keyboard.up('KeyW');
  const hud = page.getByRole('region', { name: 'Play', exact: true });
  await expect(hud.getByRole('log')).toHaveText(/Entered the hall [\d.]+ s\s*Reached exit [\d.]+ s/);
  expect((await statsOf(page)).residency).toEqual(before.residency);

  await page.keyboard.press('KeyT');
  await expect(hud).toContainText('First person');
  await page.keyboard.press('Digit3');
  await expect(page.getByRole('region', { name: 'Legend' })).toBeVisible();
  await page.keyboard.press('Digit2');
  await page.keyboard.press('Delete');
  await expect(page.getByText('The level cannot be changed during Play')).toBeVisible();
  await expect(page.evaluate(() => window.formwork.remove('floor'))).rejects.toThrow('during Play');
  await expect(page.evaluate(() => window.formwork.run('edit.undo'))).rejects.toThrow('during Play');
  await page.keyboard.press('KeyR');
  await expectFeet(page, [0, 0, 2]);

  await page.keyboard.press('Escape');
  await expect(hud).toBeHidden();
  expect(await feetOf(page)).toBeUndefined();
  expect([await textOf(page), await pixelOf(page), await selectionOf(page)]).toEqual([
    before.text,
    before.pixel,
    ['landing'],
  ]);
  expect((await statsOf(page)).residency.builds).toBe(before.residency.builds);
  const path = page.locator('[data-pane=top] .mark-bold.tone-custom');
  await expect(path).toHaveAttribute('d', /^M/);
  await page.evaluate(() => window.formwork.run('play.clearPath'));
  await expect(path).toHaveCount(0);
});

test('starts from the cursor, the toolbar or a script, with the player that the inspector sets', async ({
  formwork,
}) => {
  await formwork.write('house.level.json', HOUSE);
  const page = await formwork.start('house.level.json');
  await page.evaluate(() => window.formwork.setView({ mode: 'plain', detail: 'off' }));
  await page.getByRole('textbox', { name: 'Player width' }).fill('120cm');
  // From inside the field, which must neither lose its text nor let the page reload.
  await page.keyboard.press('F5');
  await page.keyboard.down('KeyW');
  await expect
    .poll(async () => (await feetOf(page))?.[2], { timeout: 30_000 })
    .toBeCloseTo(0.125 + Math.sqrt(0.6 ** 2 - 0.5 ** 2), 1);
  await page.keyboard.up('KeyW');
  expect(JSON.parse(await textOf(page)).player).toEqual({ width: 1.2 });
  // As the browser does on Escape, which the page then never hears.
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => feetOf(page)).toBeUndefined();

  await page.evaluate(() => window.formwork.setCamera({ eye: [0, 9, 12], target: [0, 0, 2] }));
  const [x, y] = await page.evaluate(() => window.formwork.project([3, 0, 4]));
  await page.getByRole('application', { name: 'Viewport' }).hover({ position: { x, y } });
  await page.keyboard.press('Shift+F5');
  await expectFeet(page, [3, 0, 4]);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectFeet(page, [0, 0, 2]);
  await open(page, levelOf());
  expect(await feetOf(page)).toBeUndefined();
  await page.evaluate(() => window.formwork.run('play.start'));
  expect(await feetOf(page)).toHaveLength(3);
  await expect(page.getByText('There is no floor under the start')).toBeVisible();
});
