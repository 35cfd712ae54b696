import type { Vec3 } from '../../shared/math/vector.ts';
import { designerAt } from '../fixture/designer.ts';
import { buildHouse } from '../fixture/house.ts';
import { levelOf, open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

picture('house', { sample: 'house.level.json', camera: { eye: [11, 7, 21], target: [0, 3.2, 1], fov: 40 } });

for (const [name, stage, eye, target] of [
  ['house-ground-floor', 'groundFloor', [3, 14, 9], [0, 0.5, 0.5]],
  ['house-upper-floor', 'upperFloor', [-1, 19, 8], [0, 3.5, 0.5]],
] satisfies [string, Parameters<typeof buildHouse>[1], Vec3, Vec3][]) {
  picture(name, {
    sample: 'cube.level.json',
    windowSize: { width: 1280, height: 800 },
    view: { mode: 'plain', detail: 'off' },
    async prepare(page) {
      await open(page, levelOf());
      await buildHouse(page, stage);
      await page.setViewportSize({ width: 1180, height: 560 });
      await page.evaluate(() => window.formwork.setView({ mode: 'shaded' }));
      const { keys, look } = designerAt(page);
      await keys('q', 'Escape');
      await page.mouse.move(0, 0);
      await look(eye, target);
    },
  });
}
