import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import type { Vec3 } from '../shared/math/vector.ts';
import { expect, test, type Formwork } from './fixture.ts';
import { nextFrames } from './fixture/frames.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, selectionOf, solidsOf, statsOf, textOf } from './fixture/level-text.ts';
import { pixelsApart } from './fixture/pixels.ts';

const CAMERA = { eye: [7, 6, 10], target: [0, 0.5, 0], fov: 60 };

/** The gestures work in CSS pixels, so the drawing buffer can be tiny and quick. */
async function start(formwork: Formwork, ...solids: Parameters<typeof levelOf>) {
  await formwork.write('start.level.json', levelOf(...solids));
  const page = await formwork.start('start.level.json');
  await page.evaluate((camera) => {
    window.formwork.setView({ mode: 'plain', detail: 'off', size: [110, 100] });
    window.formwork.setCamera(camera);
  }, CAMERA);
  return { page, hands: handsOn(page), mouse: page.mouse, keyboard: page.keyboard };
}

const onGround = (id: string, x = 0) => block(id, { position: [x, 1, 0] });

/** The middle of the viewport, clear of notices, without hover or the marks over it. */
async function pictureOf(page: Page) {
  await page.mouse.move(0, 0);
  await page.locator('.marks').evaluate((marks) => void (marks.style.visibility = 'hidden'));
  await nextFrames(page);
  await page.evaluate(() => window.formwork.idle());
  const { x, y, width, height } = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!;
  const clip = {
    x: Math.round(x + width / 2) - 200,
    y: Math.round(y + height / 2) - 150,
    width: 400,
    height: 300,
  };
  return decode(await page.screenshot({ clip }));
}

test('New, place, resize, undo, redo, save and reopen give the same picture', async ({ formwork, host }) => {
  let page = await formwork.startSample('cube.level.json');
  const picture = () => pictureOf(page);
  const hands = handsOn(page);
  await page.keyboard.press('Alt+N');
  await expect.poll(() => solidsOf(page)).toEqual([]);
  const empty = await picture();
  await hands.click([0, 0, 0]);
  const placed = await picture();
  expect(pixelsApart(placed, empty)).toBeGreaterThan(5000);

  await hands.holding('Shift', () => hands.drag([1, 1, 0], [3, 1, 0]));
  const resized = await picture();
  expect(pixelsApart(resized, placed)).toBeGreaterThan(5000);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(pixelsApart(await picture(), placed)).toBe(0);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  expect(pixelsApart(await picture(), resized)).toBe(0);

  await page.keyboard.press('Escape');
  const beforeSaving = await picture();
  if (host === 'electron') await formwork.answerNativeDialog('first.level.json');
  await page.keyboard.press('ControlOrMeta+S');
  if (host === 'browser') {
    await page.getByLabel('File name').fill('first');
    await page.keyboard.press('Enter');
  }
  await expect(page).toHaveTitle(/^first\.level\.json/);
  expect(JSON.parse(await formwork.read('first.level.json'))).toEqual({
    format: 'formwork-level',
    version: 1,
    solids: [{ id: 'block-1', kind: 'block', position: [1, 1, 0], size: [4, 2, 2] }],
  });

  page = await formwork.start('first.level.json');
  await page.evaluate((camera) => window.formwork.setCamera(camera), CAMERA);
  expect(pixelsApart(await picture(), beforeSaving)).toBe(0);
});

test('draw, move, copy, nudge, drop, rotate and delete', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(formwork);
  const last = async () => (await solidsOf(page)).at(-1);
  await hands.press([-1, 0, -1]);
  await hands.to([2, 0, 1]);
  await hands.holding('Alt', () => hands.to([2, 1.5, 1]));
  await expect(page.locator('.marks .mark-label')).toHaveText(['3 m', '2 m', '2 m']);
  await keyboard.type('2');
  await keyboard.press('Enter');
  await mouse.up();
  expect(await solidsOf(page)).toMatchObject([{ position: [0, 1, 0], size: [2, 2, 2] }]);

  await hands.press([0, 2, 0]);
  await hands.holding('Alt', () => hands.to([0, 3.1, 0]));
  await hands.to([0.9, 3.1, 0]);
  await mouse.up();
  expect(await last()).toMatchObject({ position: [1, 2, 0] });

  await hands.holding('ControlOrMeta', () => hands.drag([1, 3, 0], [-2, 3, 0]));
  for (const key of ['End', 'ArrowDown', ']', 'PageUp', 'ControlOrMeta+D']) await keyboard.press(key);
  expect((await solidsOf(page)).map(({ position }) => position)).toEqual([
    [1, 2, 0],
    [-2, 2, 0.5],
    [0, 2, 0.5],
  ]);

  await keyboard.press('E');
  await hands.press([1.2, 2, 1.7]);
  await hands.to([1.7, 2, 0.5]);
  await mouse.up();
  expect(await last()).toMatchObject({ rotation: [0, 45, 0] });
  await keyboard.press('Delete');
  expect(await solidsOf(page)).toHaveLength(2);
});

