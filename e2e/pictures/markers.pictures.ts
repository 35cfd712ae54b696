import { handsOn } from '../fixture/hands.ts';
import { picture } from './picture.ts';

const RECORDS = [
  { kind: 'block', position: [0, -0.25, 0], size: [16, 0.5, 10] },
  { kind: 'block', position: [4, 0.75, -2], size: [4, 1.5, 4], material: 'sand' },
  { kind: 'block', position: [-1, 1.25, -3], size: [2, 2.5, 2], role: 'trigger' },
  { kind: 'block', position: [-7, 1.5, 0], size: [0.5, 3, 8], role: 'collider' },
  { kind: 'spawn', position: [-4, 0, 2], rotation: [0, -45, 0] },
  { kind: 'goal', position: [4.5, 1.5, -3] },
  { kind: 'light', position: [1.5, 3.5, -2] },
  { kind: 'figure', position: [5, 0, 1] },
  { kind: 'note', position: [-4, 2.5, -3], text: 'Ambush here' },
];

picture('markers', {
  sample: 'cube.level.json',
  camera: { eye: [1, 5, 10.5], target: [0, 0.8, 0], fov: 48 },
  async prepare(page) {
    await page.evaluate(async (records) => {
      await window.formwork.run('edit.selectAll');
      await window.formwork.run('edit.delete');
      for (const record of records) await window.formwork.add(record);
      await window.formwork.run('tool.measure');
    }, RECORDS);
    await handsOn(page).drag([-1, 0, 2], [2.5, 1.5, -0.5]);
  },
});
