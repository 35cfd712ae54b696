import { expect, test } from './fixture.ts';
import { block, levelOf, solidsOf, textOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const CUBE = levelOf(block('cube'));

test('each edit is one undo step, and is drawn once it resolves', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf());
  const { id, counts, texts, undone } = await page.evaluate(async () => {
    const { add, update, remove, run, text, stats } = window.formwork;
    const texts = [text()];
    const counts: number[] = [];
    const note = () => void (texts.push(text()), counts.push(stats().meshlets));
    const id = await add({ kind: 'Block', size: [2, 2, 2] });
    note();
    await update(id, { kind: 'plane', name: 'Floor' });
    note();
    await remove(id);
    note();
    const undone = [text()];
    for (let step = 0; step < 3; step++) undone.unshift(await run('edit.undo').then(text));
    return { id, counts, texts, undone };
  });
  expect(counts).toEqual([12, 4, 0]);
  expect(JSON.parse(texts[2]).solids).toEqual([{ id, kind: 'plane', name: 'Floor', size: [2, 0, 2] }]);
  expect(undone).toEqual(texts);
});

test('the camera, the view and the statistics agree with the closed forms', async ({ formwork }) => {
  const page = await startQuickly(formwork, CUBE);
  const { width, height } = (await page.getByLabel('Viewport').boundingBox())!;
  const seen = await page.evaluate(() => {
    const { setView, setCamera, project, pick, stats } = window.formwork;
    setView({ detail: 'auto', size: [1920, 1080] });
    setCamera({ eye: [0, 0, 19.8], target: [0, 0, 0], fov: 60 });
    const far = stats();
    setView({ size: [64, 64] });
    setCamera({ eye: [0, 0, 5], fov: 90 });
    const [x, y] = project([1, 1, 1]);
    return { far, corner: [x, y], inside: pick(x - 2, y + 2), outside: pick(x + 2, y + 2) };
  });
  expect(seen).toMatchObject({
    far: {
      solids: 1,
      meshlets: 12,
      view: { patches: 0, reasons: { belowThreshold: 12 } },
      residency: { builds: 1 },
    },
    corner: [expect.closeTo(width / 2 + height / 8, 0), expect.closeTo(height / 2 - height / 8, 0)],
    inside: 'cube',
    outside: null,
  });
});

test('open asks nothing, closes dialogs, keeps the view and leaves the level untitled', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, CUBE);
  await page.evaluate(() => window.formwork.remove('cube'));
  await page.keyboard.press('Alt+N');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await page.evaluate((text) => window.formwork.open(text), levelOf(block('wall')));
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'View mode: Plain' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Level' })).toContainText('Untitled');
  expect(await solidsOf(page)).toEqual([block('wall')]);
  expect(await page.evaluate(() => window.formwork.commands())).toEqual(
    expect.arrayContaining([
      'edit.undo',
      'edit.redo',
      'edit.selectAll',
      'edit.duplicate',
      'edit.delete',
      'file.save',
    ]),
  );
});

test('the panels that show a newly opened level keep the focus they are given', async ({ formwork }) => {
  const page = await startQuickly(formwork, CUBE);
  await page.evaluate(
    async (text) => {
      await window.formwork.open(text);
      // The first moment at which a key or a click could arrive.
      await scheduler.yield();
      document.querySelector<HTMLElement>('[role=searchbox]')!.focus();
    },
    levelOf(block('wall')),
  );
  await expect(page.getByRole('treeitem', { name: 'wall' })).toBeVisible();
  await expect(page.getByRole('searchbox', { name: 'Search solids' })).toBeFocused();
});

test('a bad call says what is wrong and changes nothing', async ({ formwork }) => {
  const page = await startQuickly(formwork, CUBE);
  const before = await textOf(page);
  const refusals = {
    [`open('{"format":"formwork-level","version":9,"solids":[]}')`]: /version.*9/,
    'open({})': /must be text/,
    [`add({ id: 'cube', kind: 'block', size: [1, 1, 1] })`]: /"cube" is taken/,
    [`add({ kind: 'blok', size: [1, 1, 1] })`]: /Did you mean "block"/,
    'add(null)': /must be an object/,
    [`update('cube', { size: [1, NaN, 1] })`]: /size.*NaN/,
    [`update('cube', { id: 'other' })`]: /cannot be changed/,
    [`update('cube', { material: 'gold' })`]: /unknown material "gold"/,
    [`remove('ghost')`]: /No solid has the id "ghost"/,
    [`select(['cube', 'ghost'])`]: /No solid has the id "ghost"/,
    [`select('cube')`]: /must be a list/,
    [`run('edit.undoo')`]: /Did you mean "edit.undo"/,
    'setCamera({ eye: [1, 1, 1], target: [1, 1, 1] })': /apart from the eye/,
    'setCamera({ fov: 180 })': /between 0 and 180/,
    [`setView({ mode: 'shaded', detial: 'on' })`]: /Did you mean "detail"/,
    [`setView({ mode: 'shaded', size: [1e6, 1] })`]: /from 1 to 8192/,
    'project([1, 2])': /three numbers/,
  };
  for (const [call, message] of Object.entries(refusals)) {
    await expect(page.evaluate(`window.formwork.${call}`), call).rejects.toThrow(message);
  }
  expect(await textOf(page)).toBe(before);
  expect(await page.evaluate(() => window.formwork.selection())).toEqual([]);
  await expect(page.getByRole('button', { name: 'View mode: Plain' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});
