import { expect, test } from 'vitest';
import { LevelDocument } from '../level/document.ts';
import { newSolid } from '../level/new-solid.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import { EarlyShapes } from './early-shapes.ts';
import { World } from './world.ts';

test('a world takes over the shapes that were started early, and builds none twice', async () => {
  let built = 0;
  const counting: Executor = {
    run(name, input, options) {
      if (name === 'buildShapes') built += (input as unknown[]).length;
      return inlineExecutor.run(name, input, options);
    },
  };
  const [early, document] = [new EarlyShapes(counting), new LevelDocument()];
  const bevels = Array.from({ length: 70 }, (_, at) => (at + 1) / 1000);
  for (const [at, bevel] of bevels.entries()) {
    document.load(newSolid('block', { id: String(at), size: [1, 1, 1 + at], bevel }));
    early.offer(document.at(at)!);
  }
  expect(built).toBe(32);
  const world = new World(document, counting);
  runNow(world.load(early));
  await world.settled();
  expect(built).toBe(70);
  expect(bevels.map((_, at) => 2 * world.shapeAt(at)!.shape.box.max[2])).toEqual(
    bevels.map((_, at) => 1 + at),
  );
});
