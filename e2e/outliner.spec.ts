import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, openBlocks, selectionOf, solidsOf, textOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const row = (page: Page, name: string) => page.getByRole('treeitem', { name, exact: true });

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
  await expect(page.getByRole('treeitem')).toHaveText(['North Wall', 'South Wall']);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('treeitem')).toHaveText(['South Wall']);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveText(['North Wall']);

  await row(page, 'South Wall').click();
  await page.keyboard.press('Enter');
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
  expect(await page.getByRole('treeitem').count()).toBeLessThan(50);

  await page.getByRole('tree').press('ArrowDown');
  await expect(row(page, 's254322')).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('End');
  await expect(row(page, 's399999')).toBeInViewport({ ratio: 0.9 });
  expect(await selectionOf(page)).toEqual(['s399999']);

  await page.getByRole('tree').hover();
  await page.mouse.wheel(0, -1e8);
  await expect(row(page, 's0')).toBeInViewport({ ratio: 0.9 });
});

test('groups are made, entered, renamed, dragged, hidden and locked, and the history goes back', async ({
  formwork,
}) => {
  const filler = Array.from({ length: 40 }, (_, at) => block(`far${at}`, { position: [3 * at, 0, -200] }));
  const page = await startQuickly(
    formwork,
    levelOf(...['a', 'b', 'c'].map((id, at) => block(id, { position: [4 * at - 4, 1, 0] })), ...filler),
  );
  await page.evaluate(() => window.formwork.setCamera({ eye: [0, 6, 12], target: [0, 1, 0] }));
  const start = await textOf(page);
  const { keyboard, mouse } = page;
  const hands = handsOn(page);
  const members = () => page.evaluate(() => window.formwork.members('group-1'));
  const entered = page.getByRole('navigation', { name: 'Entered' });

  await hands.click([-4, 1, 1]);
  await hands.holding('ControlOrMeta', () => hands.click([0, 1, 1]));
  await keyboard.press('ControlOrMeta+G');
  await row(page, 'group-1').dblclick();
  await expect(page.getByLabel('New name')).toBeFocused();
  await keyboard.type('Hall');
  await keyboard.press('Enter');
  await expect(page.getByRole('tree')).toBeFocused();
  await expect(page.getByLabel('Group name')).toHaveValue('Hall');
  await expect(page.getByLabel('Pivot X')).toHaveValue('-2');

  await keyboard.press('Escape');
  await hands.click([0, 1, 1]);
  expect(await selectionOf(page)).toEqual(['a', 'b']);
  await mouse.dblclick(...(await hands.pixelOf([-4, 1, 1])));
  expect(await selectionOf(page)).toEqual(['a']);
  await expect(entered).toContainText('Hall');
  await expect(row(page, 'a')).toHaveAttribute('aria-level', '2');
  await hands.drag([-1, 0, 3], [1, 0, 4]);
  const [drawn] = await selectionOf(page);
  expect(await members()).toEqual(['a', 'b', drawn]);
  await keyboard.press('Escape');
  await expect(entered).toBeHidden();
  await expect(page.getByRole('treeitem', { name: 'Hall', selected: true })).toBeVisible();

  // The list scrolls back to the group while the row is held at its top edge.
  await page.getByRole('tree').press('End');
  await row(page, 'far39').hover();
  await mouse.down();
  const list = (await page.getByRole('tree').boundingBox())!;
  await mouse.move(list.x + 90, list.y + 6, { steps: 2 });
  await expect(page.getByText('Move into Hall')).toBeVisible();
  await mouse.up();
  expect(await members()).toEqual(['a', 'b', 'far39', drawn]);
  await expect(row(page, 'far39')).toHaveAttribute('aria-level', '2');
  await row(page, 'Hall').hover();
  await mouse.down();
  await row(page, 'b').hover();
  await expect(page.getByText('A group cannot go inside itself')).toBeVisible();
  await mouse.up();

  await row(page, 'b').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await expect(page.getByLabel('New name')).toBeFocused();
  await keyboard.type('Lintel');
  await keyboard.press('Enter');
  await keyboard.press('ArrowLeft');
  await keyboard.press('ArrowLeft');
  await expect(row(page, 'Hall')).toHaveAttribute('aria-expanded', 'false');
  await keyboard.press('ControlOrMeta+F');
  await keyboard.type('lin');
  await expect(page.getByRole('treeitem')).toHaveText(['Hall', 'Lintel']);
  await keyboard.press('Escape');

  const pickAtC = () => page.evaluate(() => window.formwork.pick(...window.formwork.project([4, 1, 1])));
  const before = await textOf(page);
  await keyboard.press('Shift+H');
  await expect(page.getByRole('button', { name: 'Isolating 4' })).toBeVisible();
  expect([await pickAtC(), await textOf(page)]).toEqual([null, before]);
  await keyboard.press('Alt+H');
  expect(await pickAtC()).toBe('c');
  await row(page, 'c').hover();
  await row(page, 'c').getByRole('button', { name: 'Lock' }).click();
  await keyboard.press('H');
  expect((await solidsOf(page)).filter(({ hidden }) => hidden)).toHaveLength(4);
  await hands.click([4, 1, 1]);
  expect(await selectionOf(page)).toEqual([]);

  await page.getByRole('tab', { name: 'History' }).click();
  const steps = page.getByRole('listbox', { name: 'Steps' }).getByRole('option');
  await expect(steps).toHaveText([
    /Start\s+Saved/,
    /Group group-1/,
    /Rename Hall/,
    /block/,
    /Regroup far39/,
    /Rename Lintel/,
    /Lock c/,
    /Hide 4 objects/,
  ]);
  await steps.nth(2).click();
  expect([await members(), await selectionOf(page)]).toEqual([['a', 'b'], ['a']]);
  await keyboard.press('Home');
  expect(await textOf(page)).toBe(start);
});
