import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageFolder } from '../../host/cli/package-folder.ts';
import type { CameraRequest } from '../../renderer/api/formwork-api.ts';
import { test } from '../fixture.ts';
import { withPalette } from './picture.ts';

const FOLDER = join(packageFolder, 'renderer', 'panels', 'start', 'pictures');
/** Twice the size at which they are shown. */
const SIZE = { width: 176, height: 110 };

const CAMERAS: Record<string, CameraRequest> = {
  house: { eye: [11, 7, 21], target: [0, 3.2, 1], fov: 32 },
  courtyard: { eye: [34, 26, 44], target: [0, 2, 0], fov: 38 },
  valley: { eye: [-90, 70, 130], target: [0, 0, 0], fov: 40 },
  harbour: { eye: [14, 10, 20], target: [0, 1, 0], fov: 38 },
  gallery: { eye: [9, 9, 16], target: [0, 0.5, -2], fov: 38 },
  cube: { eye: [4, 3, 5], target: [0, 0, 0], fov: 36 },
};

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
  for (const [id, camera] of Object.entries(CAMERAS)) {
    await page.evaluate(
      async (wanted) => {
        await window.formwork.run(`file.sample.${wanted.id}`);
        window.formwork.setCamera(wanted.camera);
        await window.formwork.idle();
      },
      { id, camera },
    );
    await writeFile(join(FOLDER, `${id}.png`), withPalette(await page.getByLabel('Viewport').screenshot()));
  }
});
