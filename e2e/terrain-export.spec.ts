import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runFormwork } from '../host/testing/built-command.ts';
import { cosineAlongX, terrainRecord } from '../shared/terrain/testing/terrains.ts';
import { expect, test } from './fixture.ts';
import { block, levelOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

test.skip(({ host }) => host === 'electron', 'This chooses files in the picker of the page.');

const GROUND = terrainRecord([cosineAlongX(4, 40)], { size: [64, 0, 16], seaLevel: 0 });

test('solids drop onto the ground, and the editor exports a terrain as the command line does', async ({
  formwork,
}) => {
  const crates = [30, -30].map((y) => block(`crate ${y}`, { position: [20, y, y / 10], size: [2, 2, 2] }));
  const page = await startQuickly(formwork, levelOf(GROUND, ...crates));
  const cli = (...flags: string[]) => runFormwork(flags, { cwd: formwork.folder });
  const expectSame = async (...names: string[]) => {
    const [one, other] = await Promise.all(names.map((name) => readFile(join(formwork.folder, name))));
    expect(one.equals(other)).toBe(true);
  };
  const acceptName = async (name: string) => {
    await expect(page.getByLabel('File name')).toHaveValue(name);
    await page.getByLabel('File name').press('Enter');
    await expect(page.getByText(`Exported ${name}`)).toBeVisible();
  };

  await test.step('a mesh at a chosen tolerance', async () => {
    await page.keyboard.press('ControlOrMeta+E');
    const tolerance = page.getByRole('dialog').getByLabel('Tolerance');
    await tolerance.fill('0');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('from 0.0001');
    await tolerance.fill('0.3');
    await tolerance.press('Enter');
    await acceptName('keep.glb');
    await page.getByRole('button', { name: 'OK' }).click();
    await cli('convert', 'keep.level.json', 'cli.glb', '--tolerance=0.3');
    await expectSame('keep.glb', 'cli.glb');
  });

  await test.step('the bake and a shader', async () => {
    await page.evaluate(() => window.formwork.select(['ground']));
    const { stdout } = await cli('terrain', 'keep.level.json', '--bake=cli.exr', '--shader=hlsl');
    for (const extension of ['exr', 'hlsl']) {
      await page.evaluate((id) => void window.formwork.run(id), `terrain.export.${extension}`);
      await acceptName(`keep-ground.${extension}`);
    }
    await expectSame('keep-ground.exr', 'cli.exr');
    expect(await formwork.read('keep-ground.hlsl')).toBe(stdout);
  });

  await test.step('from above and from below, a crate comes to rest on its edges in a flooded trough', async () => {
    const heights = await page.evaluate(async () => {
      for (const id of ['crate 30', 'crate -30']) {
        window.formwork.select([id]);
        await window.formwork.run('edit.drop');
      }
      const { solids } = JSON.parse(window.formwork.text()) as { solids: { position: number[] }[] };
      return solids.slice(1).map(({ position }) => position[1]);
    });
    expect(heights).toEqual(Array(2).fill(expect.closeTo(1 - 4 * Math.cos(Math.PI / 20), 4)));
  });
});
