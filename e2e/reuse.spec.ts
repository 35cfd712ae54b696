import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, selectionOf, solidsOf, textOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const CRATE = block('crate', { name: 'Crate', position: [0, 1, 0], material: 'red' });
const levelIn = async (page: Page) => JSON.parse(await textOf(page));
const run = (page: Page, id: string) => page.evaluate((id) => void window.formwork.run(id), id);

test('solids are cut in one window and pasted in the next', async ({ formwork, host }) => {
  test.skip(host === 'electron', "The desktop's clipboard may not outlive its window.");
  const first = await startQuickly(formwork, levelOf(CRATE));
  await first.evaluate(() => window.formwork.select(['crate']));
  await first.keyboard.press('ControlOrMeta+X');
  await expect.poll(() => solidsOf(first)).toEqual([]);

  const page = await startQuickly(formwork, levelOf(block('floor', { size: [20, 1, 20] })));
  await page.evaluate(() => window.formwork.setCamera({ eye: [0, 12, 12], target: [0, 0, 0] }));
  const untouched = await textOf(page);
  await handsOn(page).to([3.1, 0.5, -1.9]);
  await page.keyboard.press('ControlOrMeta+V');
  await expect.poll(() => selectionOf(page)).toEqual(['crate']);
  await page.keyboard.press('ControlOrMeta+Shift+V');
  await expect
    .poll(() => solidsOf(page))
    .toMatchObject([{}, { ...CRATE, position: [3, 1.5, -2] }, { position: [0, 1, 0], material: 'red' }]);

  await test.step('a field keeps the clipboard keys, and its text is no level', async () => {
    const name = page.getByRole('textbox', { name: 'Name', exact: true });
    await name.focus();
    await page.keyboard.press('ControlOrMeta+X');
    await expect(name).toHaveValue('');
    await page.keyboard.press('ControlOrMeta+V');
    await expect(name).toHaveValue('Crate');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+V');
    await expect(page.getByText('Nothing was pasted. The text is not from a level.')).toBeVisible();
  });

  await test.step('a cut that cannot copy deletes nothing', async () => {
    await page.evaluate(() => {
      document.execCommand = () => false;
      navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
    });
    await page.keyboard.press('ControlOrMeta+X');
    await page.getByRole('alertdialog', { name: 'Nothing was copied' }).getByRole('button').click();
    expect(await solidsOf(page)).toHaveLength(3);
  });
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await textOf(page)).toBe(untouched);
});

test('a prefab is made, saved, and updated from its file', async ({ formwork, host }) => {
  const tree = { id: 'tree', kind: 'mesh', source: 'tree.glb', position: [0, 1, 0], size: [1, 1, 1] };
  await formwork.write('parts/.keep', '');
  const page = await startQuickly(formwork, levelOf(CRATE, tree));
  async function choose(start: () => Promise<void>) {
    if (host === 'electron') await formwork.answerNativeDialog('parts/box.level.json');
    await start();
    if (host === 'electron') return;
    await page.getByRole('combobox', { name: 'File name' }).fill('parts/box.level.json');
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+Shift+P');
  await page.getByRole('textbox', { name: "Prefab's name" }).fill('Box');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+D');
  await page.getByRole('tab', { name: 'Prefabs' }).click();
  await page.getByRole('button', { name: 'Place Box' }).click();
  await expect(page.getByRole('img', { name: '3 placements' })).toBeVisible();

  await choose(() => page.getByRole('button', { name: 'Save Box to a file' }).click());
  await expect(page.getByText('Saved box.level.json')).toBeVisible();
  const file = await formwork.read('parts/box.level.json');
  expect(JSON.parse(file)).toMatchObject({ name: 'Box', solids: [CRATE, { source: '../tree.glb' }] });
  await expect(page).toHaveTitle(/keep\.level\.json/);

  await formwork.write('parts/box.level.json', file.replace('"red"', '"blue"'));
  await choose(() => run(page, 'add.prefabFromFile'));
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByRole('img', { name: '4 placements' })).toBeVisible();
  expect((await levelIn(page)).prefabs).toMatchObject([
    { solids: [{ material: 'blue' }, { source: 'tree.glb' }] },
  ]);
});

test('a rebound key works, shows and outlasts the editor', async ({ formwork }) => {
  await formwork.write('../data/preferences.json', '{"keys": {');
  let page = await startQuickly(formwork, levelOf(CRATE));
  await page.keyboard.press('?');
  await page.getByRole('button', { name: /^Preset/ }).click();
  await page.getByRole('menuitemradio', { name: 'TrenchBroom' }).click();
  await page.getByRole('textbox', { name: 'Search keys' }).fill('tool rotate');
  await page.getByRole('button', { name: 'Change R for Rotate' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Enter is needed to work buttons')).toBeVisible();
  await page.keyboard.press('b');
  await expect(page.getByRole('alert')).toHaveText('B is the key for Draw.');
  await page.keyboard.press('Enter');
  await expect.poll(() => formwork.read('../data/preferences.json')).toContain('tool.rotate');

  page = await startQuickly(formwork, levelOf(CRATE));
  for (const [key, name] of [
    ['t', 'Resize'],
    ['b', 'Rotate'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('button', { name })).toHaveAttribute('aria-pressed', 'true');
  }
  await page.getByRole('button', { name: 'Rotate' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('RotateB');
});
