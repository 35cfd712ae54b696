import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

/** It has something for every panel to list: a prefab, a track, a cut, and a problem in the lost goal. */
const LEVEL = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  prefabs: [{ id: 'crate', solids: [block('box')] }],
  timeline: {
    duration: 4,
    tracks: [
      {
        solid: 'lift',
        property: 'position.1',
        keys: [
          [0, 0],
          [2, 3],
        ],
      },
    ],
  },
  markers: [
    { id: 'start', kind: 'spawn', position: [20, 0, 0] },
    { id: 'end', kind: 'goal', position: [40, 0, 0] },
  ],
  solids: [
    block('lift'),
    block('wall', { position: [5, 0, 0], cuts: [{ id: 'hole', kind: 'block', size: [1, 1, 3] }] }),
  ],
});

const DIALOGS = [
  'help.palette',
  'help.keys',
  'file.open',
  'file.saveAs',
  'file.export',
  'file.new',
  'edit.array.linear',
  'view.bookmarks',
];

test.skip(({ host }) => host === 'electron', 'The desktop has native menus and file dialogs.');
test.use({ viewport: { width: 1024, height: 640 }, deviceScaleFactor: 2 });

/** Not awaited, since a command that shows a dialog ends with it. */
const choose = (page: Page, id: string) => page.evaluate((command) => void window.formwork.run(command), id);

/** The serious and critical findings in a part of the window. Only contrast depends on the theme. */
async function audit(page: Page, part: string, name: string): Promise<void> {
  await expect(page.locator(part).first()).toBeVisible();
  for (const theme of ['light', 'dark']) {
    await choose(page, `view.theme.${theme}`);
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .include(part)
      .options({ resultTypes: ['violations'] });
    const { violations } = await (theme === 'light' ? axe.withRules('color-contrast') : axe).analyze();
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect.soft(findings, `${name}, ${theme}`).toEqual([]);
  }
}

test('axe finds nothing serious in any panel, menu or dialog, in either theme', async ({ formwork }) => {
  test.slow();
  const page = await startQuickly(formwork, LEVEL);
  await choose(page, 'help.start');
  await expect(page.getByRole('region', { name: 'Start screen' })).toBeVisible();
  await audit(page, 'body', 'the window');

  await page.evaluate(() => {
    window.formwork.update('wall', { name: 'Wall' });
    window.formwork.select(['wall']);
  });
  await expect(page.getByRole('textbox', { name: 'Size Y' })).toBeVisible();
  await choose(page, 'view.problems');
  await expect(page.getByRole('tab', { name: 'Problems' })).toBeVisible();
  await audit(page, 'body', 'a selection and the problems');
  for (const name of ['Timeline', 'Prefabs', 'Diagnostics', 'History']) {
    await page.getByRole('tab', { name }).click();
    await audit(page, name === 'Timeline' ? '#bottomPanel' : '#sidePanel', name);
  }

  const menus = [
    ...(await page.getByRole('menubar').getByRole('menuitem').all()),
    page.getByRole('button', { name: /^View mode/ }),
  ];
  for (const menu of menus) {
    await menu.click();
    await audit(page, '[role=menu]', await menu.innerText());
    await page.keyboard.press('Escape');
    await expect(page.getByRole('menu')).toHaveCount(0);
  }

  for (const id of DIALOGS) {
    await choose(page, id);
    await audit(page, '.modal', id);
    await expect(page.locator('.modal')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(page.locator('.modal')).toHaveCount(0);
  }
});
