import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, selectionOf, solidsOf, textOf } from './fixture/level-text.ts';

test('a block is clipped, changed by its numbers, reshaped into a brush, and undone', async ({
  formwork,
}) => {
  await formwork.write('start.level.json', levelOf(block('a', { position: [0, 1, 0] })));
  const page = await formwork.start('start.level.json');
  await page.evaluate(() => {
    window.formwork.setView({ mode: 'plain', detail: 'off', size: [110, 100] });
    window.formwork.setCamera({ eye: [4, 4, 6], target: [0, 1, 0], fov: 60 });
  });
  const { keyboard, mouse } = page;
  const hands = handsOn(page);
  const before = await textOf(page);
  const only = async () => (await solidsOf(page))[0];
  const removed = page.locator('.marks').getByText('Remove');

  await keyboard.press('c');
  await hands.drag([0, 0.5, 1], [0, 1.5, 1]);
  await expect(removed).toBeVisible();
  await keyboard.press('Escape');
  await expect(removed).toBeHidden();
  expect(await selectionOf(page)).toEqual(['a']);

  await hands.click([0.1, 1.9, 1]);
  await hands.click([0.9, 1.1, 1]);
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  expect(await only()).toMatchObject({ kind: 'block', clips: [[1, 1, 0, 1]] });
  await keyboard.press('Tab');
  await expect(page.getByLabel('Viewport', { exact: true })).not.toBeFocused();

  await page.getByRole('button', { name: 'Flip Clip 1' }).click();
  expect((await only()).clips).toEqual([[-1, -1, 0, -1]]);
  await page.getByLabel('Clip 1 offset').fill('-5');
  await keyboard.press('Enter');
  await expect(page.getByText('That would leave nothing of "a".')).toBeVisible();
  await page.getByLabel('Clip 1 offset').fill('0');
  await keyboard.press('Enter');
  expect((await only()).clips).toEqual([[-1, -1, 0, 0]]);
  await page.getByRole('button', { name: 'Remove Clip 1' }).click();
  expect(await textOf(page)).toBe(before);

  await keyboard.press('v');
  await hands.press([1, 2, 0]);
  await hands.holding('Alt', () => hands.to([1, 1, 0]));
  await mouse.up();
  expect(await only()).toMatchObject({ kind: 'brush', planes: expect.arrayContaining([[1, 2, 0, 1]]) });

  await page.getByLabel('Size X').fill('4');
  await keyboard.press('Enter');
  expect((await only()).planes).toContainEqual([1, 4, 0, 2]);
  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ControlOrMeta+z');
  expect(await textOf(page)).toBe(before);

  await page.evaluate(() => window.formwork.run('edit.convertToBrush'));
  await expect(page.getByRole('button', { name: 'Kind: Brush' })).toBeVisible();
});
