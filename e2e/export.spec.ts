import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { runFormwork } from '../host/testing/built-command.ts';
import { expect, test } from './fixture.ts';
import { block, levelOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const LEVEL = levelOf(
  block('wall', { name: 'Wall' }),
  block('crate', { name: 'Crate', position: [4, 0, 0] }),
);

test.skip(({ host }) => host === 'electron', 'These choose files in the picker of the page.');

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function openDialog(page: Page): Promise<void> {
  await press(page, 'ControlOrMeta+E');
  await expect(
    page.getByRole('radiogroup', { name: 'Format' }).getByRole('radio', { checked: true }),
  ).toBeFocused();
}

async function acceptName(page: Page, name: string): Promise<void> {
  const field = page.getByLabel('File name');
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(name);
  await press(page, 'Enter');
}

test('Export writes what convert does, and Export Again repeats it after a restart', async ({ formwork }) => {
  const bytesOf = (name: string) => readFile(join(formwork.folder, name));
  let page = await startQuickly(formwork, LEVEL);
  await openDialog(page);
  await press(page, 'Tab', 'Tab', 'ArrowRight');
  await expect(page.getByRole('radio', { name: 'Unreal' })).toBeChecked();
  await press(page, 'Enter');
  await acceptName(page, 'keep.glb');
  await expect(page.getByText('Exported keep.glb')).toBeVisible();
  await runFormwork(['convert', 'keep.level.json', 'cli.glb', '--engine=unreal'], { cwd: formwork.folder });
  expect((await bytesOf('keep.glb')).equals(await bytesOf('cli.glb'))).toBe(true);

  await test.step('a selection, as two files', async () => {
    await page.evaluate(() => window.formwork.select(['crate']));
    await openDialog(page);
    await press(page, 'ArrowRight', 'ArrowRight', 'Tab', 'ArrowRight', 'Enter');
    await acceptName(page, 'keep.obj');
    await expect(page.getByText('Exported the selection to keep.obj and keep.mtl')).toBeVisible();
    expect((await formwork.read('keep.obj')).match(/^o .*/gm)).toEqual(['o Crate']);
    expect(await formwork.read('keep.mtl')).toContain('newmtl');
  });

  await test.step('a script gets the same files', async () => {
    const contents = await page.evaluate(async () => {
      const { files } = await window.formwork.export({ format: 'obj', selection: true });
      return new Blob([files[0].contents as BlobPart]).text();
    });
    expect(contents).toBe(await formwork.read('keep.obj'));
    await expect(page.evaluate(() => window.formwork.export({ scale: 0 }))).rejects.toThrow('scale must be');
  });

  page = await startQuickly(formwork, LEVEL);
  await press(page, 'ControlOrMeta+Shift+E');
  await expect(page.getByText('Nothing was exported: select')).toBeVisible();
  await page.evaluate(() => window.formwork.select(['wall']));
  await press(page, 'ControlOrMeta+Shift+E');
  await expect.poll(async () => (await formwork.read('keep.obj')).match(/^o .*/gm)).toEqual(['o Wall']);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await test.step('a map is replaced only if the user says so, and the summary tells what is not in it', async () => {
    await formwork.write('keep.map', 'by hand');
    await page.evaluate(() => window.formwork.add({ kind: 'plane', size: [1, 0, 1] }));
    await openDialog(page);
    await press(page, 'ArrowRight', 'Tab', 'ArrowLeft', 'Tab', '0', 'Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Type a number');
    await press(page, 'Backspace', '6', '4', 'Enter');
    await acceptName(page, 'keep.map');
    await expect(page.getByText('keep.map already exists.')).toBeVisible();
    expect(await formwork.read('keep.map')).toBe('by hand');
    await page.getByRole('button', { name: 'Replace' }).click();
    await expect(page.getByRole('alertdialog', { name: 'Exported keep.map' })).toContainText('plane');
    await runFormwork(['convert', 'keep.map', 'back.level.json', '--scale=64'], { cwd: formwork.folder });
    expect(JSON.parse(await formwork.read('back.level.json')).solids[1].position).toEqual([4, 0, 0]);
    await press(page, 'Enter');
  });

  await test.step('Cancel leaves the files as they were', async () => {
    const state = async () => [await readdir(formwork.folder), await formwork.read('keep.map')];
    const before = await state();
    // A model that never arrives holds the export for as long as the test needs.
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    await page.route('**/api', async (route) => {
      if (route.request().headers()['x-formwork-call'].includes('readAsset')) await released;
      await route.continue();
    });
    await page.evaluate(() => void window.formwork.add({ kind: 'mesh', source: 'cli.glb' }));
    await openDialog(page);
    await press(page, 'ArrowLeft', 'Enter');
    await expect(page.getByLabel('File name')).toBeFocused();
    await page.keyboard.type('never');
    await press(page, 'Enter');
    await page.locator('.task', { hasText: 'Exporting never.obj' }).getByRole('button').click();
    await expect(page.getByText('Exporting never.obj')).toHaveCount(0);
    release();
    await page.evaluate(() => window.formwork.idle());
    expect((await state()).flat().filter((name) => !name.endsWith('.meshlets'))).toEqual(before.flat());
  });
});
