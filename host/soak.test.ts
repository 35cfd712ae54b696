import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf } from '../shared/level/testing/level-text.ts';
import { anyStep, make, START } from '../shared/residency/testing/authoring-steps.ts';
import { historyOf, worldOf } from '../shared/residency/testing/worlds.ts';

// The benchmark's `soak` is the long form of this, in the real editor.

const [OPENS, EDITS] = [8, 30];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** Opens a level, edits it and closes it. Gives all that the level and its history held. */
async function sitting(seed: number): Promise<WeakRef<object>[]> {
  const world = await worldOf(documentOf(START));
  const history = historyOf(world.document);
  const held = new Set<object>([world, world.document, history]);
  for (const step of fc.sample(anyStep, { seed, numRuns: EDITS })) {
    make(world, history, step);
    await world.settled();
    for (const record of world.document.records()) held.add(record);
    for (const entry of world.drawn) if (entry?.resident) held.add(entry.resident.shape.vertices);
  }
  world.dispose();
  return [...held].map((each) => new WeakRef(each));
}

test('after random edits and opens, no record or shape of a closed level is still held', async () => {
  const watched: WeakRef<object>[] = [];
  for (let seed = 0; seed < OPENS; seed++) watched.push(...(await sitting(seed)));
  expect(watched.length).toBeGreaterThan(OPENS * EDITS);
  // The engine may keep the last few objects that compiled code has met.
  await expect
    .poll(async () => {
      await setImmediate();
      collectGarbage();
      return watched.filter((each) => each.deref()).length / watched.length;
    })
    .toBeLessThan(0.02);
});
