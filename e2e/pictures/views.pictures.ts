import { handsOn } from '../fixture/hands.ts';
import { picture } from './picture.ts';

const OVERVIEW = { eye: [24, 17, 31], target: [-1, 5, -2], fov: 54 };
const GALLERY = {
  sample: 'gallery.level.json',
  camera: { eye: [5, 7.5, 12], target: [-0.5, 0, 0], fov: 50 },
};

picture('editor', {
  whole: true,
  windowSize: { width: 1280, height: 700 },
  camera: OVERVIEW,
  prepare: (page) => page.evaluate(() => window.formwork.select(['north-hall-roof'])),
});

for (const mode of ['shaded', 'plain', 'overdraw']) picture(mode, { camera: OVERVIEW, view: { mode } });
picture('wireframe', { ...GALLERY, view: { mode: 'wireframe' } });

picture('meshlet-colors', {
  ...GALLERY,
  camera: { eye: [9, 5, 7], target: [3.5, 0.5, 0.5], fov: 55 },
  view: { mode: 'meshlet-colors' },
  prepare: (page) => handsOn(page).to([0, 1.5, 3.5]),
});

picture('cluster-hierarchy', {
  ...GALLERY,
  whole: true,
  windowSize: { width: 1280, height: 900 },
  camera: { eye: [10, 7, 11], target: [1.5, 0, 0], fov: 55 },
  view: { mode: 'cluster-hierarchy' },
  async prepare(page) {
    await page.getByRole('treeitem', { name: 'Sphere', exact: true }).click();
    await page.getByRole('tab', { name: 'Diagnostics' }).click();
    await page.getByLabel('Forced level').press('End');
  },
});

const AMONG_THE_PLINTHS = {
  sample: 'gallery.level.json',
  camera: { eye: [7.5, 3.5, 7], target: [1, 0.5, 0], fov: 60 },
};
picture('einstein-classification', { ...AMONG_THE_PLINTHS, view: { mode: 'einstein-classification' } });
picture('projected-pixels', {
  ...AMONG_THE_PLINTHS,
  view: { mode: 'einstein-classification', variant: 'pixels' },
});

picture('active-detail', {
  sample: 'cube.level.json',
  camera: { eye: [1.35, 1.3, 1.5], target: [0.9, 0.9, 1], fov: 50 },
  view: { mode: 'active-detail' },
});

picture('freeze-view', {
  camera: { eye: [6, 3, -26], target: [2, 3, 0], fov: 35 },
  view: { mode: 'einstein-classification', frozen: true },
  prepare: (page) =>
    page.evaluate(() => window.formwork.setCamera({ eye: [-4, 52, 26], target: [-7, 0, -7], fov: 50 })),
});
