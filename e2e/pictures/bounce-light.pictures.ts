import { test } from '../fixture.ts';
import { picture } from './picture.ts';

test.describe.configure({ timeout: 300_000 });

picture('house-lit', {
  sample: 'house.level.json',
  view: { mode: 'lit', exposure: 1, detail: 'off' },
  camera: { eye: [0.4, 1.8, -3.2], target: [-2.6, 1.2, 3], fov: 62 },
  async prepare(page) {
    for (const [name, text] of Object.entries({
      'Sun azimuth': '160',
      'Sun elevation': '20',
      'Sun intensity': '3',
    })) {
      await page.getByRole('textbox', { name, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    }
  },
});

picture('probe-bricks', {
  sample: 'house.level.json',
  view: { mode: 'probe-bricks' },
  camera: { eye: [9, 4, 12], target: [0, 2.5, 1], fov: 55 },
});
