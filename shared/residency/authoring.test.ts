import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { LevelDocument } from '../level/document.ts';
import { EditRefused } from '../level/edits/limits.ts';
import type { History } from '../level/history.ts';
import { cutsOf } from '../level/parts.ts';
import { describeProblem, readLevel } from '../level/read.ts';
import { writeLevel } from '../level/write.ts';
import type { Solid } from '../solids/solid.ts';
import { anyChoices, AUTHORING, type Choices } from './testing/authoring.ts';
import { contentsOf } from './testing/contents.ts';
import { historyOf, worldOf } from './testing/worlds.ts';
import type { World } from './world.ts';

// prettier-ignore
const START = JSON.stringify({
  format: 'formwork-level',
  version: 1,
  groups: [{ id: 'house', pivot: [0, 0, 0] }],
  prefabs: [{ id: 'post', solids: [{ id: 'shaft', kind: 'block', position: [0, 1, 0], size: [0.5, 2, 0.5] }] }],
  solids: [
    { id: 'wall', kind: 'block', size: [4, 3, 0.5], group: 'house', cuts: [{ id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1, 2, 0.5] }] },
    { id: 'ramp', kind: 'ramp', position: [1, 0, 0], size: [1, 1, 2], group: 'house' },
    { id: 'post-1', kind: 'prefab', prefab: 'post', position: [-1, 0, 0] },
    { id: 'post-2', kind: 'prefab', prefab: 'post', position: [-1, 0, 2], rotation: [0, 30, 0] },
  ],
  markers: [{ id: 'start', kind: 'spawn', position: [0, 0, 2] }],
  timeline: { tracks: [
    { solid: 'wall', property: 'cuts.0.position.0', keys: [[0, 0], [2, 1]] },
    { solid: 'wall', property: 'size.1', keys: [[0, 3, 'ease'], [2, 4]] },
    { solid: 'ramp', property: 'position.0', keys: [[0, 1, 'step'], [1, 3]] },
    { solid: 'post-2', property: 'rotation.1', keys: [[0, 30], [3, 400]] },
    { group: 'house', property: 'position.2', keys: [[0, 0], [4, -2]] },
  ] },
});

function documentOf(text: string) {
  const read = readLevel(text);
  if (!read.ok) throw new Error(`${describeProblem(read.problem)}\n${text}`);
  return read.document;
}

/** As the editor selects: a few records, cuts or parts of a placement, all kept in the same place. */
function chosenIn(document: LevelDocument, picks: readonly number[]): Solid[] {
  const rows = Array.from({ length: document.slotCount }, (_, slot) => document.at(slot) ?? []).flat();
  const all = [...rows, ...rows.flatMap(cutsOf)];
  const picked = [...new Set(picks.map((pick) => all[pick % all.length]))];
  return all.length === 0 ? [] : picked.filter(({ owner }) => owner === picked[0].owner);
}

interface Step {
  readonly name: string;
  readonly picks: readonly number[];
  readonly choices: Choices;
}

/** An edit may be refused, but may not fail in any other way. */
function make(world: World, history: History<undefined>, { name, picks, choices }: Step) {
  const chosen = chosenIn(world.document, picks);
  try {
    if (name === 'undo') history.undo();
    else if (chosen.length > 0)
      history.transact(name, (draft) => void AUTHORING[name]({ ...choices, draft, world, chosen }));
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
  }
}

const anyStep = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.keys(AUTHORING), 'place', 'place', 'subtract', 'undo')),
  picks: fc.array(fc.noBias(fc.nat(99)), { minLength: 1, maxLength: 3 }),
  choices: anyChoices,
});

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
