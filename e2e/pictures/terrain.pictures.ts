import type { CameraRequest } from '../../renderer/api/formwork-api.ts';
import { TERRAIN_PRESETS } from '../../shared/terrain/presets.ts';
import { levelOf, open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const VALLEY = { sample: 'valley.level.json', camera: { eye: [0, 52, 118], target: [2, 0, -16] } } as const;
const SMALL = { width: 1180, height: 480 };

picture('terrain', {
  ...VALLEY,
  whole: true,
  windowSize: { width: 1360, height: 900 },
  async prepare(page) {
    await page.evaluate(() => window.formwork.select(['ground']));
    await page.getByRole('button', { name: /^hills/ }).click();
    await page
      .getByRole('region', { name: 'Terrain', exact: true })
      .evaluate((section) => section.scrollIntoView());
  },
});
picture('terrain-levels', {
  ...VALLEY,
  windowSize: SMALL,
  camera: { eye: [-50, 16, 36], target: [-10, 0, -30] },
  view: { mode: 'terrain-levels' },
});
picture('terrain-normals', {
  ...VALLEY,
  windowSize: SMALL,
  view: { mode: 'terrain-normals', detail: 'off' },
});

for (const { id, fields } of TERRAIN_PRESETS.filter((preset) => preset.id !== 'hills')) {
  const [side] = fields.size;
  const camera: CameraRequest = {
    eye: [0.3 * side, 0.19 * side, 0.35 * side],
    target: [0.05 * side, 0, 0.05 * side],
  };
  picture(`terrain-${id}`, {
    sample: 'cube.level.json',
    windowSize: SMALL,
    async prepare(page) {
      await open(page, levelOf({ id, ...fields }));
      await page.evaluate((wanted) => window.formwork.setCamera(wanted), camera);
    },
  });
}
