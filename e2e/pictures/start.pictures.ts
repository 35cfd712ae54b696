import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageFolder } from '../../host/cli/package-folder.ts';
import { test } from '../fixture.ts';
import { picture, withPalette } from './picture.ts';

const FOLDER = join(packageFolder, 'renderer', 'panels', 'start', 'pictures');
/** Twice the size at which they are shown. */
const SIZE = { width: 176, height: 110 };

picture('start-screen', {
  sample: 'cube.level.json',
  whole: true,
  prepare: (page) =>
    page.evaluate(async () => {
      await window.formwork.run('file.new');
      await window.formwork.run('help.start');
    }),
});

test('the samples on the start screen', async ({ formwork }) => {
  await mkdir(FOLDER, { recursive: true });
  const page = await formwork.start();
  await page.evaluate(
    ({ width, height }) => window.formwork.setView({ detail: 'off', size: [width * 3, height * 3] }),
    SIZE,
  );
  await page.locator('.viewport-frame').evaluate((frame, { width, height }) => {
    Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
    document.querySelector('.marks')!.setAttribute('visibility', 'hidden');
  }, SIZE);
  const commands = await page.evaluate(() => window.formwork.commands());
  for (const command of commands.filter((id) => id.startsWith('file.sample.'))) {
    await page.evaluate(async (id) => {
      await window.formwork.run(id);
      window.formwork.setCamera({ fov: 38 });
      await window.formwork.idle();
    }, command);
    const png = withPalette(await page.getByLabel('Viewport').screenshot());
    await writeFile(join(FOLDER, `${command.split('.').at(-1)}.png`), png);
  }
});
