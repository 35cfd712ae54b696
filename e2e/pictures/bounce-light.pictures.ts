import { test } from '../fixture.ts';
import { picture } from './picture.ts';

test.describe.configure({ timeout: 300_000 });

picture('house-lit', {
  sample: 'house.level.json',
  view: { mode: 'lit', exposure: 2, detail: 'off' },
  camera: { eye: [0.4, 1.8, -3.2], target: [-2.6, 1.2, 3], fov: 62 },
});

picture('probe-bricks', {
  sample: 'house.level.json',
  view: { mode: 'probe-bricks' },
  camera: { eye: [9, 4, 12], target: [0, 2.5, 1], fov: 55 },
});
