import { expect, test } from './fixture.ts';
import { block, levelOf, open, solidsIn, statsOf } from './fixture/level-text.ts';
import { drawn, pixelsApart } from './fixture/pixels.ts';
import { startQuickly } from './fixture/quick-start.ts';

const prism = (sides: number) =>
  block(`prism-${sides}`, { kind: 'cylinder', sides, position: [3 * sides, 0, 0] });

test('the same picture returns after a lost context, whether or not the browser restores it', async ({
  formwork,
}) => {
  const floor = block('floor', { position: [9, -1.5, 0], size: [20, 1, 20] });
  const page = await startQuickly(formwork, levelOf(floor, prism(3), prism(4)));
  const before = await drawn(page, { mode: 'shaded', size: [160, 100] });
  const canvas = await page.getByLabel('Viewport', { exact: true }).elementHandle();
  const losing = await canvas!.evaluateHandle(async (element: HTMLCanvasElement) => {
    const extension = element.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const event = (type: string) => new Promise((resolve) => element.addEventListener(type, resolve));
    extension.loseContext();
    await event('webglcontextlost');
    window.formwork.frame();
    setTimeout(() => extension.restoreContext());
    await event('webglcontextrestored');
    return extension;
  });
  expect(pixelsApart(await drawn(page), before)).toBe(0);

  await losing.evaluate((extension) => extension.loseContext());
  await expect.poll(() => canvas!.evaluate((element) => element.isConnected)).toBe(false);
  await expect(page.getByLabel('Viewport', { exact: true })).toBeVisible();
  expect(pixelsApart(await drawn(page), before)).toBe(0);
  const [x, y] = await page.evaluate(() => window.formwork.project([9, 0, 0]));
  await page.keyboard.press('q');
  await page.getByLabel('Viewport', { exact: true }).click({ position: { x, y } });
  expect(await page.evaluate(() => window.formwork.selection())).toEqual(['prism-3']);
});

test('a crashed worker is replaced, and a solid that cannot be built is marked alone', async ({
  formwork,
}) => {
  const page = await startQuickly(formwork, levelOf(prism(3)));
  for (const [sides, how] of [
    [4, 'throw'],
    [5, 'close'],
  ] as const) {
    for (const worker of page.workers()) {
      await worker
        .evaluate((how) => {
          // It dies where it would have answered.
          self.postMessage = () => (how === 'throw' ? reportError(new Error('out of memory')) : self.close());
        }, how)
        // It may be one that the pool has just ended.
        .catch(() => undefined);
    }
    const before = (await statsOf(page)).meshlets;
    await page.evaluate((solid) => window.formwork.add(solid), prism(sides));
    expect((await statsOf(page)).meshlets).toBeGreaterThan(before);
  }

  await open(page, levelOf(prism(6), prism(8)));
  const { meshlets } = await statsOf(page);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      const isBuild = request.name === 'buildShapes';
      const spoilt = () => JSON.parse(JSON.stringify(request).replace('"sides":7', '"kind":"none"'));
      postMessage.call(this, isBuild ? spoilt() : request);
    };
  });
  await open(page, levelOf(prism(6), prism(7), prism(8)));
  expect((await statsOf(page)).meshlets).toBe(meshlets);
  await expect(page.locator('.marks')).toContainText('Not built');
  await page.evaluate(() => window.formwork.select(['prism-7']));
  await expect(page.getByRole('status').filter({ hasText: 'Not built' })).toBeVisible();
});

test('a panel that throws is replaced by a message, and Save still works', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf(prism(3)));
  const mend = await page.evaluateHandle(() => {
    const { prototype } = Intl.NumberFormat;
    const format = Object.getOwnPropertyDescriptor(prototype, 'format')!;
    Object.defineProperty(prototype, 'format', {
      get() {
        throw new Error('no figures today');
      },
    });
    return () => void Object.defineProperty(prototype, 'format', format);
  });
  await page.evaluate((solid) => window.formwork.add(solid), prism(4));
  const broken = page.getByRole('alert').filter({ hasText: 'The inspector stopped working' });
  await expect(broken).toContainText('no figures today');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(async () => solidsIn(await formwork.read('keep.level.json'))).toHaveLength(2);

  await mend.evaluate((restore) => restore());
  await broken.getByRole('button', { name: 'Try Again' }).click();
  await expect(page.getByRole('region', { name: 'Level' })).toBeVisible();
  expect(formwork.errors.splice(0).filter((error) => !error.includes('no figures today'))).toEqual([]);
});
