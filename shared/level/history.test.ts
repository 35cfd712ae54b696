import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEdit, documentWith, historyOf, solid } from '../residency/testing/worlds.ts';
import type { Change } from './change.ts';
import { History } from './history.ts';
import type { Edit } from './draft.ts';
import { writeLevel } from './write.ts';

const row = (count: number) =>
  documentWith(Array.from({ length: count }, (_, at) => solid(`s${at}`, 'block', [1, 1, 1])));
const moveTo =
  (x: number): Edit =>
  (draft) =>
    draft.put({ ...draft.get('s1')!, position: [x, 0, 0] });

test('any run of drags, undone, gives the starting file byte for byte, and redone, the final one', () => {
  const drag = fc.record({
    updates: fc.array(anyEdit, { minLength: 1, maxLength: 3 }),
    cancelled: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(drag, { maxLength: 12 }), (drags) => {
      const document = row(12);
      const history = historyOf(document);
      const texts = [writeLevel(document)];
      for (const { updates, cancelled } of drags) {
        const open = history.begin('Drag');
        updates.forEach(open.update);
        if (cancelled) open.cancel();
        else open.commit();
        if (cancelled) expect(writeLevel(document)).toBe(texts.at(-1));
        else if (writeLevel(document) !== texts.at(-1)) texts.push(writeLevel(document));
      }
      for (const text of texts.toReversed().slice(1)) {
        history.undo();
        expect(writeLevel(document)).toBe(text);
      }
      expect(history.undoLabel).toBeUndefined();
      for (const text of texts.slice(1)) {
        history.redo();
        expect(writeLevel(document)).toBe(text);
      }
      expect(document.size).toBe(document.solids().length);
    }),
    { seed: 4 },
  );
});

test('each update of a drag starts from the level as it was, and gets the same new ids', () => {
  const document = row(2);
  const open = historyOf(document).begin('Copy');
  for (const step of [1, 2, 3]) {
    open.update((draft) => {
      const original = draft.get('s0')!;
      draft.put({ ...original, position: [original.position[0] + step, 0, 0] });
      draft.put({ ...original, id: draft.newId('block') });
    });
  }
  expect(document.solids().map(({ id, position }) => [id, position[0]])).toEqual([
    ['s0', 3],
    ['s1', 0],
    ['block-3', 0],
  ]);
});

test('an edit that throws changes nothing and leaves no step', () => {
  const document = row(2);
  const history = historyOf(document);
  const before = writeLevel(document);
  const failing: Edit = (draft) => {
    draft.remove('s0');
    throw new Error('No');
  };
  expect(() => history.transact('Fail', failing)).toThrow('No');
  expect([writeLevel(document), history.undoLabel, history.open]).toEqual([before, undefined, undefined]);
});

test('a change names only what it touched', () => {
  const document = row(1000);
  const changes: Change[] = [];
  document.subscribe((change) => changes.push(change));
  const history = historyOf(document);
  history.transact('Move', moveTo(5));
  history.undo();
  expect(changes.map(({ solids }) => solids.map(({ slot, after }) => [slot, after?.position[0]]))).toEqual([
    [[1, 5]],
    [[1, 0]],
  ]);
});

test('undo gives a state its old version and surroundings, and a new edit never reuses a version', () => {
  let around = 'first';
  const history = new History(row(2), { capture: () => around, restore: (state) => (around = state) });
  const start = history.version;
  const open = history.begin('Move');
  open.update(moveTo(1));
  around = 'second';
  open.commit();
  const moved = history.version;
  history.undo();
  expect([history.version, around]).toEqual([start, 'first']);
  history.redo();
  expect([history.version, around]).toEqual([moved, 'second']);
  history.undo();
  history.transact('Move', moveTo(2));
  expect([start, moved]).not.toContain(history.version);
  expect(history.redoLabel).toBeUndefined();
});
