import { expect, test, vi } from 'vitest';
import { documentOf, levelText } from '../level/testing/level-text.ts';
import { CRATE, glbOf, MemoryFiles } from '../models/testing/gltf-files.ts';
import { inlineExecutor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import { World } from './world.ts';

// A crate has 24 vertices, so there is room for one.
vi.mock(import('../models/limits.ts'), async (original) => ({
  ...(await original()),
  MOST_RESIDENT_VERTICES: 40 as never,
}));

test('a model for whose vertices there is no room is refused without being built', async () => {
  const crate = await glbOf(CRATE);
  const files = new MemoryFiles({ 'a.glb': crate, 'b.glb': crate });
  const run = vi.spyOn(inlineExecutor, 'run');
  const solids = ['a', 'b'].map((id) => JSON.stringify({ id, kind: 'mesh', source: `${id}.glb` }));
  const world = new World(documentOf(levelText(...solids)), inlineExecutor, files);
  runNow(world.load());
  await world.settled();
  expect([...world.models.unready].map(({ failure }) => failure)).toEqual([
    "b.glb would take the level's models past their limit of 40 vertices.",
  ]);
  expect(run.mock.calls.filter(([job]) => job === 'buildModel')).toHaveLength(1);
});
