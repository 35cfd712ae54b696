import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type Formwork } from './fixture.ts';
import { reloadAsDesktop } from './fixture/stand-in-desktop.ts';

test.skip(({ host }) => host === 'electron', 'These run the shell on a stand-in for Electron.');

const keep = 'keep.level.json';
const levelWith = (id: string) =>
  JSON.stringify({ format: 'formwork-level', version: 1, solids: [{ id, kind: 'block', size: [2, 2, 2] }] });
const levelText = (page: Page) => page.evaluate(() => window.formwork.text());
const addTower = (page: Page) =>
  page.evaluate(() => window.formwork.add({ id: 'tower', kind: 'block', size: [1, 5, 1] }));

async function startDesktop(formwork: Formwork) {
  await formwork.write(keep, levelWith('wall'));
  await formwork.write('moat.level.json', levelWith('water'));
  const page = await formwork.start();
  return { page, ...(await reloadAsDesktop(page, formwork.folder, keep)) };
}

test('the native menu runs the commands, through native dialogs', async ({ formwork }) => {
  const { page, window, menuItem, clickMenu, answerDialog } = await startDesktop(formwork);
  await expect.poll(() => menuItem('file.save')?.accelerator).toBe('CmdOrCtrl+S');
  await expect(page.getByRole('menubar')).toHaveCount(0);

  await addTower(page);
  await expect.poll(() => window.state.title).toBe(`${keep} ● – Formwork`);
  await clickMenu('edit.undo');
  await expect.poll(() => levelText(page)).not.toContain('tower');

  await clickMenu('file.saveAs');
  await answerDialog(join(formwork.folder, 'copy'));
  await expect.poll(() => window.state.title).toBe('copy.level.json – Formwork');
  expect(await formwork.read('copy.level.json')).toContain('wall');

  await clickMenu('file.open');
  await answerDialog(join(formwork.folder, 'moat.level.json'));
  await expect.poll(() => levelText(page)).toContain('water');
});

test("a second instance's file opens in the running editor", async ({ formwork }) => {
  const { page, app } = await startDesktop(formwork);
  app.emit('second-instance', {}, [], formwork.folder, { path: join(formwork.folder, 'moat.level.json') });
  await expect.poll(() => levelText(page)).toContain('water');
});

test('Save on closing closes the window only once the save has worked', async ({ formwork }) => {
  const { page, window, answerDialog } = await startDesktop(formwork);
  await addTower(page);
  await expect.poll(() => window.state.title).toContain('●');

  await chmod(join(formwork.folder, keep), 0o444);
  window.close();
  await answerDialog('Save');
  await expect(page.getByText('it is read-only').first()).toBeVisible();
  expect(window.isDestroyed()).toBe(false);

  await chmod(join(formwork.folder, keep), 0o644);
  window.close();
  await answerDialog('Save');
  await expect.poll(() => window.isDestroyed()).toBe(true);
  expect(await formwork.read(keep)).toContain('tower');
});
