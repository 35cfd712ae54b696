import { box, textOf } from '../../shared/checks/testing/courses.ts';
import { open } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

const door = (x: number, width: number) => ({ kind: 'block', position: [x, -0.5, 0], size: [width, 2, 1] });

const YARD = textOf({
  solids: [
    box([-8, -0.5, -5], [8, 0, 6]),
    box([-7, 0, -4], [-3, 2, -1]),
    box([-6, 0, -1], [-4, 2, 3], { kind: 'stairs' }),
    box([-1.5, 0, -4], [1, 3.5, -1.5]),
    box([3, 0, -1], [7, 2, 0.5], { kind: 'ramp', name: 'Loading ramp' }),
    box([3, 0, -4], [7, 2, -1], { material: 'sand' }),
    box([-2, 0, 2], [3, 3, 2.25], { name: 'Gate', cuts: [door(-1, 0.5), door(1, 1)] }),
    box([5.004, 0, 3], [6.004, 1, 4], { name: 'Crate' }),
  ],
  spawn: [-2, 0, 5],
  goal: [5, 2, -2.5],
});

picture('checks', {
  sample: 'cube.level.json',
  whole: true,
  windowSize: { width: 1180, height: 720 },
  view: { mode: 'walkable' },
  async prepare(page) {
    await open(page, YARD);
    await page.evaluate(async () => {
      await window.formwork.run('view.problems');
      window.formwork.setCamera({ eye: [1, 12.5, 16], target: [-0.8, 0, 1.2], fov: 45 });
    });
  },
});
