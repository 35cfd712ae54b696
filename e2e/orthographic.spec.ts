import type { Page } from '@playwright/test';
import type { PaneName } from '../renderer/api/formwork-api.ts';
import type { Vec3 } from '../shared/math/vector.ts';
import { expect, test } from './fixture.ts';
import { nextFrames, watchDrawCalls } from './fixture/frames.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, selectionOf, solidsOf, textOf } from './fixture/level-text.ts';
import { colourAt, differingPixels, drawn } from './fixture/pixels.ts';

const HOUSE = levelOf(
  block('floor', { position: [0, -0.25, 0], size: [10, 0.5, 8] }),
  block('roof', { position: [0, 3.25, 0], size: [11, 0.5, 9] }),
  block('table', { position: [2.25, 0.5, 1.25], size: [2, 1, 1] }),
);

const project = (page: Page, point: Vec3, pane?: PaneName) =>
  page.evaluate((asked) => window.formwork.project(asked.point, asked.pane), { point, pane });

const solidOf = async (page: Page, id: string) => (await solidsOf(page)).find((solid) => solid.id === id);

test('the top view shows a room through its roof, and four views work side by side', async ({ formwork }) => {
  await formwork.write('house.level.json', HOUSE);
  const page = await formwork.start('house.level.json');
  const { mouse, keyboard } = page;
  const canvas = (await page.getByRole('application', { name: 'Viewport' }).boundingBox())!;
  const to = async (point: Vec3, pane: PaneName) => {
    const [x, y] = await project(page, point, pane);
    await mouse.move(canvas.x + x, canvas.y + y);
  };

  await keyboard.press('Shift+Digit2');
  await expect(page.getByRole('button', { name: 'Layout: Top' })).toBeVisible();
  /** The reddest of the pixels across a line that runs up the picture through the point. */
  const lineAt = async (point: Vec3) => {
    const picture = await drawn(page);
    const [x, y] = (await project(page, point)).map(Math.round);
    const colours = [-2, -1, 0, 1, 2].map((step) => colourAt(picture, y * picture.width + x + step));
    return colours.toSorted((a, b) => b[0] - a[0])[0];
  };
  const tableEdge: Vec3 = [1.25, 0, 1.25];
  expect((await lineAt(tableEdge))[0]).toBeGreaterThan((await lineAt([-1.25, 0, 1.25]))[0] + 30);
  await handsOn(page).click([2.25, 0, 1.25]);
  expect(await selectionOf(page)).toEqual(['table']);
  expect(await lineAt(tableEdge)).toEqual([255, 179, 71]);

  await handsOn(page).drag([-3.9, 0, -3.1], [-2.1, 0, -1.9]);
  const [drawnId] = await selectionOf(page);
  expect(await solidOf(page, drawnId)).toMatchObject({ position: [-3, 0.5, -2.5], size: [2, 1, 1] });

  await keyboard.press('Shift+Space');
  await keyboard.press('Shift+F');
  await to([-3, 0.5, -2.5], 'front');
  await keyboard.press('ArrowUp');
  await to([-3, 1, -2.5], 'top');
  await keyboard.press('ArrowUp');
  expect((await solidOf(page, drawnId))?.position).toEqual([-3, 1, -3]);

  // A drag stays with its pane when the pointer goes past the edge of it.
  await to([-3, 1, -3], 'front');
  await mouse.down();
  await to([9, 2, -3], 'front');
  await expect(page.locator('[data-pane=top] .mark-dashed')).not.toHaveCount(0);
  await mouse.up();
  expect((await solidOf(page, drawnId))?.position).toEqual([9, 2, -3]);

  // Up and down in Front is a depth to Top, so that and the perspective view stay as they are.
  await to([0, 5.5, 0], 'front');
  await nextFrames(page);
  const before = await drawn(page);
  await mouse.down({ button: 'right' });
  await to([0, 6.5, 0], 'front');
  await mouse.up({ button: 'right' });
  await nextFrames(page);
  const changed = differingPixels(before, await drawn(page));
  expect(changed.length).toBeGreaterThan(1000);
  expect(changed[0]).toBeGreaterThanOrEqual(before.width * Math.floor(before.height / 2));

  await nextFrames(page);
  const drawCalls = await watchDrawCalls(page);
  await nextFrames(page, 4);
  expect(await drawCalls()).toBe(0);
  await page.evaluate(() => window.formwork.frame());
  expect(await drawCalls(), 'one copy for each pane that has not changed').toBe(4);

  await keyboard.press('Shift+Space');
  await expect(page.getByRole('button', { name: 'Layout: Front' })).toBeVisible();

  await drawn(page, { plan: { centre: [2, 0.5, 0], span: 10 } });
  const [x, y] = await project(page, [2, 1.5, 50]);
  expect([x, y]).toEqual([expect.closeTo(canvas.width / 2), expect.closeTo(0.4 * canvas.height)]);
  await expect(project(page, [0, 0, 0], 'top')).rejects.toThrow(/Unknown pane "top"/);
  await expect(drawn(page, { layout: 'top', plan: { span: 0 } })).rejects.toThrow(/more than 0 metres/);
  expect(await project(page, [2, 1.5, 50])).toEqual([x, y]);
});

test('a look holds the pointer or does without, and a bookmark brings the view back', async ({
  formwork,
  host,
}) => {
  const page = await formwork.startSample('cube.level.json');
  const { mouse, keyboard } = page;
  const corner: Vec3 = [1, 1, 1];
  const home = await project(page, corner);
  await keyboard.press('ControlOrMeta+Alt+Digit3');

  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
  const lookRight = async (locks: boolean) => {
    await mouse.move(500, 400);
    await mouse.down({ button: 'right' });
    await expect.poll(isLocked).toBe(locks);
    await mouse.move(560, 400, { steps: 3 });
    await mouse.up({ button: 'right' });
    await expect.poll(isLocked).toBe(false);
    const turned = await project(page, corner);
    await keyboard.press('Alt+Digit3');
    expect(await project(page, corner)).toEqual(home.map((pixels) => expect.closeTo(pixels, 1)));
    return turned;
  };
  const withLock = await lookRight(true);
  await page.evaluate(() => {
    HTMLElement.prototype.requestPointerLock = () => Promise.reject(new DOMException('Refused'));
  });
  const without = await lookRight(false);
  expect(without[0]).toBeLessThan(home[0] - 100);
  expect(withLock).toEqual(without.map((pixels) => expect.closeTo(pixels, 1)));

  await keyboard.press('ControlOrMeta+P');
  await keyboard.type('Bookmarks');
  await keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Name of bookmark 3' }).fill('Start');
  await page.getByRole('button', { name: 'Add This View' }).click();
  await page.getByRole('button', { name: 'Remove Bookmark 1' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  expect(JSON.parse(await textOf(page)).bookmarks).toMatchObject([{ id: '3', name: 'Start' }]);
  // The desktop's menu is not in the page.
  if (host === 'electron') return;
  await page.getByRole('menuitem', { name: 'View' }).click();
  await page.getByRole('menuitem', { name: 'Go to Bookmark' }).click();
  await expect(page.getByRole('menuitem', { name: 'Go to Bookmark 3: Start' })).toBeVisible();
});