test('no drag makes a zero or negative size, an empty step or an untidy number', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(formwork, block('a', { position: [0.1, 1, 0.2] }));
  const before = await textOf(page);
  await hands.press([3, 0, 3]);
  for (const point of [
    [5, 0, 4],
    [3, 0, 3],
  ] as const)
    await hands.to(point);
  await mouse.up();
  await hands.click([0, 2, 0]);
  await hands.holding('Shift', async () => {
    await hands.press([1.1, 1, 0]);
    for (const x of [-3, 1.1]) await hands.to([x, 1, 0]);
    await mouse.up();
  });
  expect(await textOf(page)).toBe(before);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

  await hands.press([0, 2, 0]);
  await hands.holding('Alt', () => hands.to([0, 3.4, 0]));
  await hands.to([1.1, 3.4, 0.9]);
  await mouse.up();
  expect(await textOf(page)).toContain('"position":[1.1,2.5,1.2]');
  await hands.holding('Shift', () => hands.drag([1, 3.5, 1], [1, -1, 1]));
  expect(await textOf(page)).toContain('"position":[1.1,1.75,1.2],"size":[2,0.5,2]');

  await page.evaluate(() => window.formwork.run('add.stairs'));
  await hands.drag([0, 0, 5], [-2, 0, 2]);
  const [, stairs] = await solidsOf(page);
  expect(stairs).toMatchObject({ kind: 'stairs', size: [2, expect.any(Number), 3] });
  const drawn = await textOf(page);
  await keyboard.press('Shift+Z');
  expect((await solidsOf(page))[1]).toEqual({ ...stairs, rotation: [0, 180, 0] });
  expect(
    await page.evaluate(
      ([x, y]) => window.formwork.pick(x, y),
      await page.evaluate(() => window.formwork.project([-1, 0.1, 4])),
    ),
  ).toBe(stairs.id);
  await keyboard.press('Shift+Z');
  expect(await textOf(page)).toBe(drawn);
});

test('a copied wedge has the very same numbers after four quarter turns, a save and a reopening', async ({
  formwork,
}) => {
  const wedge = { ...block('a', { position: [0.75, 0.5, 0.5], size: [1.5, 1, 1] }), kind: 'wedge' };
  const { page, hands, keyboard } = await start(formwork, wedge);
  await hands.click([0.75, 0.3, 1]);
  await keyboard.press('ControlOrMeta+D');
  const copied = await textOf(page);
  for (let turn = 1; turn <= 4; turn++) {
    await keyboard.press('Shift+ArrowLeft');
    expect((await textOf(page)) === copied).toBe(turn === 4);
  }
  await keyboard.press('ControlOrMeta+S');
  await expect.poll(() => formwork.read('start.level.json')).toBe(copied);
  expect(await textOf(await formwork.start('start.level.json'))).toBe(copied);
});

test('the magnet, Repeat and an array, by mouse and keys', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(formwork, onGround('a'), onGround('n', -3.37));
  const xs = async () => (await solidsOf(page)).map(({ position }) => position![0]);
  await hands.click([0, 2, 0]);
  await hands.press([0, 2, 0]);
  await hands.to([-1.42, 2, 0]);
  await expect(page.locator('.marks .tone-snap')).not.toHaveCount(0);
  await mouse.up();
  expect(await xs()).toEqual([-1.37, -3.37]);

  await hands.click([-3.37, 2, 0]);
  for (const key of ['ControlOrMeta+D', 'ArrowRight', 'ControlOrMeta+R']) await keyboard.press(key);
  expect(await xs()).toEqual([-1.37, -3.37, -0.87, 1.63]);
  await keyboard.press('X');
  await expect(page.getByRole('button', { name: 'Local' })).toBeVisible();

  const before = await textOf(page);
  for (const end of ['Escape', 'Enter']) {
    await keyboard.press('Alt+A');
    await expect(page.getByRole('dialog').getByLabel('Count')).toBeFocused();
    await keyboard.type('4');
    await keyboard.press('Tab');
    await keyboard.type('1,5');
    expect((await statsOf(page)).solids).toBe(7);
    await keyboard.press(end);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect((await xs()).slice(4)).toEqual(end === 'Enter' ? [3.13, 4.63, 6.13] : []);
  }
  await keyboard.press('ControlOrMeta+Z');
  expect(await textOf(page)).toBe(before);
});

test('click, Ctrl-click, a box and Ctrl+wheel select', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(
    formwork,
    onGround('a', -3),
    onGround('b'),
    onGround('c', 3),
  );
  await hands.click([0, 2, 0]);
  await hands.holding('ControlOrMeta', () => hands.click([3, 2, 0]));
  expect(await selectionOf(page)).toEqual(['b', 'c']);
  await keyboard.press('Q');
  await hands.drag([-7, 3, 0], [3.5, 0, 2]);
  expect((await selectionOf(page)).sort()).toEqual(['a', 'b']);

  await page.evaluate(() => window.formwork.setCamera({ eye: [12, 1, 0], target: [0, 1, 0] }));
  await hands.click([4, 1, 0]);
  await hands.holding('ControlOrMeta', async () => {
    await mouse.wheel(0, -100);
    await expect.poll(() => selectionOf(page)).toEqual(['b']);
  });
});

