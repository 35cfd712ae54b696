import { expect, test } from 'vitest';
import { block, solid, start } from './testing/hands.ts';
import { newMarker } from '../../shared/level/format/markers.ts';
import { openLevel } from '../editor/open-level.ts';
import { select } from '../editor/selection.ts';

test('a selected image is scaled through a roof that covers it', async () => {
  const hands = await start([block('roof', [0, 1, 0], [30, 0.5, 30])], { tool: 'measure' });
  const image = newMarker('image', { id: 'plan', source: 'plan.png', width: 10, aspect: 1 });
  openLevel().history.transact('Add', (draft) => draft.put(image));
  select(['plan']);
  hands.press([0, 0, 0]).to([2, 0, 0]).keys('5', 'Enter').release();
  expect(solid('plan').width).toBeCloseTo(25, 3);
});
