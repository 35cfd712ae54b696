import type { Page } from '@playwright/test';
import { handsOn } from '../fixture/hands.ts';
import { block, levelOf, open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const faces = {
  top: { material: 'green' },
  'door/left': { material: 'red' },
  'door/top': { material: 'red' },
};
const SCENE = levelOf(
  block('wall', {
    position: [0, 1.5, -2],
    size: [6, 3, 1],
    material: 'sand',
    faces,
    cuts: [{ id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1.5, 2, 1] }],
  }),
  block('crate-1', {
    position: [-3, 0.5, 1],
    size: [1, 1, 1],
    material: 'brown',
    properties: { health: 40, loot: 'ammo' },
  }),
  block('crate-2', {
    position: [-1, 0.5, 1],
    size: [1.5, 1, 1],
    material: 'brown',
    properties: { health: 40, loot: 'key', tags: ['quest'] },
  }),
  {
    id: 'post',
    kind: 'cylinder',
    position: [3, 1, 1],
    size: [1.5, 2, 1.5],
    faces: { top: { material: 'blue' } },
  },
);

async function openScene(page: Page) {
  await open(page, SCENE);
  await page.evaluate(() => window.formwork.setCamera({ eye: [5, 6, 9], target: [0, 1, 0], fov: 50 }));
}

picture('inspector', {
  whole: true,
  windowSize: { width: 1280, height: 760 },
  async prepare(page) {
    await openScene(page);
    await page.evaluate(() => window.formwork.select(['crate-1', 'crate-2']));
  },
});

picture('paint', {
  whole: true,
  windowSize: { width: 1024, height: 640 },
  async prepare(page) {
    await openScene(page);
    await page.keyboard.press('p');
    await page.getByRole('button', { name: 'Red', exact: true }).click();
    await handsOn(page).to([2, 2.5, -1.5]);
  },
});
