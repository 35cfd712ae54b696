import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { packageFolder } from '../../host/cli/package-folder.ts';

test.use({ viewport: { width: 1024, height: 1024 } });

// The window's and the installers' icon: the logo on a tile, with the margin that macOS expects.
test('icon', async ({ page }) => {
  const logo = await readFile(join(packageFolder, 'renderer', 'ui', 'logo.svg'), 'utf8');
  const tile = 'position: fixed; inset: 100px; padding: 92px; border-radius: 185px; background: #22252c';
  await page.setContent(`<div style="${tile}">${logo}</div>`);
  await page.screenshot({
    path: join(packageFolder, 'renderer', 'public', 'icon.png'),
    omitBackground: true,
  });
});
