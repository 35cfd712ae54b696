import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZERO } from '../../math/vector.ts';
import type { Draft } from '../draft.ts';
import { copySolids, moveSolids } from '../edits/move.ts';
import { turnSolids } from '../edits/turn.ts';
import { partId } from '../parts.ts';
import { applyAction, arbitraryAction, opened, village } from '../testing/village.ts';
import { writeLevel } from '../write.ts';
import { groupUnits, regroup } from './group-edits.ts';
import { unitsOf } from './units.ts';

const block = (id: string, group?: string, position = ZERO) => ({
  id,
  kind: 'block',
  size: [1, 1, 1],
  position,
  group,
});

function house() {
  const { document, history } = opened({
    groups: [
      { id: 'house', pivot: [1, 0, 0] },
      { id: 'roof', parent: 'house', pivot: [0, 3, 2] },
      { id: 'spare', parent: 'house' },
    ],
    solids: [
      block('wall', 'house'),
      block('left', 'roof', [-1, 3, 0]),
      block('right', 'roof', [1, 3, 0]),
      block('tree'),
    ],
  });
  return {
    document,
    edit: (edit: (draft: Draft) => unknown) => history.transact('', edit),
    records: (ids: string) => ids.split(' ').map((id) => document.get(id)!),
    pivots: () => ['house', 'roof'].map((id) => document.groups.get(id)!.pivot),
  };
}

test.each([
  ['left right tree', undefined, ['roof'], ['tree']],
  ['wall left right', undefined, ['house'], []],
  ['wall left right', 'house', ['roof'], ['wall']],
  ['wall left', undefined, [], ['wall', 'left']],
])('%s, inside %s, is the groups %j and the records %j', (ids, open, groups, loose) => {
  const { document, records } = house();
  const units = unitsOf(document.groups, records(ids), open);
  expect([units.groups.map(({ group }) => group.id), units.loose.map(({ id }) => id)]).toEqual([
    groups,
    loose,
  ]);
});

test('a pivot follows only a group that moves as one body', () => {
  const { edit, records, pivots } = house();
  edit((draft) => moveSolids(draft, records('wall left'), [0, 1, 0]));
  edit((draft) => {
    moveSolids(draft, records('left wall'), [1, 0, 0]);
    moveSolids(draft, records('right'), [2, 0, 0]);
  });
  expect(pivots()).toEqual([
    [1, 0, 0],
    [0, 3, 2],
  ]);
  edit((draft) => moveSolids(draft, records('left right'), [0.1, 0, 0.2]));
  expect(pivots()).toEqual([
    [1, 0, 0],
    [0.1, 3, 2.2],
  ]);
  edit((draft) => turnSolids(draft, records('wall left right'), { pivot: ZERO, axis: 1, degrees: 90 }));
  expect(pivots()).toEqual([
    [0, 0, -1],
    [2.2, 3, -0.1],
  ]);
});

test('the copy of a whole group is a new group, and that of a member joins the old one', () => {
  const { document, edit, records } = house();
  edit((draft) => copySolids(draft, records('wall left right'), [10, 0, 0]));
  const [roof, copy] = document.settings.groups.slice(3);
  expect([roof.parent, roof.pivot, copy.parent, copy.pivot]).toEqual([
    copy.id,
    [10, 3, 2],
    undefined,
    [11, 0, 0],
  ]);
  edit((draft) => copySolids(draft, records('left'), [0, 0, 1]));
  expect([roof.id, copy.id, 'roof', 'house'].map((id) => document.groups.tallyOf(id).records)).toEqual([
    2, 3, 3, 4,
  ]);
});

test('a group goes with the last thing in it, and takes the empty groups inside along', () => {
  const { document, edit } = house();
  const ids = () => document.settings.groups.map(({ id }) => id);
  edit((draft) => ['wall', 'left'].forEach(draft.remove));
  expect(ids()).toEqual(['house', 'roof', 'spare']);
  edit((draft) => draft.remove('right'));
  expect(ids()).toEqual([]);
});

test('cycles, parts, and nesting that the reader would refuse are refused', () => {
  const { document, edit, records } = house();
  const whole = () => unitsOf(document.groups, records('wall left right'));
  expect(() => edit((draft) => regroup(draft, whole(), 'roof'))).toThrow('inside itself');
  const wrap = () => edit((draft) => groupUnits(draft, whole(), { pivot: ZERO }));
  for (let depth = 2; depth < 64; depth++) wrap();
  expect(wrap).toThrow('at most 64 deep');
  expect(opened(JSON.parse(writeLevel(document))).document.settings.groups).toHaveLength(65);

  const town = village(1, 1);
  const part = { groups: [], loose: [town.document.get(partId('p', 'bar'))!] };
  expect(() => town.history.transact('', (draft) => regroup(draft, part, undefined))).toThrow(
    'part of a prefab',
  );
});

test('a locked record, its cuts and its parts refuse all but renaming, regrouping, hiding and unlocking', () => {
  const { document, history } = village(1, 1);
  const set = (id: string, fields: object) => () =>
    history.transact('', (draft) => draft.put({ ...draft.get(id)!, ...fields }));
  for (const id of ['p', 'cut', 'start']) set(id, { locked: true })();
  const text = writeLevel(document);
  for (const id of ['p', 'cut', 'start', partId('p', 'bar'), partId('cut', '#1')]) {
    expect(set(id, { position: [5, 5, 5] })).toThrow('is locked');
    expect(() => history.transact('', (draft) => draft.remove(id))).toThrow('is locked');
  }
  expect(set(partId('p', 'bar'), { id: partId('p', 'new'), locked: undefined })).toThrow('is locked');
  expect(writeLevel(document)).toBe(text);
  set('cut', { name: 'Keep', hidden: true, group: 'g0' })();
  expect(document.get('cut')).toMatchObject({ name: 'Keep', hidden: true, group: 'g0', locked: true });
});

test('after any edits the index equals a plain count, no group is empty, and the history retraces them', () => {
  fc.assert(
    fc.property(fc.array(arbitraryAction, { maxLength: 20, size: 'max' }), (actions) => {
      const { document, history } = village(6, 2);
      const start = writeLevel(document);
      for (const action of actions) {
        applyAction(document, history, action);
        const { groups } = document.settings;
        const isIn = (inner: string | undefined, id: string): boolean =>
          inner !== undefined && (inner === id || isIn(groups.find((each) => each.id === inner)!.parent, id));
        for (const { id } of groups) {
          const held = document.records().filter(({ group }) => isIn(group, id));
          expect(held.length).toBeGreaterThan(0);
          expect(document.groups.recordsIn(id).map((each) => each.id)).toEqual(held.map((each) => each.id));
          const hidden = held.filter((each) => each.hidden).length;
          expect(document.groups.tallyOf(id)).toEqual({ records: held.length, hidden, locked: 0 });
        }
      }
      const [end, { position }] = [writeLevel(document), history];
      expect(writeLevel(opened(JSON.parse(end)).document)).toBe(end);
      history.travelTo(0);
      expect(writeLevel(document)).toBe(start);
      history.travelTo(position);
      expect(writeLevel(document)).toBe(end);
    }),
    { seed: 4, numRuns: 50 },
  );
});
