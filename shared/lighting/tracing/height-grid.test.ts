import { expect, test } from 'vitest';
import { documentOf, levelText } from '../../level/testing/level-text.ts';
import { fieldOf } from '../../terrain/field.ts';
import { randomRun } from '../../terrain/hash.ts';
import { TERRAIN_PRESETS } from '../../terrain/presets.ts';
import { HeightGrid } from './height-grid.ts';

const POINTS = 4000;

test.each(TERRAIN_PRESETS.flatMap(({ id, fields }) => [300, 16_000].map((width) => ({ id, width, fields }))))(
  'on $width m of $id, the grid puts a point on the same side as the formula',
  ({ width, fields }) => {
    const field = fieldOf(
      documentOf(levelText(JSON.stringify({ id: 'land', ...fields }))).get('land'),
      'drawn',
    );
    const grid = new HeightGrid(field, width, width / 2);
    const random = randomRun(1, width);
    let [wrong, spared] = [0, 0];
    for (let point = 0; point < POINTS; point++) {
      const [x, z] = [width * (random() - 0.5), (width / 2) * (random() - 0.5)];
      const exact = field.height(x, z);
      // From a millimetre to 100 m away, on either side.
      const y = exact + (point % 2 ? 1 : -1) * 10 ** (5 * random() - 3);
      const height = grid.heightAt(x, y, z);
      if (y > height !== y > exact) wrong++;
      if (height !== exact) spared++;
    }
    expect(wrong / POINTS).toBeLessThan(0.005);
    expect(spared / POINTS).toBeGreaterThan(0.05);
  },
);
