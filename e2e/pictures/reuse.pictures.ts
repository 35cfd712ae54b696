import { block } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const post = (id: string, x: number) => ({ id, kind: 'prefab', prefab: 'post', position: [x, 0, 0] });
const arcade = {
  format: 'formwork-level',
  version: 1,
  prefabs: [
    {
      id: 'post',
      name: 'Column',
      solids: [
        block('base', { position: [0, 0.25, 0], size: [1, 0.5, 1], material: 'sand' }),
        { id: 'shaft', kind: 'cylinder', position: [0, 1.75, 0], size: [0.6, 2.5, 0.6], material: 'white' },
      ],
    },
    {
      id: 'gate',
      name: 'Gate',
      solids: [
        post('left', -1.5),
        post('right', 1.5),
        block('lintel', { position: [0, 3.25, 0], size: [4, 0.5, 1], material: 'red' }),
      ],
    },
  ],
  solids: [0, 1, 2].map((at) => ({
    id: `gate-${at + 1}`,
    kind: 'prefab',
    prefab: 'gate',
    position: [0, 0, -4 * at],
  })),
};

picture('prefabs', {
  sample: 'cube.level.json',
  whole: true,
  async prepare(page) {
    await page.evaluate(async (text) => {
      await window.formwork.open(text);
      window.formwork.setCamera({ eye: [7, 4.5, 4], target: [0, 1.25, -3] });
      window.formwork.select(['gate-1']);
      await window.formwork.run('view.prefabs');
    }, JSON.stringify(arcade));
  },
});

picture('keys', {
  sample: 'cube.level.json',
  whole: true,
  windowSize: { width: 1024, height: 640 },
  async prepare(page) {
    await page.keyboard.press('?');
    await page.getByRole('button', { name: 'Change E for Fly Up' }).click();
    await page.keyboard.press('q');
  },
});
