import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, levelOf, solidsOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const CUBE = levelOf(block('cube'));
const lookFrom = (page: Page, eye: number[], target = [0, 0, 0]) =>
  page.evaluate((camera) => window.formwork.setCamera(camera), { eye, target, fov: 60 });

async function choose(page: Page, menu: string, name: string) {
  await page.getByRole('button', { name: `${menu}:` }).click();
  await page.getByRole('menuitemradio', { name }).click();
}

test('the legend counts live, a hovered cluster says why, and Freeze View holds the counts', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, CUBE);
  await page.evaluate(() => window.formwork.setView({ size: [320, 320] }));
  const legend = page.getByRole('region', { name: 'Legend' });
  await choose(page, 'View mode', 'Active Detail');
  await expect(legend).toContainText('Detail is Off');
  await choose(page, 'Detail', 'Auto');
  await lookFrom(page, [0, 0, 30]);
  await expect(legend).toContainText('too far away');

  await page.keyboard.press('5');
  await expect(legend).toContainText('Below threshold 12');
  await page.getByLabel('Viewport').hover();
  await expect(page.getByRole('region', { name: 'Cluster under the pointer' })).toContainText(
    /Distance\s*29 m.*Below threshold/,
  );
  await lookFrom(page, [3, 3, 3]);
  await expect(legend).toContainText(/Back-facing 6.*Selected 6/);

  await page.getByRole('tab', { name: 'Diagnostics' }).click();
  await page.getByLabel('Freeze View').check();
  await lookFrom(page, [0, 0, 5], [0, 0, 10]);
  expect(await page.evaluate(() => window.formwork.stats().view.reasons.selected)).toBe(6);
  await page.getByRole('button', { name: 'View frozen' }).click();
  await expect(page.getByRole('region', { name: 'Classification' })).toContainText('Off screen 12');
});

test('the slider draws the selection from the level that the tree describes', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf({ id: 'drum', kind: 'cylinder', size: [2, 2, 2] }));
  const replaced = () => page.evaluate(() => window.formwork.stats().view.reasons.replaced);
  await page.getByRole('treeitem', { name: 'drum' }).click();
  await page.keyboard.press('Shift+I');
  // 32 sides of two triangles and two caps of 32; the coarsest has 8 sides.
  const levels = page.getByRole('button', { name: /^Level \d/ });
  await expect(levels.last()).toHaveAccessibleName('Level 0 128 0');
  await expect(levels.first()).toHaveAccessibleName(/ 32 [\d.]+ mm$/);
  await levels.last().click();
  await expect(page.getByText('in 2 × 2 × 2 m')).toBeVisible();

  await page.getByLabel('Forced level').press('ArrowRight');
  await expect(page.getByRole('button', { name: 'View mode: Cluster Hierarchy' })).toBeVisible();
  expect(await replaced()).toBe(0);
  await page.keyboard.press('End');
  expect(await replaced()).toBe(await page.evaluate(() => window.formwork.stats().meshlets));
  expect((await solidsOf(page))[0].position).toBeUndefined();
});

test('commands are found in the palette, the key sheet and the tooltips', async ({ formwork }) => {
  const page = await startQuickly(formwork, CUBE);
  const fromPalette = async (words: string) => {
    await page.keyboard.press('ControlOrMeta+P');
    await page.getByRole('combobox', { name: 'Command' }).pressSequentially(words);
    await page.keyboard.press('Enter');
  };
  await fromPalette('sel all');
  await fromPalette('rename');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys and Gestures' })).toContainText(
    /Duplicate(Ctrl|Cmd)\+D/,
  );
  await page.keyboard.press('Delete');
  await page.keyboard.press('Escape');
  expect(await solidsOf(page)).toHaveLength(1);
  await page.keyboard.press('Delete');
  expect(await solidsOf(page)).toEqual([]);

  await page.getByRole('button', { name: 'Rotate' }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('RotateE');
});

test('at 1024 × 640 every control has a name and lies in the window', async ({ formwork }) => {
  const page = await startQuickly(formwork, CUBE);
  await page.setViewportSize({ width: 1024, height: 640 });
  await page.getByRole('treeitem', { name: 'cube' }).click();
  await page.getByRole('button', { name: 'Add a colour' }).click();
  await page.evaluate(() => window.formwork.setView({ mode: 'einstein-classification', frozen: true }));
  await expect(page.getByLabel('Colour picker')).toBeVisible();
  for (const control of await page
    .locator('button, input:not([aria-hidden]), canvas')
    .filter({ visible: true })
    .all()) {
    await expect(control).toHaveAccessibleName(/\w/);
    // A side panel may scroll, and nothing else may.
    await control.evaluate((it) => it.closest('[role=tabpanel]') && it.scrollIntoView({ block: 'nearest' }));
    await expect(control).toBeInViewport({ ratio: 0.99 });
  }
});

test('the picture fills the room that the window and the panels leave it', async ({ formwork }) => {
  await formwork.write('cube.level.json', CUBE);
  const page = await formwork.start('cube.level.json');
  const misfit = () =>
    page.getByRole('main').evaluate((stage) => {
      const [room, canvas] = [stage, stage.querySelector('canvas')!].map((it) => it.getBoundingClientRect());
      const { height } = stage.querySelector('canvas')!;
      return Math.max(
        ...[canvas.width - room.width, canvas.height - room.height, height - room.height].map(Math.abs),
      );
    });
  await expect.poll(misfit).toBeLessThan(1);
  await page.keyboard.press('Alt+t');
  await expect(page.getByText('Nothing is animated yet')).toBeVisible();
  await expect.poll(misfit).toBeLessThan(1);
  for (const [width, height] of [
    [1800, 700],
    [1024, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(misfit).toBeLessThan(1);
  }
});

test('without WebGL 2 the window says so', async ({ formwork }) => {
  const page = await formwork.start();
  await page.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Formwork needs WebGL 2');
});
