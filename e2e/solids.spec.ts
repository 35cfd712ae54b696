import { surfaceVolume } from '../shared/carving/testing/forms.ts';
import { readLevel } from '../shared/level/read.ts';
import { expect, test } from './fixture.ts';
import { handsOn } from './fixture/hands.ts';
import { levelOf, solidsOf, textOf } from './fixture/level-text.ts';

test('stairs and a room are drawn out ready for use, and stairs are turned and mirrored', async ({
  formwork,
}) => {
  await formwork.write('start.level.json', levelOf());
  const page = await formwork.start('start.level.json');
  const hands = handsOn(page);
  await page.evaluate(() => {
    window.formwork.setView({ mode: 'plain', detail: 'off', size: [110, 100] });
    window.formwork.setCamera({ eye: [0, 12, 12], target: [0, 0, 0], fov: 60 });
  });

  await page.evaluate(() => window.formwork.run('add.room'));
  await hands.drag([-5, 0, -4], [-1, 0, 0]);
  await page.evaluate(() => window.formwork.run('add.stairs'));
  await hands.drag([1, 0, 1], [4, 0, 3]);
  await page.getByLabel('Turn', { exact: true }).fill('-90');
  await page.keyboard.press('Enter');

  expect(await solidsOf(page)).toMatchObject([
    { kind: 'room', position: [-3, 1.5, -2], size: [4, 3, 4] },
    { kind: 'stairs', position: [2.5, 1, 2], rotation: [0, -90, 0], size: [2, 2, 3], turn: -90 },
  ]);

  await page.evaluate(() => window.formwork.run('add.stairs'));
  await hands.drag([0, 0, 6], [-3, 0, 5]);
  await page.keyboard.press('Shift+X');
  const mirrored = (await solidsOf(page))[2];
  expect(mirrored).toMatchObject({ position: [-1.5, 1, 5.5], rotation: [0, -90, 0], size: [1, 2, 3] });
  const read = readLevel(await textOf(page));
  // Faces that pointed inward would enclose a negative volume.
  expect(read.ok && surfaceVolume(read.document.solids()[2])).toBeCloseTo((1 * 2 * 3 * 11) / 20, 5);
});
