import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { block, statsOf, textOf } from './fixture/level-text.ts';

test.use({ viewport: { width: 1024, height: 640 } });

const LEVEL = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  solids: [
    block('lift', { position: [0, -0.25, 0], size: [4, 0.5, 4] }),
    block('pipe', { kind: 'pipe', position: [6, 1, 0], size: [2, 2, 2] }),
  ],
  markers: [{ id: 'start', kind: 'spawn' }],
  timeline: {
    duration: 1,
    fps: 10,
    tracks: [
      {
        solid: 'lift',
        property: 'position.1',
        keys: [
          [0, -0.25],
          [1, 3.75],
        ],
      },
      {
        solid: 'pipe',
        property: 'size.0',
        keys: [
          [0, 2],
          [1, 4],
        ],
      },
    ],
  },
});

const run = (page: Page, id: string) => page.evaluate((command) => window.formwork.run(command), id);
const pickAt = (page: Page, point: number[]) =>
  page.evaluate((at) => window.formwork.pick(...window.formwork.project(at)), point);

test('plays without touching the level, is edited as it is drawn, and carries the player', async ({
  formwork,
}) => {
  await formwork.write('lift.level.json', LEVEL);
  const page = await formwork.start('lift.level.json');
  await page.evaluate(() => {
    window.formwork.setView({ mode: 'plain', detail: 'off' });
    window.formwork.setCamera({ eye: [2, 5, 14], target: [2, 2, 0] });
  });
  const text = await textOf(page);

  await test.step('to the end, where it pauses in full detail', async () => {
    await run(page, 'timeline.loop');
    await run(page, 'view.diagnostics');
    await page.getByLabel('Viewport', { exact: true }).press('k');
    await expect.poll(() => pickAt(page, [0, 3.9, 2])).toBe('lift');
    await expect.poll(() => pickAt(page, [7.9, 1, 0])).toBe('pipe');
    await expect(page.getByRole('group', { name: 'pipe' })).toContainText('Aspiration 2, desired 2');
    const { playback } = await statsOf(page);
    expect(playback.ticks).toBeGreaterThan(0);
    expect(playback.groups).toEqual([{ id: 'pipe', desired: 2, aspiration: 2 }]);
    expect([await pickAt(page, [0, -0.25, 2]), await textOf(page)]).toEqual([null, text]);
  });

  await test.step('a drag moves the solid at rest, and bakes no pose into it', async () => {
    await run(page, 'tool.move');
    const canvas = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!;
    const moveTo = async (point: number[]) => {
      const [x, y] = await page.evaluate((at) => window.formwork.project(at), point);
      await page.mouse.move(canvas.x + x, canvas.y + y, { steps: 2 });
    };
    await moveTo([0, 3.75, 2]);
    await page.mouse.down();
    await moveTo([-1, 3.75, 2]);
    await page.mouse.up();
    expect(JSON.parse(await textOf(page)).solids[0].position).toEqual([-1, -0.25, 0]);
    expect(await pickAt(page, [-2.8, 3.75, 2])).toBe('lift');
    await run(page, 'timeline.stop');
    expect(await pickAt(page, [0, -0.25, 2])).toBe('lift');
  });

  await test.step('in Play', async () => {
    await run(page, 'play.start');
    await expect.poll(async () => (await statsOf(page)).player?.position[1]).toBeCloseTo(4, 1);
    await run(page, 'play.stop');
    expect(await pickAt(page, [0, -0.25, 2])).toBe('lift');
  });
});
