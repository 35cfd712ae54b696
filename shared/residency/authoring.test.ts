import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeProblem, readLevel } from '../level/read.ts';
import { writeLevel } from '../level/write.ts';
import { anyStep, chosenIn, make, START } from './testing/authoring-steps.ts';
import { AUTHORING } from './testing/authoring.ts';
import { contentsOf } from './testing/contents.ts';
import { historyOf, worldOf } from './testing/worlds.ts';

function documentOf(text: string) {
  const read = readLevel(text);
  if (!read.ok) throw new Error(`${describeProblem(read.problem)}\n${text}`);
  return read.document;
}

test('any records, mirrored twice, give the very same file', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 5 }), anyStep, async (steps, { picks, choices }) => {
      const world = await worldOf(documentOf(START));
      const history = historyOf(world.document);
      for (const step of steps) make(world, history, step);
      // A part passes through its owner's turn, which rounds.
      fc.pre(chosenIn(world.document, picks).every(({ owner }) => owner === undefined));
      const before = writeLevel(world.document);
      for (let time = 0; time < 2; time++) make(world, history, { name: 'mirror', picks, choices });
      expect(writeLevel(world.document)).toBe(before);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('any run of edits undoes and redoes byte for byte, reads back, and leaves the residency of a fresh load', async () => {
  const made = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 16, size: 'max' }), async (steps) => {
      const world = await worldOf(documentOf(START));
      const { document } = world;
      const history = historyOf(document);
      const texts = new Map([[history.version, writeLevel(document)]]);
      for (const step of steps) {
        const { version } = history;
        make(world, history, step);
        if (history.version > version) made.add(step.name);
        const text = writeLevel(document);
        expect(text).toBe(texts.get(history.version) ?? text);
        expect(writeLevel(documentOf(text))).toBe(text);
        texts.set(history.version, text);
      }

      const expectFresh = async () => {
        await world.settled();
        expect(contentsOf(world)).toEqual(contentsOf(await worldOf(documentOf(writeLevel(document)))));
      };
      const last = history.version;
      await expectFresh();
      while (history.undoLabel) {
        history.undo();
        expect(writeLevel(document)).toBe(texts.get(history.version));
      }
      expect(history.version).toBe(0);
      await expectFresh();
      while (history.version !== last) history.redo();
      expect(writeLevel(document)).toBe(texts.get(last));
      await expectFresh();
    }),
    { seed: 4, numRuns: 60 },
  );
  expect([...made].sort()).toEqual(Object.keys(AUTHORING).sort());
}, 60_000);
