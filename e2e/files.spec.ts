import { chmod, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, openBlocks, solidsIn, solidsOf, textOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const KEEP = 'keep.level.json';
const WALL = levelOf(block('wall'));
const idsIn = (text: string) => solidsIn(text).map(({ id }) => id);
const add = (page: Page, id: string) => page.evaluate((solid) => window.formwork.add(solid), block(id));
const answer = (page: Page, name: string) =>
  page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click();

test('New asks about unsaved changes, and each answer does what it says', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  await add(page, 'tower');
  await page.keyboard.press('Alt+N');
  await answer(page, 'Cancel');
  expect(await solidsOf(page)).toHaveLength(2);

  await page.keyboard.press('Alt+N');
  await answer(page, 'Save');
  await expect.poll(() => solidsOf(page)).toEqual([]);
  expect(idsIn(await formwork.read(KEEP))).toEqual(['wall', 'tower']);

  await add(page, 'shed');
  await page.keyboard.press('Alt+N');
  await answer(page, "Don't Save");
  await expect.poll(() => solidsOf(page)).toEqual([]);
  expect(await readdir(formwork.folder)).toEqual([KEEP]);
});

test('a failed save keeps the old file and the unsaved work', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  await add(page, 'tower');
  await chmod(join(formwork.folder, KEEP), 0o444);
  await page.keyboard.press('Alt+N');
  await answer(page, 'Save');
  await expect(page.getByRole('alertdialog')).toContainText('read-only');
  await answer(page, 'OK');
  await expect(page.evaluate(() => window.formwork.run('file.save'))).rejects.toThrow('read-only');
  expect(await formwork.read(KEEP)).toBe(WALL);
  expect(await solidsOf(page)).toHaveLength(2);

  await chmod(join(formwork.folder, KEEP), 0o644);
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => formwork.read(KEEP)).toContain('tower');
});

test('a file that changed on disk is overwritten only on request', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  const theirs = levelOf(block('theirs'));
  await add(page, 'tower');
  await formwork.write(KEEP, theirs);
  await answer(page, 'Keep My Changes');
  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByRole('alertdialog')).toContainText('changed on disk');
  await answer(page, 'Cancel');
  expect(await formwork.read(KEEP)).toBe(theirs);

  await page.keyboard.press('ControlOrMeta+S');
  await answer(page, 'Overwrite');
  await expect.poll(async () => idsIn(await formwork.read(KEEP))).toEqual(['wall']);
});

test('a damaged file on the command line gets its message, and is not saved over', async ({ formwork }) => {
  await formwork.write(KEEP, WALL.slice(0, -10));
  const page = await formwork.start(KEEP);
  await expect(page.getByRole('alertdialog')).toContainText('Line 2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Level' })).toContainText('Untitled');
});

test('a save in the middle of a drag writes none of the drag, and nor does text()', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  const before = await textOf(page);
  const { x, y, width, height } = (await page.getByLabel('Viewport').boundingBox())!;
  await page.keyboard.press('q');
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 150, y + height / 2, { steps: 3 });
  await expect(page.getByLabel('Position X')).not.toHaveValue('0');
  expect(await textOf(page)).toBe(before);
  await page.evaluate(() => window.formwork.run('file.save'));
  expect(await formwork.read(KEEP)).toBe(before);
});

test('New lets go of the old level', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  const session = await page.context().newCDPSession(page);
  const heldBytes = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  const before = await heldBytes();
  await openBlocks(page, 100_000);
  await page.getByRole('treeitem', { name: 's3', exact: true }).click();
  await page.getByLabel('Size X').fill('3');
  await page.getByRole('tab', { name: 'Diagnostics' }).click();
  await page.getByRole('button', { name: 'Level 0' }).click();
  await page.getByRole('searchbox').fill('s99');
  await page.getByRole('treeitem', { name: 's99', exact: true }).click();
  await page.keyboard.press('ControlOrMeta+A');
  const grown = (await heldBytes()) - before;
  expect(grown).toBeGreaterThan(20e6);

  await page.keyboard.press('Alt+N');
  await answer(page, "Don't Save");
  await expect.poll(async () => (await heldBytes()) - before).toBeLessThan(grown / 8);
});

