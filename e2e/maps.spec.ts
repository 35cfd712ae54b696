import { boxPoints, brushText, entityText, worldText } from '../shared/formats/map/testing/maps.ts';
import { expect, test } from './fixture.ts';

/** From the spawn, which faces north, a sheet of sky stands before a wall. The third brush is empty. */
const MAP =
  worldText(
    brushText('brick 0 0 0 1 1', boxPoints([-16, 256, 40], [16, 272, 52])),
    brushText('sky1 0 0 0 1 1', boxPoints([-64, 128, 0], [64, 136, 128])),
    '{\n}\n',
  ) + entityText({ classname: 'info_player_start', origin: '0 0 24', angle: '90' });

test('a map opens at its spawn, says what was left out, and is never saved over', async ({
  formwork,
  host,
}) => {
  await formwork.write('keep.map', MAP);
  const page = await formwork.start('keep.map');
  await page.evaluate(() => window.formwork.setView({ mode: 'plain', detail: 'off' }));
  const summary = page.getByRole('alertdialog');
  await expect(summary).toContainText('Line 19: a brush was left out');
  await summary.getByRole('button', { name: 'OK' }).click();

  const { width, height } = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!;
  const ahead = () => page.evaluate(([x, y]) => window.formwork.pick(x, y), [width / 2, height / 2]);
  const solidCount = () => page.evaluate(() => window.formwork.stats().solids);
  expect(await ahead()).toBe('brush-0');
  await page.getByRole('button', { name: 'Sky and tool brushes hidden' }).click();
  expect(await ahead()).toBe('brush-1');

  async function choose(command: string, file: string, typed?: string): Promise<void> {
    if (host === 'electron') await formwork.answerNativeDialog(file);
    const done = page.evaluate((id) => window.formwork.run(id), command);
    if (host === 'browser') {
      const name = page.getByRole('dialog').locator('input');
      if (typed) await name.fill(typed);
      await name.press('Enter');
    }
    await done;
  }
  await choose('file.save', 'keep.level.json');
  expect(JSON.parse(await formwork.read('keep.level.json')).solids).toHaveLength(2);
  expect(await formwork.read('keep.map')).toBe(MAP);

  await choose('file.import', 'keep.map', 'keep.map');
  await summary.getByRole('button', { name: 'OK' }).click();
  expect(await solidCount()).toBe(4);
  await page.evaluate(() => window.formwork.run('edit.undo'));
  expect(await solidCount()).toBe(2);

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], 'old.map'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    entityText({ classname: 'worldspawn', message: 'Café' }, brushText()),
  );
  await expect.poll(() => page.evaluate(() => JSON.parse(window.formwork.text()).name)).toBe('Café');
  await page.evaluate((text) => window.formwork.open(text), MAP);
  expect(await ahead()).toBe('brush-0');
});
