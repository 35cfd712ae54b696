import { chromium, type Browser } from '@playwright/test';
import { chromiumArguments, findChromium } from '../scripts/chromium.ts';

/** Chromium falls back in silence, so each page's renderer string is checked against `renderer`. */
export const RASTERISERS = {
  swiftshader: { flags: ['--use-angle=swiftshader'], renderer: /swiftshader/i },
  llvmpipe: { flags: ['--use-angle=gl-egl', '--ignore-gpu-blocklist'], renderer: /llvmpipe/i },
};

export type Rasteriser = keyof typeof RASTERISERS;
export const RASTERISER_NAMES = Object.keys(RASTERISERS) as Rasteriser[];

export const launchBrowser = (rasteriser: Rasteriser): Promise<Browser> =>
  chromium.launch({
    executablePath: findChromium(),
    args: [...chromiumArguments, '--use-gl=angle', ...RASTERISERS[rasteriser].flags],
    // Playwright would only close the browser, and the run would go on.
    handleSIGTERM: false,
    // Has Mesa choose llvmpipe even where there is a GPU.
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' },
  });
