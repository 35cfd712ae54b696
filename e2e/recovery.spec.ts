import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { startFormwork } from '../host/testing/built-command.ts';
import { expect, test as base } from './fixture.ts';
import { nextFrames, watchDrawCalls } from './fixture/frames.ts';
import { block, levelOf, open, selectionOf, solidsIn, textOf } from './fixture/level-text.ts';
import { drawn, middleColour } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const KEEP = 'keep.level.json';
const WALL = levelOf(block('wall'));
const ROUNDS = Number(process.env.FORMWORK_KILLS ?? 3);
const idsIn = (text: string) => solidsIn(text).map(({ id }) => id);
const idsOf = async (page: Page) => idsIn(await textOf(page));
const add = (page: Page, id: string) => page.evaluate((solid) => window.formwork.add(solid), block(id));
const run = (page: Page, id: string) => page.evaluate((id) => window.formwork.run(id), id);
const answer = (page: Page, name: string) =>
  page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click();

/** The viewport then draws next to nothing. */
async function whenReady(page: Page) {
  await page.waitForFunction(() => 'formwork' in window, null, { polling: 50, timeout: 60_000 });
  await page.evaluate(() => window.formwork.setView({ mode: 'plain', detail: 'off', size: [64, 64] }));
}

/** A server that the test may kill, and any number of tabs on it. */
interface Served {
  start(port?: string): Promise<string>;
  kill(): Promise<unknown>;
  tab(): Promise<Page>;
  /** The ids of the solids in each autosave. */
  copies(): Promise<unknown[][]>;
}

const test = base.extend<{ served: Served }>({
  served: async ({ formwork, context, host }, use) => {
    base.skip(host === 'electron', 'The desktop has one window and no server.');
    const data = join(formwork.folder, '..', 'data');
    let server: Awaited<ReturnType<typeof startFormwork>> | undefined;
    await formwork.write(KEEP, WALL);
    await use({
      async start(port = '0') {
        const options = { cwd: formwork.folder, env: { FORMWORK_DATA: data } };
        server = await startFormwork(['serve', KEEP, '--port', port, '--no-open'], options);
        return server.address;
      },
      kill: () => server!.stop('SIGKILL'),
      async tab() {
        const page = await context.newPage();
        page.on('pageerror', ({ message }) => formwork.errors.push(message));
        await page.goto(server!.address);
        await whenReady(page);
        return page;
      },
      async copies() {
        const names = await readdir(join(data, 'autosave')).catch(() => []);
        const texts = await Promise.all(
          names
            .filter((name) => name.endsWith('.autosave'))
            .map((name) => readFile(join(data, 'autosave', name), 'utf8').catch(() => '')),
        );
        return texts.filter(Boolean).map((text) => idsIn(text.slice(text.indexOf('\n'))));
      },
    });
    await server?.stop();
  },
});

test('work outlives the page and the server, killed in mid-edit and mid-save', async ({
  served,
  formwork,
}) => {
  test.setTimeout(ROUNDS * 60_000);
  const ids = ['wall'];
  await served.start();
  let page = await served.tab();
  for (let round = 0; round < ROUNDS; round++) {
    const before = idsIn(await formwork.read(KEEP));
    ids.push(await add(page, `tower-${round}`));
    await expect.poll(served.copies).toEqual([ids]);
    if (round % 3 > 0) {
      const sent = page.waitForRequest((request) => /%22save%22/.test(request.headers()['x-formwork-call']));
      await page.keyboard.press('ControlOrMeta+S');
      await sent;
    }
    if (round % 3 !== 2) await served.kill();
    await page.close();
    if (round % 3 !== 2) await served.start();

    page = await served.tab();
    const onDisk = idsIn(await formwork.read(KEEP));
    expect([before, ids]).toContainEqual(onDisk);
    if (onDisk.length < ids.length) {
      await answer(page, 'Recover');
      await expect(page).toHaveTitle(`${KEEP} ● – Formwork`);
    }
    expect(await idsOf(page)).toEqual(ids);
    expect(await readdir(formwork.folder)).toEqual([KEEP]);
  }
  await run(page, 'file.save');
  expect(idsIn(await formwork.read(KEEP))).toEqual(ids);
  await expect.poll(served.copies).toEqual([]);
});

test('each window has its own copy, which only a clear answer discards', async ({ served }) => {
  await served.start();
  const first = await served.tab();
  await open(first, levelOf(block('sketch')));
  await add(first, 'mine');
  await expect.poll(served.copies).toEqual([['sketch', 'mine']]);

  const second = await served.tab();
  await expect(second.getByRole('alertdialog')).toHaveCount(0);
  await add(second, 'undone');
  await expect.poll(served.copies).toHaveLength(2);
  await run(second, 'edit.undo');
  await expect.poll(served.copies).toEqual([['sketch', 'mine']]);

  await first.close();
  await second.reload();
  await whenReady(second);
  const offer = second.getByRole('alertdialog', { name: 'Recover unsaved work on an untitled level?' });
  await expect(offer).toBeVisible();
  await open(second, WALL);
  await expect(offer).toHaveCount(0);
  await second.evaluate(() => void window.formwork.run('file.recover'));
  await answer(second, 'Discard…');
  await expect(second.getByRole('button', { name: 'Keep', exact: true })).toBeFocused();
  await second.keyboard.press('Enter');
  await answer(second, 'Later');
  expect(await served.copies()).toEqual([['sketch', 'mine']]);

  await second.evaluate(() => void window.formwork.run('file.recover'));
  await answer(second, 'Recover');
  await expect(second).toHaveTitle('Untitled ● – Formwork');
  expect(await idsOf(second)).toEqual(['sketch', 'mine']);
  await second.keyboard.press('Alt+N');
  await answer(second, "Don't Save");
  await expect.poll(served.copies).toEqual([]);
});

