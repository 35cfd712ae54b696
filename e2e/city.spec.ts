import type { Page } from '@playwright/test';
import { PATH_NAMES, posesAlong } from '../bench/levels/paths.ts';
import { generateScene } from '../bench/levels/scenes.ts';
import { expect, test } from './fixture.ts';
import { watchDrawCalls } from './fixture/frames.ts';
import { block, levelOf, open, statsOf } from './fixture/level-text.ts';
import { drawn, pixelsApart, shareApart } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const SOLIDS = 100_000;
const SMALL = [320, 180];

async function addLoneBlock(page: Page) {
  await page.evaluate((solid) => window.formwork.add(solid), block('lone'));
  const picture = await drawn(page, { size: SMALL }, { eye: [7, 6, 10], target: [0, 0, 0], fov: 60 });
  return { picture, stats: await statsOf(page) };
}

test('a city of 100,000 solids is drawn truly in a few calls, is edited, and is gone after New', async ({
  formwork,
}) => {
  const { text, site } = generateScene('city', SOLIDS);
  const page = await startQuickly(formwork, levelOf());
  const drawCalls = await watchDrawCalls(page);
  const fresh = await addLoneBlock(page);
  await open(page, text);

  await test.step('an edit and its undo', async () => {
    const before = await drawn(page, {}, { eye: [18, 70, 19], target: [18, 0, 18] });
    const saved = await page.evaluateHandle(() => ({ text: window.formwork.text() }));
    await page.evaluate(() => {
      const { pick, project, select } = window.formwork;
      select([pick(...project([18, 0, 18]))!]);
    });
    await page.keyboard.press('Delete');
    expect((await statsOf(page)).solids).toBe(SOLIDS - 1);
    expect(pixelsApart(await drawn(page), before)).toBeGreaterThan(0);
    await page.keyboard.press('ControlOrMeta+Z');
    await page.keyboard.press('Escape');
    expect(pixelsApart(await drawn(page), before)).toBe(0);
    expect(await saved.evaluate((was) => was.text === window.formwork.text())).toBe(true);
  });

  for (const path of PATH_NAMES) {
    await test.step(`the ${path} view`, async () => {
      const culled = await drawn(page, { size: [1280, 720] }, posesAlong(path, site, 1)[0]);
      const { view } = await statsOf(page);
      expect(view.reasons.occluded).toBeGreaterThan(0);
      await drawCalls();
      await page.evaluate(() => window.formwork.frame());
      expect(await drawCalls()).toBe(1);

      const reference = await drawn(page, { culling: false });
      expect((await statsOf(page)).view.trianglesDrawn).toBeGreaterThan(4 * view.trianglesDrawn);
      await page.evaluate(() => window.formwork.setView({ culling: true }));
      expect(shareApart(culled, reference, 16)).toBeLessThan(0.005);
    });
  }

  await test.step('New and one block', async () => {
    expect((await statsOf(page)).residency.bytes).toBeGreaterThan(10 * fresh.stats.residency.bytes);
    await page.keyboard.press('Alt+N');
    await expect.poll(async () => (await statsOf(page)).solids).toBe(0);
    const { picture, stats } = await addLoneBlock(page);
    expect(pixelsApart(picture, fresh.picture)).toBe(0);
    expect(stats).toMatchObject({
      solids: 1,
      meshlets: 12,
      residency: { bytes: fresh.stats.residency.bytes },
    });
  });
});
