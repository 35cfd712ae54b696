import { box, FLOOR, textOf as courseText, wall } from '../shared/checks/testing/courses.ts';
import { glbOf, TILE } from '../shared/models/testing/gltf-files.ts';
import { expect, test } from './fixture.ts';
import { openBlocks, selectionOf, solidsOf } from './fixture/level-text.ts';

const CRATE = box([1, 0, 2], [2, 1, 3]);
/** The goal is behind a wall, and then across a model that bridges a gap. */
const COURSE = courseText({
  solids: [
    FLOOR,
    wall(),
    CRATE,
    CRATE,
    CRATE,
    { kind: 'mesh', source: 'bridge.glb', position: [0, 0, -11], size: [2, 1, 10] },
    box([-3, -1, -20], [3, 0, -16]),
  ],
  spawn: [0, 0, 4],
  goal: [0, 0, -18],
});

test('problems are listed, shown, fixed and kept up to date', async ({ formwork }) => {
  await formwork.write('bridge.glb', await glbOf(TILE));
  await formwork.write('course.level.json', COURSE);
  const page = await formwork.start('course.level.json');
  const counts = page.getByRole('contentinfo').locator('button[aria-expanded]');
  const rows = page.getByRole('tree', { name: 'Problems' }).getByRole('treeitem');

  await test.step('the status bar counts them, and a click selects one', async () => {
    await expect(counts).toHaveText(/1 error\s+2 warnings/);
    await counts.click();
    await expect(rows).toHaveText([
      /Goal out of reach 1/,
      /cannot get from the spawn/,
      /Duplicates 2/,
      /"s3" is a copy/,
      /"s4" is a copy/,
    ]);
    await rows.nth(3).click();
    expect(await selectionOf(page)).toEqual(['s3', 's2']);
    await page.keyboard.press('ArrowDown');
    expect(await selectionOf(page)).toEqual(['s4', 's2']);
  });

  await test.step('Fix all is one undo step', async () => {
    await page.getByRole('button', { name: 'Fix all 2' }).click();
    await expect(rows).toHaveCount(2);
    expect(await solidsOf(page)).toHaveLength(5);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(rows).toHaveCount(5);
  });

  await test.step('the Walkable view follows an edit', async () => {
    const colourBehindWall = (): Promise<string> =>
      page.evaluate(async () => {
        const { formwork: api } = window;
        api.setCamera({ eye: [0, 8, -3.1], target: [0, 0, -3] });
        await api.idle();
        const canvas = document.querySelector<HTMLCanvasElement>('canvas[aria-label="Viewport"]')!;
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
        const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
        return Math.abs(red - blue) < 60 ? 'grey' : red > blue ? 'orange' : 'blue';
      });
    await page.evaluate(() => window.formwork.run('view.mode.walkable'));
    await expect(page.getByRole('region', { name: 'Legend' })).toContainText('Out of reach');
    expect(await colourBehindWall()).toBe('orange');
    await page.evaluate(() => window.formwork.remove('s1'));
    expect(await colourBehindWall()).toBe('blue');
    await expect(counts).toHaveText(/^\s*2 warnings\s*$/);
  });

  await test.step('a large level is checked only when asked', async () => {
    await page.evaluate(() => window.formwork.run('view.mode.shaded'));
    await page.keyboard.press('Shift+F8');
    await expect(rows).toHaveCount(0);
    await openBlocks(page, 5001);
    await expect(counts).toHaveText(/Check level/);
    await counts.click();
    await expect(counts).toHaveText(/No problems/);
  });
});
