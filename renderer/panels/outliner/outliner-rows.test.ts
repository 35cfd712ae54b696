import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { LevelDocument } from '../../../shared/level/document.ts';
import { groupKey } from '../../../shared/level/groups/tree-keys.ts';
import { cutsOf } from '../../../shared/level/parts.ts';
import { applyAction, arbitraryAction, village } from '../../../shared/level/testing/village.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { runNow } from '../../../shared/work/steps.ts';
import { OutlinerRows } from './outliner-rows.ts';

interface Node {
  readonly key: string;
  readonly name?: string;
  readonly children: Node[];
}

/** The whole tree, walked plainly. Each line is a key, its depth and the number of its siblings. */
function plainRows(document: LevelDocument, query: string, isOpen: (key: string) => boolean) {
  const all = Array.from({ length: document.slotCount }, (_, slot) => document.at(slot) ?? []).flat();
  const parts = Map.groupBy(all, ({ owner }) => owner);
  const members = Map.groupBy(parts.get(undefined) ?? [], ({ group }) => group);
  const nodeOf = (record: Solid): Node => ({
    key: record.id,
    name: record.name,
    children: (parts.get(record.id) ?? cutsOf(record)).map(nodeOf),
  });
  const nodesIn = (id?: string): Node[] => [
    ...document.settings.groups
      .filter(({ parent }) => parent === id)
      .map((group) => ({ key: groupKey(group.id), name: group.name, children: nodesIn(group.id) })),
    ...(members.get(id) ?? []).map(nodeOf),
  ];
  const isFound = (node: Node): boolean =>
    !query || node.name === query.toLowerCase() || node.children.some(isFound);
  const lines = (nodes: Node[], depth: number): [string, number, number][] =>
    nodes
      .filter(isFound)
      .flatMap(({ key, children }, _, { length }) => [
        [key, depth, length],
        ...(isOpen(key) ? lines(children, depth + 1) : []),
      ]);
  return lines(nodesIn(), 0);
}

test('rows equal a plain walk of the tree, whatever is edited, expanded and searched for', () => {
  const steps = fc.array(fc.oneof(arbitraryAction, fc.nat(30)), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom('', 'WALL'), steps, fc.nat(40), (query, actions, first) => {
      const { document, history } = village(6, 4);
      const rows = new OutlinerRows(document, query, new Set());
      runNow(rows.scan());
      const open = new Map<string, boolean>();
      for (const action of actions) {
        const [row] = typeof action === 'number' ? rows.slice(action, action + 1) : [];
        if (typeof action !== 'number') applyAction(document, history, action);
        else if (row?.open !== undefined) rows.setOpen(row.key, open.set(row.key, !row.open).get(row.key)!);
      }
      const expected = plainRows(document, query, (key) => open.get(key) ?? query !== '');
      const all = rows.slice(0, Infinity);
      // Groups stand in the order in which the list first saw them, which undo can make differ from the file's.
      expect(all.map(({ key, depth, siblings }) => [key, depth, siblings]).sort()).toEqual(expected.sort());
      expect(rows.count).toBe(expected.length);
      expect(rows.slice(first, first + 5)).toEqual(all.slice(first, first + 5));
      expect(all.map(({ key }) => rows.rowOf(key))).toEqual([...all.keys()]);
    }),
    { seed: 7, numRuns: 120 },
  );
});

test('edits during the scan are counted once, and a later edit reads only what it touches', () => {
  const { document, history } = village(1000, 10);
  const rows = new OutlinerRows(document, 'wall', new Set());
  const scan = rows.scan();
  expect(scan.next().done).toBe(false);
  history.transact('', (draft) => {
    for (const id of ['s1', 's9001']) draft.put({ ...draft.get(id)!, name: 'wall', group: 'g700' });
    for (const id of ['s3', 's9003']) draft.remove(id);
  });
  runNow(scan);
  const keys = plainRows(document, 'wall', () => true).map(([key]) => key);
  expect(rows.slice(0, Infinity).map(({ key }) => key)).toEqual(keys);

  const reads = [vi.spyOn(document, 'at'), vi.spyOn(document.groups, 'get')];
  history.transact('', (draft) => draft.put({ ...draft.get('s5000')!, name: 'wall', group: 'g3' }));
  expect(rows.slice(rows.rowOf('s5000')!, rows.rowOf('s5000')! + 1)[0].key).toBe('s5000');
  for (const { mock } of reads) expect(mock.calls.length).toBeLessThan(60);
});