test.describe('in the browser', () => {
  test.skip(({ host }) => host === 'electron', 'The desktop has native dialogs, menus and titles.');

  test('a damaged, newer or misspelt file gets its message, and the open level is untouched', async ({
    formwork,
  }) => {
    const page = await startQuickly(formwork, WALL);
    const before = await textOf(page);
    const cases = [
      ['damaged', WALL.replace('"kind":', '"kind"'), /Line 2/],
      ['newer', WALL.replace('"version":1', '"version":7'), /Line 1.*version.*7/],
      ['misspelt', WALL.replace('size', 'szie'), /Line 2, solid "wall".*"szie".*Did you mean "size"/],
      ['blank', '', /empty/],
    ] as const;
    for (const [name, text, message] of cases) {
      await formwork.write(`${name}.level.json`, text);
      await page.keyboard.press('ControlOrMeta+O');
      await page.getByRole('option', { name: `${name}.level.json` }).dblclick();
      await expect(
        page.getByRole('alertdialog', { name: `${name}.level.json could not be opened` }),
      ).toContainText(message);
      await answer(page, 'OK');
      expect(await textOf(page)).toBe(before);
      await expect(page).toHaveTitle(`${KEEP} – Formwork`);
    }
  });

  test('Save As goes into folders and asks before replacing; Open Recent goes back', async ({ formwork }) => {
    await formwork.write('old/moat.level.json', levelOf(block('water')));
    const page = await startQuickly(formwork, WALL);
    await add(page, 'tower');
    await page.keyboard.press('ControlOrMeta+Shift+S');
    await page.getByRole('option', { name: 'old' }).dblclick();
    await page.getByLabel('File name').fill('moat');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Replace' })).toBeVisible();
    expect(idsIn(await formwork.read('old/moat.level.json'))).toEqual(['water']);
    await page.getByRole('button', { name: 'Replace' }).click();
    await expect(page).toHaveTitle('moat.level.json – Formwork');
    expect(idsIn(await formwork.read('old/moat.level.json'))).toEqual(['wall', 'tower']);

    await page.getByRole('menuitem', { name: 'File' }).click();
    await page.getByRole('menuitem', { name: 'Open Recent' }).click();
    await page.getByRole('menuitem', { name: KEEP }).click();
    await expect(page).toHaveTitle(`${KEEP} – Formwork`);
    expect(idsIn(await textOf(page))).toEqual(['wall']);
  });

  test('an edit made during a save stays unsaved, and undoing it is clean again', async ({ formwork }) => {
    const page = await startQuickly(formwork, WALL);
    await add(page, 'tower');
    await page.route('**/*', async (route) => {
      if (route.request().postData()?.includes('tower')) await add(page, 'late');
      await route.continue();
    });
    await page.evaluate(() => window.formwork.run('file.save'));
    expect(idsIn(await formwork.read(KEEP))).toEqual(['wall', 'tower']);
    await expect(page).toHaveTitle(`${KEEP} ● – Formwork`);
    await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page).toHaveTitle(`${KEEP} – Formwork`);
  });

  test('a dropped level opens, and an edit made while it does is asked about', async ({ formwork }) => {
    const page = await startQuickly(formwork, WALL);
    await page.evaluate(
      async (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'moat.level.json'));
        const read = File.prototype.arrayBuffer;
        File.prototype.arrayBuffer = async function () {
          await window.formwork.remove('wall');
          return read.call(this);
        };
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      levelOf(block('water')),
    );
    await answer(page, 'Save');
    await expect(page).toHaveTitle('Untitled – Formwork');
    expect(idsIn(await textOf(page))).toEqual(['water']);
    expect(idsIn(await formwork.read(KEEP))).toEqual([]);
  });
});
