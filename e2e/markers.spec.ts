import { encode } from 'fast-png';
import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, textOf } from './fixture/level-text.ts';
import { colourAt, drawn, middleColour } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

test('a reference image lies the right way round at its scale, and markers are placed over it', async ({
  formwork,
  host,
}) => {
  // Two pixels wide and one high: red, then blue.
  await formwork.write(
    'plan.png',
    encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0, 0, 0, 255) }),
  );
  await formwork.write('a.level.json', '{"format":"formwork-level","version":1,"solids":[]}');
  const page = await formwork.start('a.level.json');
  await page.evaluate(() => window.formwork.setCamera({ eye: [0, 20, 10], target: [0, 0, 0] }));
  if (host === 'electron') await formwork.answerNativeDialog('plan.png');
  const added = page.evaluate(() => window.formwork.run('add.image'));
  if (host === 'browser') await page.getByRole('option', { name: 'plan.png' }).dblclick();
  await added;

  const hands = handsOn(page);
  await page.getByLabel('Viewport', { exact: true }).focus();
  await page.keyboard.press('m');
  await hands.press([0, 0, 0]);
  await hands.to([5, 0, 0]);
  await page.keyboard.type('2.5\n');
  await page.mouse.up();
  await page.evaluate(() => window.formwork.run('add.spawn'));
  await hands.click([2, 0, 1]);
  const { markers } = JSON.parse(await page.evaluate(() => window.formwork.text()));
  expect(markers).toMatchObject([
    { kind: 'image', source: 'plan.png', aspect: 0.5, width: expect.closeTo(10, 0) },
    { kind: 'spawn', position: [2, 0, 1] },
  ]);

  const picture = await drawn(page, { mode: 'plain' });
  const colourOn = async (x: number) => {
    const [column, row] = await page.evaluate((point) => window.formwork.project([point, 0, 0]), x);
    return colourAt(picture, Math.round(row) * picture.width + Math.round(column));
  };
  const [left, right, beyond] = [await colourOn(-4), await colourOn(4), await colourOn(6)];
  expect([left[0] - left[2] > 100, right[2] - right[0] > 100, Math.max(...beyond) < 80]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a reference image that is aimed at a wall lies on the ground', async ({ formwork, host }) => {
  await formwork.write('plan.png', encode({ width: 1, height: 1, channels: 3, data: new Uint8Array(3) }));
  const page = await startQuickly(formwork, levelOf(block('wall', { position: [0, 2, 0], size: [8, 4, 1] })));
  await page.evaluate(() => window.formwork.setCamera({ eye: [0, 6, 8], target: [0, 2, 0] }));
  if (host === 'electron') await formwork.answerNativeDialog('plan.png');
  const added = page.evaluate(() => window.formwork.run('add.image'));
  if (host === 'browser') await page.getByRole('option', { name: 'plan.png' }).dblclick();
  await added;
  expect(JSON.parse(await textOf(page)).markers).toMatchObject([{ position: [0, 0, -4] }]);
});

test('a trigger tints what is behind it, until triggers are turned off', async ({ formwork }) => {
  const page = await formwork.startSample('cube.level.json');
  const camera = { eye: [0, 0, 30], target: [0, 0, 0] };
  const bare = middleColour(await drawn(page, { mode: 'plain' }, camera));
  await page.evaluate(() => window.formwork.add({ kind: 'block', size: [6, 6, 6], role: 'trigger' }));
  const [red, , blue] = middleColour(await drawn(page));
  expect(red).toBeGreaterThan(bare[0]);
  expect(blue / bare[2]).toBeCloseTo(0.8, 1);
  await page.evaluate(() => window.formwork.run('view.veils'));
  expect(middleColour(await drawn(page))).toEqual(bare);
});