test('a lost server offers a download, and a new one takes over', async ({ served, formwork }) => {
  const { port } = new URL(await served.start());
  const page = await served.tab();
  await add(page, 'tower');
  await expect.poll(served.copies).toHaveLength(1);
  await served.kill();
  await add(page, 'shed');
  const warning = page.getByRole('alert').filter({ hasText: 'does not answer' });
  await expect(warning).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  const [download] = await Promise.all([page.waitForEvent('download'), answer(page, 'Download a Copy')]);
  expect(download.suggestedFilename()).toBe(KEEP);
  expect(await readFile(await download.path(), 'utf8')).toBe(await textOf(page));

  await page.goto(await served.start(port));
  await expect.poll(served.copies).toEqual([['wall', 'tower', 'shed']]);
  await expect(warning).toHaveCount(0);
  await run(page, 'file.save');
  expect(idsIn(await formwork.read(KEEP))).toEqual(['wall', 'tower', 'shed']);
});

test('a change on disk is loaded, refused if damaged, and asked about over unsaved work', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, WALL);
  await page.evaluate(() => {
    window.formwork.select(['wall']);
    window.formwork.setCamera({ eye: [7, 8, 9], target: [1, 0, 0] });
  });
  const landmark = () => page.evaluate(() => window.formwork.project([0, 1, 0]));
  const before = await landmark();
  await formwork.write(KEEP, levelOf(block('gate', { position: [50, 0, 0] }), block('wall')));
  await expect.poll(() => idsOf(page)).toEqual(['gate', 'wall']);
  expect([await landmark(), await selectionOf(page)]).toEqual([before, ['wall']]);

  await page.evaluate(() => window.formwork.idle());
  await nextFrames(page, 3);
  const drawCalls = await watchDrawCalls(page);
  const conflicted = WALL.replace('\n', '\n<<<<<<< HEAD\n');
  await formwork.write(KEEP, conflicted);
  await expect(page.getByRole('alert')).toContainText(/cannot be read.*Line 2/);
  expect([await idsOf(page), await drawCalls()]).toEqual([['gate', 'wall'], 0]);
  await page.keyboard.press('ControlOrMeta+S');
  await answer(page, 'Cancel');
  expect(await formwork.read(KEEP)).toBe(conflicted);

  await add(page, 'tower');
  await formwork.write(KEEP, levelOf(block('moat')));
  await expect(page.getByRole('alertdialog')).toContainText('unsaved changes');
  expect(await idsOf(page)).toContain('tower');
  await answer(page, 'Reload');
  await expect.poll(() => idsOf(page)).toEqual(['moat']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Save As leads out of a vanished folder, and keeps the path to an image', async ({ formwork, host }) => {
  await formwork.write(
    'art/plan.png',
    encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) }),
  );
  const markers = [{ id: 'plan', kind: 'image', source: '../art/plan.png' }];
  await formwork.write(
    `old/${KEEP}`,
    JSON.stringify({ format: 'formwork-level', version: 1, solids: [], markers }),
  );
  const page = await formwork.start();
  if (host === 'electron') await formwork.answerNativeDialog(`old/${KEEP}`);
  await page.keyboard.press('ControlOrMeta+O');
  if (host === 'browser')
    for (const name of ['old', KEEP]) await page.getByRole('option', { name, exact: true }).dblclick();
  await expect.poll(() => textOf(page)).toContain('plan.png');

  await rm(join(formwork.folder, 'old'), { recursive: true });
  await expect(page.getByRole('alert')).toContainText('moved or deleted');
  await expect(run(page, 'file.save')).rejects.toThrow('its folder has been moved or deleted');
  if (host === 'electron') await formwork.answerNativeDialog(KEEP);
  const saved = run(page, 'file.saveAs');
  if (host === 'browser') {
    await expect(page.getByRole('option', { name: 'art' })).toBeVisible();
    await page.getByLabel('File name').press('Enter');
  }
  await saved;
  expect(JSON.parse(await formwork.read(KEEP)).markers).toMatchObject([{ source: 'art/plan.png' }]);
  const view = { mode: 'plain', size: [64, 64] } as const;
  const [red, green] = middleColour(await drawn(page, view, { eye: [0, 3, 0.1], target: [0, 0, 0] }));
  expect(red - green).toBeGreaterThan(60);
});
