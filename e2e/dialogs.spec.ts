import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, solidsOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const WALL = levelOf(block('wall'));

test.skip(({ host }) => host === 'electron', 'These use the menus and the picker of the page.');

async function clickMenu(page: Page, menu: string, item: RegExp) {
  await page.getByRole('menuitem', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('the keys stay with a dialog while there is one, and then go back to where they were', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, WALL);
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  const format = dialog.getByRole('radiogroup', { name: 'Format' }).getByRole('radio', { checked: true });
  const palette = async () => {
    await keyboard.press('ControlOrMeta+P');
    await expect(dialog.getByRole('combobox')).toBeFocused();
  };
  const leave = async () => {
    await keyboard.press('Escape');
    await expect(dialog).toHaveCount(0);
  };

  await test.step('one dialog leads to another, after a click on a menu', async () => {
    await clickMenu(page, 'File', /^Export…/);
    await expect(format).toBeFocused();
    await dialog.getByRole('button', { name: 'Export…' }).click();
    await expect(page.getByLabel('File name')).toBeFocused();
    await keyboard.type('typed');
    await keyboard.press('Enter');
    await expect(page.getByText('Exported typed.glb')).toBeVisible();
  });

  await test.step('the level has the arrow keys, and not that menu', async () => {
    await page.evaluate(() => window.formwork.select(['wall']));
    await palette();
    await leave();
    await keyboard.press('ArrowDown');
    expect((await solidsOf(page))[0].position).toBeDefined();
    await expect(page.getByRole('menu')).toHaveCount(0);
  });

  await test.step('a panel gets them back', async () => {
    await page.getByRole('tree').focus();
    await palette();
    await leave();
    await expect(page.getByRole('tree')).toBeFocused();
  });

  await test.step('a menu that is worked by keys hands them to its dialog', async () => {
    await page.getByRole('menuitem', { name: 'File', exact: true }).press('Enter');
    await page.getByRole('menuitem', { name: /^Export…/ }).press('Enter');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(format).toBeFocused();
  });
});

test('a dialog does not outlive the level that it asks about', async ({ formwork }) => {
  const page = await startQuickly(formwork, WALL);
  const [dialog, ids] = [page.getByRole('dialog'), async () => (await solidsOf(page)).map(({ id }) => id)];
  /** The file arrives once the returned handle is called, as a large one would. */
  const drop = (id: string) =>
    page.evaluateHandle(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'dropped.level.json'));
        const { promise, resolve } = Promise.withResolvers<void>();
        File.prototype.arrayBuffer = () => promise.then(() => new Blob([text]).arrayBuffer());
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        return resolve;
      },
      levelOf(block(id)),
    );

  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog).toBeVisible();
  const arrival = await drop('water');
  await expect(dialog).toHaveCount(0);

  await page.keyboard.press('ControlOrMeta+E');
  await expect(dialog).toBeVisible();
  await arrival.evaluate((arrive) => arrive());
  await expect.poll(ids).toEqual(['water']);
  await expect(dialog).toHaveCount(0);
});
