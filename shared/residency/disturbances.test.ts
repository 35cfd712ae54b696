import { expect, test } from 'vitest';
import { historyOf, solid, worldOf } from './testing/worlds.ts';

test('a move disturbs where the solid was and is, and a selection or the sun disturbs nothing', async () => {
  const crate = solid('crate', 'block', [2, 2, 2], { position: [10, 0, 0] });
  const world = await worldOf([crate, solid('far', 'block', [2, 2, 2], { position: [-50, 0, 0] })]);
  const history = historyOf(world.document);
  const spanSince = (revision: number) => {
    const changed = world.disturbances.since(revision);
    return changed && [Math.round(changed.min[0]), Math.round(changed.max[0])];
  };
  const loaded = world.disturbances.revision;
  world.select(['crate']);
  history.transact('Darken', (draft) => {
    draft.settings = { ...draft.settings, lighting: { ...draft.settings.lighting, sky: [0, 0, 0] } };
  });
  expect(spanSince(loaded)).toBeUndefined();

  history.transact('Move', (draft) => draft.put({ ...crate, position: [20, 0, 0] }));
  expect(spanSince(loaded)).toEqual([9, 21]);
  const moved = world.disturbances.revision;
  history.transact('Hide', (draft) => draft.put({ ...crate, position: [20, 0, 0], hidden: true }));
  expect(spanSince(moved)).toEqual([19, 21]);

  for (let x = 21; x < 100; x++)
    history.transact('Move', (draft) => draft.put({ ...crate, position: [x, 0, 0] }));
  expect(spanSince(loaded)![0], 'further back than is kept').toBeLessThanOrEqual(9);
});
