import { defineConfig } from '@playwright/test';
import type { FormworkOptions } from './e2e/fixture.ts';
import { chromiumArguments, findChromium } from './scripts/chromium.ts';

export default defineConfig<FormworkOptions>({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  // Without a GPU, one page's drawing already takes every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: chromiumArguments },
  },
  projects: [
    { name: 'browser', use: { host: 'browser' } },
    { name: 'electron', use: { host: 'electron' } },
  ],
});
