import type { Locator, Page } from '@playwright/test';
import { expect, test, type Formwork } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, open, selectionOf, solidsIn, solidsOf, textOf } from './fixture/level-text.ts';
import { drawn, middleColour } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

async function startWithPillar(formwork: Formwork) {
  const pillar = { id: 'pillar', kind: 'cylinder', size: [1, 3, 1], sides: 12 };
  const page = await startQuickly(formwork, levelOf(pillar, block('wall', { position: [5, 0, 0] })));
  await page.getByRole('treeitem', { name: 'pillar' }).click();
  return page;
}

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const pillarOf = async (page: Page) => (await solidsOf(page))[0];

async function type(page: Page, name: string, text: string) {
  await field(page, name).click();
  await page.keyboard.type(text);
}

async function enter(page: Page, name: string, text: string) {
  await type(page, name, text);
  await page.keyboard.press('Enter');
}

test('numbers are read as people type them, and typing triggers no keys', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  for (const [typed, metres] of [
    ['1,5', 1.5],
    [' 2 ', 2],
    ['150cm', 1.5],
    ['4', 4],
    ['3/2', 1.5],
  ] as const) {
    await enter(page, 'Size X', typed);
    expect((await pillarOf(page)).size).toEqual([metres, 3, 1]);
    await expect(field(page, 'Size X')).toHaveValue(String(metres));
  }
  await page.keyboard.press('F2');
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.type('w<b>3?x');
  for (const key of ['Backspace', 'ArrowLeft', 'Delete', 'Enter']) await page.keyboard.press(key);
  expect(await pillarOf(page)).toEqual({
    id: 'pillar',
    kind: 'cylinder',
    name: 'w<b>3',
    size: [1.5, 3, 1],
    sides: 12,
  });
  await expect(page.getByRole('treeitem', { name: 'w<b>3' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Draw', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('the inspector shows a new selection by the end of the click, key or call that made it', async ({
  formwork,
}) => {
  const page = await startWithPillar(formwork);
  // With no timers, a refresh that was left for later never comes.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  const sizeY = field(page, 'Size Y');
  await page.getByRole('treeitem', { name: 'wall' }).click();
  await expect(sizeY).toHaveValue('2');
  await page.keyboard.press('ArrowUp');
  await expect(sizeY).toHaveValue('3');
  await page.evaluate(() => window.formwork.select(['wall']));
  await expect(sizeY).toHaveValue('2');
});

test('typing replaces a value that changed after its field took the focus', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  await field(page, 'Size Y').focus();
  await page.evaluate(() => window.formwork.update('pillar', { size: [1, 4, 1] }));
  await expect(field(page, 'Size Y')).toHaveValue('4');
  await page.keyboard.type('5\n');
  expect((await pillarOf(page)).size).toEqual([1, 5, 1]);
});

test('the arrow keys nudge after a click on a button, a tab or a menu', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const menu = page.getByRole('menu');
  const openAndClose = async (button: Locator, close: () => Promise<void>) => {
    await button.click();
    await expect(menu).toBeFocused();
    await close();
    await expect(menu).toHaveCount(0);
  };
  const [view, role] = [
    page.getByRole('menuitem', { name: 'View', exact: true }),
    page.getByRole('button', { name: 'Role:' }),
  ];
  const escape = () => page.keyboard.press('Escape');
  const clicks = {
    'a tool': () => page.getByRole('button', { name: 'Rotate', exact: true }).click(),
    'a tab': () => page.getByRole('tab', { name: 'Inspector' }).click(),
    'a menu, left by Escape': () => openAndClose(view, escape),
    'a menu, left by its button': () => openAndClose(view, () => view.click()),
    'a menu, left by Escape after the mouse has stirred': () =>
      openAndClose(view, () => view.hover({ position: { x: 4, y: 4 } }).then(escape)),
    'a list of choices': () => openAndClose(role, escape),
  };
  for (const [name, click] of Object.entries(clicks)) {
    await type(page, 'Name', name);
    await click();
    const { position } = await pillarOf(page);
    await page.keyboard.press('ArrowDown');
    const after = await pillarOf(page);
    expect(after.name).toBe(name);
    expect(after.position, name).not.toEqual(position);
  }
  await role.press('Enter');
  await expect(menu.locator(':focus')).toHaveCount(1);
  await escape();
  await expect(role).toBeFocused();
});

test('undo brings the old size back to the viewport and the inspector', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const besidePillar = () =>
    page.evaluate(() => {
      window.formwork.setCamera({ eye: [0, 0, 10], target: [0, 0, 0] });
      return window.formwork.pick(...window.formwork.project([1.5, 0, 0]));
    });
  for (const key of ['Enter', 'Tab']) {
    await type(page, 'Size X', '4');
    await page.keyboard.press(key);
    expect(await besidePillar()).toBe('pillar');
    await page.keyboard.press('ControlOrMeta+Z');
    expect(await besidePillar()).toBeNull();
    await expect(field(page, 'Size X')).toHaveValue('1');
  }
});

