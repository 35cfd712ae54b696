import type { Vec3 } from '../../shared/math/vector.ts';
import { handsOn } from '../fixture/hands.ts';
import { block, levelOf, open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const LEVEL = levelOf(
  block('floor', { position: [0, -0.25, 0], size: [22, 0.5, 12] }),
  block('house', { kind: 'room', position: [-2, 1.75, 0], size: [10, 3.5, 5], material: 'sand' }),
  block('bitten', {
    position: [6, 1.25, 1],
    size: [2.5, 2.5, 2.5],
    cuts: [{ kind: 'sphere', position: [-0.5, 1, 1], size: [2.5, 2.5, 2.5] }],
  }),
);

const OPENINGS: readonly [command: string, at: Vec3][] = [
  ['add.window.round', [-5.5, 1.5, 2.5]],
  ['add.door.arched', [-3.25, 1.5, 2.5]],
  ['add.window.standard', [3, 1.5, 0]],
  ['add.window.standard', [-0.5, 1.5, 2.5]],
];

picture('cuts', {
  sample: 'cube.level.json',
  whole: true,
  windowSize: { width: 1280, height: 680 },
  async prepare(page) {
    await open(page, LEVEL);
    await page.evaluate(() => window.formwork.setCamera({ eye: [4, 4.5, 15], target: [0, 1, 0], fov: 46 }));
    for (const [command, at] of OPENINGS) {
      await page.evaluate((id) => window.formwork.run(id), command);
      await handsOn(page).click(at);
    }

    await handsOn(page).to([1.5, 2.2, 2.5]);
  },
});
