import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { block, levelOf, selectionOf, solidsOf, textOf } from './fixture/level-text.ts';

test('doors, windows and cuts are made, changed and removed by mouse and keys', async ({ formwork }) => {
  await formwork.write(
    'start.level.json',
    levelOf(
      block('wall', { position: [0, 1.5, 0], size: [8, 3, 0.5] }),
      block('behind', { position: [0, 1.5, -4], size: [8, 3, 3] }),
      block('cutter', { position: [3.5, 3, 0], size: [1, 1, 1] }),
    ),
  );
  const page = await formwork.start('start.level.json');
  const { keyboard } = page;
  const hands = handsOn(page);
  await page.evaluate(() => {
    window.formwork.setView({ mode: 'plain', detail: 'off', size: [110, 100] });
    window.formwork.setCamera({ eye: [3, 2, 9], target: [0, 1.5, 0], fov: 60 });
  });
  const start = await textOf(page);
  const cuts = async () => (await solidsOf(page))[0].cuts as object[];
  const inDoorway = () =>
    page.evaluate(async () => {
      await window.formwork.idle();
      return window.formwork.pick(...window.formwork.project([0, 1, 0]));
    });

  await keyboard.press('o');
  await hands.click([0, 1, 0.25]);
  expect(await cuts()).toEqual([
    { id: 'door-1', kind: 'block', position: [0, -0.45, 0], size: [1, 2.1, 0.5] },
  ]);
  expect(await inDoorway()).toBe('behind');
  expect(await page.evaluate(() => window.formwork.stats().meshlets)).toBeGreaterThan(3 * 12);

  await keyboard.press('Shift+O');
  await hands.drag([1.5, 1, 0.25], [2.5, 2, 0.25]);
  expect((await cuts())[1]).toMatchObject({ id: 'window-1', position: [2, 0, 0], size: [1, 1, 0.5] });

  await keyboard.press('q');
  await hands.click([-0.5, 1, 0]);
  await hands.drag([0, 1, 0.25], [-2, 1, 0.25]);
  expect((await cuts())[0]).toMatchObject({ position: [-2, -0.45, 0] });
  expect(await inDoorway()).toBe('wall');

  await hands.click([3.5, 3, 0.5]);
  await keyboard.press('ControlOrMeta+K');
  await page.getByRole('button', { name: 'Select wall' }).click();
  await page.getByRole('region', { name: 'Cuts' }).getByText('window-1').click();
  await keyboard.press('Delete');
  expect(await cuts()).toMatchObject([{ id: 'door-1' }, { id: 'cut-1' }]);

  await hands.click([-2.2, 1, 0.25]);
  expect(await selectionOf(page)).toEqual(['behind']);
  await keyboard.press('ControlOrMeta+K');
  await expect(page.getByText('overlaps no solid')).toBeVisible();
  await keyboard.press('ControlOrMeta+Shift+K');
  expect((await solidsOf(page))[1]).toMatchObject({ kind: 'room', thickness: 0.5, slab: 0.5 });

  for (let step = 0; step < 6; step++) await keyboard.press('ControlOrMeta+Z');
  expect(await textOf(page)).toBe(start);
});
