import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, openBlocks, selectionOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const row = (page: Page, name: string) => page.getByRole('option', { name, exact: true });

test('rows are selected by mouse and keys, searched, and framed', async ({ formwork }) => {
  const names = ['Gate', 'North Wall', 'Well', 'South Wall', 'Tower'];
  const page = await startQuickly(
    formwork,
    levelOf(...names.map((name, at) => block('abcde'[at], { name, position: [10 * at, 0, 0] }))),
  );
  const selected = async () => (await selectionOf(page)).sort().join('');

  await row(page, 'North Wall').click();
  await row(page, 'South Wall').click({ modifiers: ['Shift'] });
  expect(await selected()).toBe('bcd');
  await row(page, 'Well').click({ modifiers: ['ControlOrMeta'] });
  expect(await selected()).toBe('bd');
  for (const [key, ids] of [
    ['Home', 'a'],
    ['Shift+ArrowDown', 'ab'],
    ['ControlOrMeta+End', 'ab'],
    ['Space', 'abe'],
    ['ArrowUp', 'd'],
  ]) {
    await page.keyboard.press(key);
    expect(await selected(), key).toBe(ids);
  }
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await page.keyboard.press('ControlOrMeta+F');
  await page.keyboard.type('wall');
  await expect(page.getByRole('option')).toHaveText(['North Wall', 'South Wall']);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('option')).toHaveText(['South Wall']);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByRole('option', { selected: true })).toHaveText(['North Wall']);

  await row(page, 'South Wall').dblclick();
  const { width, height } = (await page.getByLabel('Viewport').boundingBox())!;
  expect(await page.evaluate(() => window.formwork.project([30, 0, 0]))).toEqual([
    expect.closeTo(width / 2, 0),
    expect.closeTo(height / 2, 0),
  ]);
});

test('a list taller than an element may be reaches every row and follows the selection', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, levelOf());
  await openBlocks(page, 400_000);
  await page.evaluate(() => window.formwork.select(['s254321']));
  await expect(row(page, 's254321')).toBeInViewport({ ratio: 0.9 });
  expect(await page.getByRole('option').count()).toBeLessThan(50);

  await page.getByRole('listbox').press('ArrowDown');
  await expect(row(page, 's254322')).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('End');
  await expect(row(page, 's399999')).toBeInViewport({ ratio: 0.9 });
  expect(await selectionOf(page)).toEqual(['s399999']);

  await page.getByRole('listbox').hover();
  await page.mouse.wheel(0, -1e8);
  await expect(row(page, 's0')).toBeInViewport({ ratio: 0.9 });
});