test('a bad value is refused with a message, and nothing changes', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const before = await textOf(page);
  for (const [name, typed, message] of [
    ['Size Y', 'tall', 'not a number'],
    ['Size Y', '0', 'from 0.0001 to 1,000,000 m'],
    ['Position Z', '1e9', 'from -1,000,000 to 1,000,000 m'],
    ['Sides', '7.5', 'whole number from 3 to 256'],
  ]) {
    await enter(page, name, typed);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(field(page, name)).toHaveValue(typed);
    await page.keyboard.press('Escape');
  }
  await type(page, 'Size Y', '-1');
  await page.getByRole('treeitem', { name: 'wall' }).click();
  await expect(page.getByRole('alert')).toContainText('Size Y was not changed');
  await expect(field(page, 'Position X')).toHaveValue('5');
  await type(page, 'Size Z', '');
  await page.keyboard.press('Delete');
  await page.evaluate(() => window.formwork.run('file.save'));
  await expect(page.getByRole('alert')).toContainText('Size Z was not changed');
  expect(await textOf(page)).toBe(before);
});

test('a value still being typed goes to its own solid before a save or another selection', async ({
  formwork,
}) => {
  const page = await startWithPillar(formwork);
  await type(page, 'Sides', '6');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(async () => solidsIn(await formwork.read('keep.level.json'))[0].sides).toBe(6);

  await type(page, 'Size Z', '7');
  await page.getByRole('treeitem', { name: 'wall' }).click();
  await expect(field(page, 'Position X')).toHaveValue('5');
  await type(page, 'Size Y', '9');
  await page.evaluate(() => window.formwork.select([]));
  expect((await solidsOf(page)).map(({ size }) => size)).toEqual([
    [1, 3, 7],
    [2, 9, 2],
  ]);

  await type(page, 'Level name', 'Keep');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => formwork.read('keep.level.json')).toContain('"name": "Keep"');
});

test('the kind can be changed, and the fields and counts follow it', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const become = async (name: string) => {
    await page.getByRole('button', { name: /^Kind:/ }).click();
    await page.getByRole('menuitemradio', { name }).click();
  };
  await become('Plane');
  expect(await pillarOf(page)).toEqual({ id: 'pillar', kind: 'plane', size: [1, 0, 1] });
  await expect(field(page, 'Size Y')).toBeDisabled();
  await expect(field(page, 'Sides')).toHaveCount(0);
  await become('Block');
  expect((await pillarOf(page)).size).toEqual([1, 1, 1]);
  await expect(page.getByText('12 triangles, 12 meshlets')).toBeVisible();
});

test('a level gets a colour of its own, which can opt out of detail and be removed', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const materials = async () => (await solidsOf(page)).map(({ material }) => material);
  await page.keyboard.press('ControlOrMeta+A');
  await expect(page.getByText('2 solids selected')).toBeVisible();
  await page.getByRole('button', { name: 'Red', exact: true }).click();
  expect(await materials()).toEqual(['red', 'red']);

  await page.getByRole('button', { name: 'Add a colour' }).click();
  await enter(page, 'Material colour', '#0A8');
  await enter(page, 'Material name', 'Glass');
  await page.getByLabel('Einstein detail').uncheck();
  expect(JSON.parse(await textOf(page)).materials).toEqual([
    { id: 'colour-1', name: 'Glass', color: '#00aa88', detail: false },
  ]);
  expect(await materials()).toEqual(['colour-1', 'colour-1']);

  await page.getByRole('button', { name: 'Material to draw with' }).click();
  await page.getByRole('menuitemradio', { name: 'Glass' }).click();
  await page.getByRole('button', { name: 'Remove material' }).click();
  await page.keyboard.press('b');
  await page.getByLabel('Viewport').click({ position: { x: 100, y: 500 } });
  expect(await materials()).toEqual([undefined, undefined, undefined]);
  expect(await selectionOf(page)).toHaveLength(1);
});

async function choose(page: Page, menu: string, name: string) {
  await page.getByRole('button', { name: new RegExp(`^${menu}:`) }).click();
  await page.getByRole('menuitemradio', { name }).click();
  await expect(page.getByRole('menu')).toHaveCount(0);
}

