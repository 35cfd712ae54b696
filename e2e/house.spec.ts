import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../host/cli/package-folder.ts';
import { surfaceVolume } from '../shared/carving/testing/forms.ts';
import { cutsOf } from '../shared/level/parts.ts';
import { readLevel } from '../shared/level/read.ts';
import { expect, test } from './fixture.ts';
import { designerAt } from './fixture/designer.ts';
import { buildHouse } from './fixture/house.ts';
import { levelOf, textOf } from './fixture/level-text.ts';
import { startQuickly } from './fixture/quick-start.ts';

const HOUSE = readFileSync(join(packageFolder, 'levels', 'house.level.json'), 'utf8');

const DOOR = 1 * 2.1 * 0.25;
const WINDOW = 1 * 1.2 * 0.25;
const STAIRWELL = 1.25 * 4 * 0.25;
/** A room of 10 × 8 m with a floor and no ceiling. */
const storey = (height: number, wall = 0.25) =>
  80 * height - (10 - 2 * wall) * (8 - 2 * wall) * (height - 0.25);
const flight = (steps: number) => (1.25 * 3 * 4.5 * (steps + 1)) / (2 * steps);

function named(text: string, wanted: string) {
  const read = readLevel(text);
  if (!read.ok) throw new Error(read.problem.cause);
  return read.document.solids().filter(({ name }) => name === wanted);
}

function expectVolumes(text: string, volumes: Record<string, number>) {
  for (const [name, volume] of Object.entries(volumes)) {
    expect(surfaceVolume(named(text, name)[0]), name).toBeCloseTo(volume, 4);
  }
}

test('the sample house is built by mouse and keys alone', async ({ formwork }) => {
  const page = await startQuickly(formwork, levelOf());
  await buildHouse(page);
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => formwork.read('keep.level.json')).toBe(HOUSE);
  expectVolumes(HOUSE, {
    'Ground floor': storey(3) - DOOR - 8 * WINDOW,
    'Upper floor': storey(3) - STAIRWELL - 9 * WINDOW,
    'Kitchen wall': 0.25 * 2.75 * 7.5 - DOOR,
    Stairs: flight(15),
    Roof: (9 * 2.5 * 11) / 2,
  });
});

test('the house is changed by its numbers, and a mirrored copy of it is made', async ({ formwork }) => {
  const page = await startQuickly(formwork, HOUSE);
  const { keys, set, holding, drag, name } = designerAt(page);
  async function choose(row: string) {
    await page.getByRole('treeitem', { name: row }).click();
    await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(row);
  }

  await choose('Kitchen wall');
  await set('Size X', '50cm');
  await choose('Stairs');
  await set('Step height', '0,15');
  await choose('Ground floor');
  await set('Thickness', '0.3');
  await page.getByRole('region', { name: 'Cuts' }).getByText('Front door').click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Front door');
  await set('Position X', '-0.5');
  await choose('Upper floor');
  await page.getByLabel('Viewport', { exact: true }).focus();
  await keys('Shift+Space', 'Shift+F');
  // The view under the pointer is the one that the hands aim in.
  await page.locator('[data-pane=front]').waitFor({ state: 'attached' });
  const viewport = (await page.getByLabel('Viewport', { exact: true }).boundingBox())!;
  await page.mouse.move(viewport.x + viewport.width / 4, viewport.y + 0.75 * viewport.height);
  await holding('Shift', () => drag([-2, 5.95, 0], [-2, 7, 0]));

  const changed = await textOf(page);
  expectVolumes(changed, {
    'Kitchen wall': 0.5 * 2.75 * 7.5 - 2 * DOOR,
    Stairs: flight(20),
    'Upper floor': storey(4) - STAIRWELL - 9 * WINDOW,
  });
  expect(cutsOf(named(changed, 'Ground floor')[0])[0]).toMatchObject({
    position: [-0.5, expect.anything(), 3.85],
  });

  await keys('ControlOrMeta+A', 'ControlOrMeta+G');
  await name('Plot');
  await keys('ControlOrMeta+D', 'Shift+X', 'Alt+P');
  const twice = await textOf(page);
  const [stairs, lawns] = ['Stairs', 'Lawn'].map((each) => named(twice, each));
  const fromLawn = stairs.map(({ position }, at) => position[0] - lawns[at].position[0]);
  expect(fromLawn.toSorted((a, b) => a - b)).toEqual([-4.125, 4.125]);
  expect(stairs.filter(({ owner }) => owner !== undefined)).toHaveLength(1);

  await keys(...Array.from({ length: 10 }, () => 'ControlOrMeta+Z'));
  expect(await textOf(page)).toBe(HOUSE);
});
