import { handsOn } from '../fixture/hands.ts';
import { block } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const wall = (name: string, position: number[], size: number[], more = {}) =>
  block(name, { name, position, size, group: 'walls', material: 'sand', ...more });

const LEVEL = {
  format: 'formwork-level',
  version: 1,
  groups: [
    { id: 'house', name: 'House' },
    { id: 'walls', name: 'Walls', parent: 'house' },
  ],
  prefabs: [
    {
      id: 'lamp',
      name: 'Lamp',
      solids: [
        block('Post', { position: [0, 1.25, 0], size: [0.2, 2.5, 0.2] }),
        block('Globe', { kind: 'sphere', position: [0, 2.75, 0], size: [0.6, 0.6, 0.6] }),
      ],
    },
  ],
  markers: [{ id: 'start', name: 'Start', kind: 'spawn', position: [0, 0, 5] }],
  solids: [
    block('Ground', { position: [0, -0.25, 0], size: [14, 0.5, 12], locked: true }),
    wall('Front', [0, 1.5, 2], [6, 3, 0.25], {
      cuts: [{ kind: 'block', name: 'Door', position: [-1, -0.5, 0], size: [1, 2, 0.25] }],
    }),
    wall('Back', [0, 1.5, -2], [6, 3, 0.25]),
    wall('West', [-2.875, 1.5, 0], [0.25, 3, 3.75]),
    wall('East', [2.875, 1.5, 0], [0.25, 3, 3.75]),
    block('Roof', { kind: 'wedge', position: [0, 4, 0], size: [7, 2, 5], group: 'house', hidden: true }),
    ...[-5, 5].map((x) => ({ id: `lamp${x}`, kind: 'prefab', prefab: 'lamp', position: [x, 0, 3] })),
  ],
};

picture('outliner', {
  sample: 'cube.level.json',
  whole: true,
  windowSize: { width: 1180, height: 640 },
  async prepare(page) {
    await page.evaluate(async (text) => {
      await window.formwork.open(text);
      window.formwork.setCamera({ eye: [6, 8, 13], target: [0, 1, 0] });
    }, JSON.stringify(LEVEL));
    await page.mouse.dblclick(...(await handsOn(page).pixelOf([1.5, 2, 2.125])));
    for (const name of ['Lamp', 'Walls', 'Front'])
      await page.getByRole('treeitem', { name }).first().locator('.twisty').click();
  },
});