test('many records are edited at once, properties too', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  await page.keyboard.press('ControlOrMeta+A');
  await expect(field(page, 'Position X')).toHaveAttribute('placeholder', 'mixed');
  await expect(field(page, 'Position Y')).toHaveValue('0');
  await expect(field(page, 'Sides')).toHaveCount(0);
  const before = await textOf(page);
  await enter(page, 'Size Y', '150cm');
  expect((await solidsOf(page)).map(({ size }) => size)).toEqual([
    [1, 1.5, 1],
    [2, 1.5, 2],
  ]);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await textOf(page)).toBe(before);

  await choose(page, 'Kind', 'Cylinder');
  await expect(field(page, 'Sides')).toHaveAttribute('placeholder', 'mixed');
  await choose(page, 'Role', 'Trigger');
  await enter(page, 'Add to properties', 'hp');
  await expect(field(page, 'Value of hp')).toBeFocused();
  await page.keyboard.type('12345678901234567891');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Properties' })).toContainText('number');
  await enter(page, 'Key hp', '__proto__');
  const written = '"role":"trigger","properties":{"__proto__":12345678901234567891}';
  expect((await textOf(page)).split(written)).toHaveLength(3);
  await page.getByRole('button', { name: 'Remove __proto__' }).click();
  expect(await textOf(page)).not.toContain('properties');

  await page.getByRole('checkbox', { name: 'Locked' }).check();
  await page.getByRole('button', { name: 'Red', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('"pillar" is locked');
});

test('a marker shows only what applies to it, and can become any other', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const marker = async () => JSON.parse(await textOf(page)).markers[0];
  await page.evaluate(async () =>
    window.formwork.select([await window.formwork.add({ id: 'm', kind: 'light' })]),
  );
  await enter(page, 'Colour', 'f80');
  await enter(page, 'Range', '3/2');
  expect(await marker()).toEqual({ id: 'm', kind: 'light', color: '#ff8800', range: 1.5 });
  await expect(field(page, 'Size X')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Material' })).toHaveCount(0);
  await choose(page, 'Kind', 'Note');
  await type(page, 'Text', 'Jump');
  for (const key of ['Shift+Enter', 'w', 'Enter']) await page.keyboard.press(key);
  expect(await marker()).toEqual({ id: 'm', kind: 'note', text: 'Jump\nw' });
  await choose(page, 'Kind', 'Custom');
  await enter(page, 'Custom kind', 'ammo');
  expect(await marker()).toEqual({ id: 'm', kind: 'ammo' });
});

test('a painted face has its colour, chosen from two hundred', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  const materials = Array.from({ length: 200 }, (_, at) => ({
    id: `tex${at}`,
    color: at === 150 ? '#00ff00' : '#808080',
  }));
  const solids = [block('a'), { id: 'b', kind: 'cylinder', position: [4, 0, 0], size: [2, 2, 2] }];
  await open(page, JSON.stringify({ ...JSON.parse(levelOf(...solids)), materials }));
  const isGreen = async (eye: number[], target: number[]) => {
    const [red, green, blue] = middleColour(
      await drawn(page, { mode: 'plain', detail: 'off' }, { eye, target }),
    );
    return green > 100 && red < 10 && blue < 10;
  };
  const hands = handsOn(page);
  await page.keyboard.press('p');
  await type(page, 'Find a material', 'x150');
  await page.getByRole('group', { name: 'Materials' }).getByRole('button', { name: 'tex150' }).click();
  await page.keyboard.press('Escape');
  const before = await textOf(page);
  await drawn(page, {}, { eye: [2, 8, 8], target: [2, 0, 0] });
  await hands.drag([0, 1, 0], [4, 1, 0]);
  for (const x of [0, 4]) {
    expect([await isGreen([x, 8, 8], [x, 1, 0]), await isGreen([x, 0, 8], [x, 0, 0])]).toEqual([true, false]);
  }
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await textOf(page)).toBe(before);
  await hands.holding('Shift', () => hands.click([4, 0, 1]));
  expect((await solidsOf(page))[1]).toEqual({ ...solids[1], material: 'tex150' });
});

test('the toolbar is whole at any width, with room for one more button', async ({ formwork }) => {
  const page = await startWithPillar(formwork);
  await page.keyboard.press('e');
  await expect(page.getByRole('button', { name: /^Angle step/ })).toBeVisible();
  for (const width of [1024, 1260, 1440, 1800]) {
    await page.setViewportSize({ width, height: 640 });
    const spare = await page.locator('.toolbar-end').evaluate((end) => getComputedStyle(end).marginLeft);
    expect(Number.parseFloat(spare), `spare pixels at ${width}`).toBeGreaterThan(70);
  }
});

test("a terrain's labels, which are the longest, keep clear of their fields", async ({ formwork }) => {
  const ground = { id: 'ground', kind: 'terrain', size: [8, 0, 8], bands: [] };
  const page = await startQuickly(formwork, levelOf(ground));
  await page.getByRole('treeitem', { name: 'ground' }).click();
  const labels = page.locator('.field-row > span');
  await expect(labels.filter({ hasText: 'Tolerance' })).toBeVisible();
  const overflowing = await labels.evaluateAll((all) =>
    all.filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent),
  );
  expect(overflowing).toEqual([]);
});
