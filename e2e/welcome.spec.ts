import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, solidsOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const run = (page: Page, id: string) => page.evaluate((command) => window.formwork.run(command), id);

test('the start screen opens samples and recent files, and gives way to any work', async ({ formwork }) => {
  let page = await startQuickly(formwork, levelOf(block('kept')));
  await expect(page.getByRole('region', { name: 'Start screen' })).toBeHidden();

  page = await formwork.start();
  const card = page.getByRole('region', { name: 'Start screen' });
  await expect(card).toBeVisible();
  await page.evaluate(() => window.formwork.setView({ mode: 'plain', detail: 'off', size: [64, 64] }));
  for (const work of [
    () => card.getByRole('button', { name: 'keep.level.json' }).click(),
    () => page.keyboard.press('Escape'),
    () => page.getByLabel('Viewport').click({ position: { x: 200, y: 150 }, button: 'middle' }),
    () => card.getByRole('button', { name: 'Cube' }).click(),
    () => page.evaluate(() => window.formwork.add({ id: 'added', kind: 'block', size: [1, 1, 1] })),
  ]) {
    await run(page, 'help.start');
    await expect(card).toBeVisible();
    await work();
    await expect(card).toBeHidden();
  }
  expect((await solidsOf(page)).map(({ id }) => id)).toEqual(['cube', 'added']);
  await expect(page).toHaveTitle(/Untitled/);
});

test('the layout, the grid and the theme outlast the editor, and bad ones are ignored', async ({
  formwork,
}) => {
  await formwork.write('../data/preferences.json', '{"gridMetres": -1, "tab": 7, "outlinerPixels": "wide"}');
  let page = await startQuickly(formwork, levelOf());
  const outlinerWidth = async () => Math.round((await page.locator('#outliner').boundingBox())!.width);
  expect(await outlinerWidth()).toBe(204);
  await expect(page.getByRole('button', { name: /^Grid.*0\.5 m/ })).toBeVisible();
  await page.keyboard.press(']');
  await page.getByRole('tab', { name: 'History' }).click();
  await run(page, 'view.timeline');
  await run(page, 'view.theme.system');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await run(page, 'view.theme.light');
  await page.getByRole('separator', { name: 'Outliner width' }).press('ArrowRight');
  await expect.poll(() => formwork.read('../data/preferences.json')).toMatch(/"outlinerPixels": \d/);
  const widened = await outlinerWidth();
  expect(widened).toBeGreaterThan(204);

  page = await startQuickly(formwork, levelOf());
  expect(await outlinerWidth()).toBe(widened);
  await expect(page.getByRole('button', { name: /^Grid.*1 m/ })).toBeVisible();
  await expect(page.getByRole('tab', { selected: true })).toHaveText(['Timeline', 'History']);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});
