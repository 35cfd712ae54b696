import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalise, subtract } from '../math/vector.ts';
import { raycastSolid } from '../solids/analytic.ts';
import type { SizedSolid } from '../solids/solid.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { pick } from './pick.ts';
import { buildCount } from './shape-cache.ts';
import { contentsOf } from './testing/contents.ts';
import { anyEdit, anySolid, documentWith, historyOf, solid, vectors, worldOf } from './testing/worlds.ts';

/** Runs nothing until it is told to, and then the newest job first. */
function heldExecutor() {
  const gates: (() => void)[] = [];
  let isHolding = false;
  const executor: Executor = {
    async run(name, input) {
      if (isHolding) await new Promise<void>((resolve) => gates.unshift(resolve));
      return inlineExecutor.run(name, input);
    },
  };
  return {
    executor,
    hold: () => (isHolding = true),
    release: () => gates.splice(0).forEach((open) => open()),
  };
}

test('after any edits and undos, with shapes arriving late and out of order, residency equals a fresh load', async () => {
  const step = fc.oneof(anyEdit, anyEdit, fc.constantFrom('undo' as const, 'arrive' as const));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
      const { executor, hold, release } = heldExecutor();
      const world = await worldOf([solid('s0', 'block', [1, 1, 1])], executor);
      const history = historyOf(world.document);
      const arrive = () => (release(), world.settled());
      hold();
      for (const next of steps) {
        if (next === 'undo') history.undo();
        else if (next === 'arrive') await arrive();
        else history.transact('Edit', next);
      }
      await arrive();
      const copy = documentWith(world.document.solids());
      historyOf(copy).transact('Paint', (draft) => (draft.settings = world.document.settings));
      expect(contentsOf(world)).toEqual(contentsOf(await worldOf(copy)));
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('solids that differ by a stretch share one build, and moving or resizing builds nothing', async () => {
  const before = buildCount();
  const world = await worldOf([solid('a', 'sphere', [1, 2, 3]), solid('b', 'sphere', [5, 5, 5])]);
  historyOf(world.document).transact('Resize', (draft) =>
    draft.put(solid('a', 'sphere', [9, 1, 1], { position: [4, 0, 0] })),
  );
  await world.settled();
  expect(buildCount() - before).toBe(1);
});

test('the old shape is drawn until the new one has arrived, and is then freed', async () => {
  const { executor, hold, release } = heldExecutor();
  const world = await worldOf([solid('a', 'cylinder', [1, 1, 1], { sides: 64 })], executor);
  const old = world.shapeAt(0);
  hold();
  historyOf(world.document).transact('Kind', (draft) => draft.put(solid('a', 'block', [1, 1, 1])));
  expect(world.shapeAt(0)).toBe(old);
  release();
  await world.settled();
  expect(world.meshlets).toBe(12);
  expect(world.bytes).toBe((await worldOf(world.document.solids())).bytes);
});

test('a shape that arrives after its world was released is dropped', async () => {
  const { executor, hold, release } = heldExecutor();
  const world = await worldOf([], executor);
  hold();
  historyOf(world.document).transact('Add', (draft) => draft.put(solid('a', 'block', [1, 1, 1])));
  const before = buildCount();
  world.dispose();
  release();
  await world.settled();
  expect([buildCount(), world.shapeAt(0)]).toEqual([before, undefined]);
});

test('a pick finds the nearest solid that is not hidden', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(anySolid, { minLength: 40, maxLength: 40 }),
      vectors(-30, 30),
      async (records, origin) => {
        const solids = records.map((record, at) => ({
          ...record,
          id: `s${at}`,
          ...(at % 5 === 0 && { hidden: true as const }),
        }));
        const world = await worldOf(solids);
        for (const { position } of solids.slice(0, 10)) {
          const ray = { origin, direction: normalise(subtract(position, origin)) };
          const distances = solids.map((one: SizedSolid) =>
            one.hidden ? Infinity : (raycastSolid(one, ray)?.distance ?? Infinity),
          );
          expect(pick(world, ray)?.solid.id).toBe(
            solids[distances.findIndex((d) => d < Infinity && d === Math.min(...distances))]?.id,
          );
        }
      },
    ),
    { seed: 6, numRuns: 10 },
  );
});
