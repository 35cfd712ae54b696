import { handsOn } from '../fixture/hands.ts';
import { block, levelOf, open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

picture('magnet', {
  sample: 'cube.level.json',
  async prepare(page) {
    const wall = block('wall', { position: [0, 1.365, -1.25], size: [7, 2.73, 0.5], material: 'sand' });
    await open(page, levelOf(wall, block('crate', { position: [0, 0.5, 0], size: [2, 1, 2] })));
    await page.evaluate(() => window.formwork.setCamera({ eye: [4, 5.5, 6], target: [0, 1.3, 0], fov: 48 }));
    const hands = handsOn(page);
    await hands.click([0, 1, 0]);
    await page.keyboard.down('Shift');
    await hands.press([0, 1, 0]);
    await hands.to([0, 2.7, 0]);
  },
});

picture('radial-array', {
  sample: 'cube.level.json',
  whole: true,
  windowSize: { width: 1024, height: 640 },
  async prepare(page) {
    const post = { ...block('post', { position: [0, 2, 0], size: [1, 4, 1] }), kind: 'cylinder' };
    const step = block('step', { position: [1.5, 0.1, 0], size: [2, 0.2, 0.75], material: 'sand' });
    await open(page, levelOf(post, step));
    await page.evaluate(() => {
      window.formwork.setCamera({ eye: [5, 5.5, 7], target: [0, 1.8, 0], fov: 48 });
      window.formwork.select(['step']);
    });
    await page.keyboard.press('E');
    await page.keyboard.press('Alt+R');
    for (const [label, text] of Object.entries({ Count: '18', 'Centre X': '0', Rise: '0.2' }))
      await page.getByLabel(label, { exact: true }).fill(text);
  },
});
