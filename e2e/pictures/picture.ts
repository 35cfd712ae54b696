import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import UPNG from 'upng-js';
import { packageFolder } from '../../host/cli/package-folder.ts';
import type { CameraRequest, ViewRequest } from '../../renderer/api/formwork-api.ts';
import { expect, test } from '../fixture.ts';

interface Picture {
  /** A file in `levels/`. The courtyard, if absent. */
  readonly sample?: string;
  readonly camera?: CameraRequest;
  readonly view?: ViewRequest;
  /** The whole window, and not the viewport alone. */
  readonly whole?: true;
  readonly windowSize?: { width: number; height: number };
  /** Runs after the camera and the view are set. */
  prepare?(page: Page): Promise<unknown>;
}

const PALETTE_COLOURS = 256;
const MOST_BYTES = 150_000;
/** The panels hear of a frame up to a quarter of a second later. */
const PANEL_DELAY_MS = 400;

/** Declares `docs/images/<name>.png`. */
export function picture(name: string, options: Picture): void {
  const { sample = 'courtyard.level.json', camera = {}, view = {}, whole, prepare } = options;
  test.describe(() => {
    test.use({ viewport: options.windowSize ?? { width: 1180, height: 560 } });
    test(name, async ({ formwork }) => {
      const page = await formwork.startSample(sample);
      await page.evaluate(
        (wanted) => {
          window.formwork.setCamera(wanted.camera);
          window.formwork.setView(wanted.view);
        },
        { camera, view },
      );
      await prepare?.(page);
      await page.evaluate(() => window.formwork.idle());
      await page.waitForTimeout(PANEL_DELAY_MS);
      const clip = whole ? undefined : (await page.getByRole('main').boundingBox())!;
      const png = withPalette(await page.screenshot({ clip }));
      await writeFile(join(packageFolder, 'docs', 'images', `${name}.png`), png);
      expect(png.length, 'bytes').toBeLessThan(MOST_BYTES);
    });
  });
}

export function withPalette(png: Uint8Array): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, PALETTE_COLOURS));
}
