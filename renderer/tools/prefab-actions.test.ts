import { expect, test } from 'vitest';
import { block, start } from './testing/hands.ts';
import { openLevel } from '../editor/open-level.ts';
import { select } from '../editor/selection.ts';
import { makePrefabOfSelection } from './prefab-actions.ts';

test('a new prefab is named after a solid in it, or else after its kind', async () => {
  await start([
    block('a', [0, 0, 0]),
    block('b', [3, 0, 0], [1, 1, 1], { name: 'Trunk' }),
    block('c', [6, 0, 0]),
  ]);
  for (const ids of [['a', 'b'], ['c']]) {
    select(ids);
    makePrefabOfSelection();
  }
  expect(openLevel().document.settings.prefabs.map(({ name }) => name)).toEqual(['Trunk', 'Block']);
});