test('Escape, a lost pointer or a lost window takes a drag back', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(formwork, onGround('a'));
  await hands.click([0, 2, 0]);
  const before = await textOf(page);
  // The level's text leaves a drag out, and the inspector follows it.
  const inspected = () =>
    page
      .getByLabel(/^(Position|Rotation|Size) [XYZ]$/)
      .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
  await expect.poll(inspected).toHaveLength(9);
  const shown = async () => [(await statsOf(page)).solids, await inspected()];
  const atRest = await shown();
  const stops = [
    () => keyboard.press('Escape'),
    () => page.getByLabel('Viewport', { exact: true }).evaluate((canvas) => canvas.releasePointerCapture(1)),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  for (const stop of stops) {
    await hands.press([0, 2, 0]);
    await hands.to([3, 2, 0]);
    await expect.poll(shown).not.toEqual(atRest);
    await stop();
    await hands.to([3, 2, 2]);
    await mouse.up();
    expect([await textOf(page), await selectionOf(page)]).toEqual([before, ['a']]);
    await expect.poll(shown).toEqual(atRest);
  }
  const others: [tool: string, from: Vec3, to: Vec3][] = [
    ['B', [3, 0, 3], [5, 0, 4]],
    ['R', [1, 0.3, 0.7], [3, 0.3, 0.7]],
    ['E', [1.2, 1, 1.2], [1.7, 1, 0]],
  ];
  for (const [tool, from, to] of others) {
    await keyboard.press(tool);
    await hands.press(from);
    await hands.to(to);
    await expect.poll(shown).not.toEqual(atRest);
    await keyboard.press('Escape');
    await mouse.up();
    expect([await textOf(page), await selectionOf(page)]).toEqual([before, ['a']]);
    await expect.poll(shown).toEqual(atRest);
  }
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a flight takes its keys from the tools, and stops when their release is hidden', async ({
  formwork,
}) => {
  const { page, hands, mouse, keyboard } = await start(formwork, onGround('a'));
  const landmark = () => hands.pixelOf([-400, 0, -300]);
  for (const distract of [
    () => keyboard.press('Alt'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    await mouse.move(640, 400);
    await mouse.down({ button: 'right' });
    const before = await landmark();
    await keyboard.down('w');
    await expect.poll(landmark).not.toEqual(before);
    await distract();
    const stopped = await landmark();
    await nextFrames(page);
    await mouse.up({ button: 'right' });
    // Still held, it repeats.
    await keyboard.down('w');
    await keyboard.up('w');
    await keyboard.press('ControlOrMeta+S');
    await nextFrames(page);
    expect(await landmark()).toEqual(stopped);
  }
  await expect(page.getByRole('button', { name: 'Draw', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('orbit, pan, wheel and pinch hold the point under the pointer, and F frames', async ({ formwork }) => {
  const { page, hands, mouse, keyboard } = await start(formwork, onGround('a'));
  const grip: Vec3 = [0.5, 2, 0.5];
  const [x, y] = await hands.pixelOf(grip);
  const fromGrip = async (point: Vec3, toX = x, toY = y) => {
    const [nowX, nowY] = await hands.pixelOf(point);
    return Math.hypot(nowX - toX, nowY - toY);
  };
  const spread = () => fromGrip([-1, 2, -1]);

  const atFirst = await spread();
  await hands.holding('Alt', async () => {
    await hands.press(grip);
    await mouse.move(x + 100, y + 60);
    await mouse.up();
  });
  expect(await spread()).toBeGreaterThan(atFirst + 10);
  expect(await fromGrip(grip)).toBeLessThan(1);

  await mouse.move(x, y);
  // A pinch is a wheel event that claims Control, with no key down.
  const devtools = await page.context().newCDPSession(page);
  const pinch = { type: 'mouseWheel', x, y, deltaX: 0, deltaY: -20, modifiers: 2 } as const;
  for (const zoom of [() => mouse.wheel(0, -120), () => devtools.send('Input.dispatchMouseEvent', pinch)]) {
    const before = await spread();
    await zoom();
    await expect.poll(spread).toBeGreaterThan(before * 1.1);
    expect(await fromGrip(grip)).toBeLessThan(1);
  }

  await hands.holding('Shift', async () => {
    await hands.press(grip, 'right');
    await mouse.move(x - 200, y + 90);
    await mouse.up({ button: 'right' });
  });
  expect(await fromGrip(grip, x - 200, y + 90)).toBeLessThan(1);

  await hands.click(grip);
  await keyboard.press('F');
  const box = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!;
  expect(await fromGrip([0, 1, 0], box.x + box.width / 2, box.y + box.height / 2)).toBeLessThan(1);
});
