import { expect, test } from 'vitest';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { historyOf, solid, worldOf } from './testing/worlds.ts';

const failingOnNineSides: Executor = {
  run: (name, input, options) =>
    JSON.stringify(input).includes('"sides":9')
      ? Promise.reject(new Error('nine is unlucky'))
      : inlineExecutor.run(name, input, options),
};

test('a solid that cannot be built is listed alone, until it is mended', async () => {
  const prisms = Array.from({ length: 20 }, (_, at) =>
    solid(`s${at}`, 'cylinder', [2, 2, 2], { sides: at + 3 }),
  );
  const world = await worldOf(prisms, failingOnNineSides);
  expect([...world.unbuilt]).toEqual([6]);
  expect(world.drawn[6]?.failure).toBe('nine is unlucky');
  expect([...prisms.keys()].filter((slot) => !world.shapeAt(slot))).toEqual([6]);

  const history = historyOf(world.document);
  history.transact('Mend', (draft) => draft.put({ ...prisms[6], sides: 40 }));
  await world.settled();
  expect([world.unbuilt.size, world.shapeAt(6) !== undefined]).toEqual([0, true]);
  history.undo();
  await world.settled();
  expect([...world.unbuilt]).toEqual([6]);
  history.transact('Remove', (draft) => draft.remove('s6'));
  expect(world.unbuilt.size).toBe(0);
});
