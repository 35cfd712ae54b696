import { expect, test } from 'vitest';
import { block, selectedIds, solid, start, text } from '../tools/testing/hands.ts';
import { groupKey } from '../../shared/level/groups/tree-keys.ts';
import { partId } from '../../shared/level/parts.ts';
import { pick } from '../../shared/residency/pick.ts';
import { groupCalls } from '../api/group-calls.ts';
import { ORGANISE_COMMANDS } from '../commands/organise-commands.ts';
import { duplicate, nudge } from '../tools/selection-actions.ts';
import { setCamera } from './camera.ts';
import { useNotice } from './notices.ts';
import { openEmpty, openLevel, openText } from './open-level.ts';
import { scopePath } from './scope-state.ts';
import { selectAll } from './scope.ts';
import { select } from './selection.ts';
import { isIsolating } from './visibility.ts';

const run = (id: string) => ORGANISE_COMMANDS.find((command) => command.id === id)!.run();
const SIZE = [1, 1, 1] as const;
const top = (x: number) => [x, 1, 0] as const;
const seenAt = (x: number) => pick(openLevel().world, { origin: [x, 9, 0], direction: [0, -1, 0] })?.solid.id;

/** A row of things along X: a and b in `inner`, c with them in `outer`, a locked one, and two placements. */
async function street(tool = 'select') {
  const hands = await start([], { tool });
  const at = (id: string, x: number, more = {}) => block(id, [x, 0.5, 0], SIZE, more);
  const level = {
    format: 'formwork-level',
    version: 1,
    groups: [{ id: 'outer' }, { id: 'inner', parent: 'outer' }],
    prefabs: [{ id: 'lamp', solids: [at('post', 0)] }],
    markers: [{ id: 'start', kind: 'spawn', position: [0, 0, -30] }],
    solids: [
      at('a', -6, { group: 'inner' }),
      at('b', -4, { group: 'inner' }),
      at('c', -2, { group: 'outer' }),
      at('fixed', 0, { locked: true }),
      at('unseen', 2, { hidden: true }),
      ...[4, 6].map((x) => ({ id: `p${x}`, kind: 'prefab', prefab: 'lamp', position: [x, 0, 0] })),
    ],
  };
  await openText(JSON.stringify(level), null);
  setCamera({ eye: [0, 12, 10], target: [0, 0, 0], fov: 60 });
  const doubleClick = (x: number) => hands.click(top(x)).click(top(x)).dispatcher.doubleClick();
  return { hands, doubleClick };
}

test('a click takes the outermost closed group, a double-click goes in, and Escape or a click outside leaves', async () => {
  const { hands, doubleClick } = await street();
  hands.click(top(-6));
  expect(selectedIds()).toEqual(['a', 'b', 'c']);
  doubleClick(-6);
  expect([selectedIds(), scopePath()]).toEqual([['a', 'b'], [groupKey('outer')]]);
  doubleClick(-6);
  expect(selectedIds()).toEqual(['a']);
  await run('edit.leave');
  expect(selectedIds()).toEqual(['a', 'b']);
  selectAll();
  expect(selectedIds()).toEqual(['a', 'b', 'c']);
  // All of it is selected, but from inside, so the copies stay in it.
  duplicate();
  expect(groupCalls.members('outer')).toHaveLength(6);
  openLevel().history.undo();
  expect(selectedIds()).toEqual(['a', 'b', 'c']);
  hands.click(top(4));
  expect([selectedIds(), scopePath()]).toEqual([['p4'], []]);
});

test('a box and Select All take whole groups and placements, and nothing locked or hidden', async () => {
  const { hands } = await street();
  hands.drag([-3, 0, 3], [6.5, 0, -4]);
  expect(selectedIds()).toEqual(['a', 'b', 'c', 'p4']);
  hands.drag([-6, 0, -20], [6, 6, -32]);
  expect(selectedIds()).toEqual(['start']);
  selectAll();
  expect(selectedIds()).toEqual(['a', 'b', 'c', 'p4', 'p6', 'start']);
  hands.click(top(0));
  expect(selectedIds()).toEqual([]);
  const before = text();
  select(['a', 'fixed']);
  nudge([1, 0, 0]);
  expect([text(), useNotice.getState().notice?.message]).toEqual([
    before,
    '"fixed" is locked. Unlock it first.',
  ]);
});

test('a placement moves whole, and inside it edits and new solids reach every copy', async () => {
  const { hands, doubleClick } = await street('draw');
  hands.click(top(4)).drag(top(4), [4, 1, 2]).drag([4, 1, 2], top(4));
  expect([openLevel().history.length, solid('p6').position]).toEqual([2, [6, 0, 0]]);
  doubleClick(4);
  expect(selectedIds()).toEqual([partId('p4', 'post')]);
  nudge([0, 1, 0]);
  expect(solid(partId('p6', 'post')).position).toEqual([6, 1, 0]);
  hands.drag([3, 0, 3], [4, 0, 4]);
  expect(solid(partId('p6', 'block-1')).position).toEqual([5.5, 0.25, 3.5]);
  await run('edit.leave');
  expect([selectedIds(), scopePath()]).toEqual([['p4'], []]);
  openLevel().history.undo();
  expect([selectedIds(), scopePath()]).toEqual([[partId('p4', 'post')], ['p4']]);
});

test('isolating is no edit, shows what is made meanwhile, and ends with Show All or another level', async () => {
  await street();
  select(['a', 'p4']);
  await run('view.isolate');
  expect([-6, -4, 4, 6].map(seenAt)).toEqual(['a', undefined, partId('p4', 'post'), undefined]);
  expect(openLevel().history.length).toBe(0);
  selectAll();
  expect(selectedIds()).toEqual(['a', 'p4']);
  select(['a']);
  duplicate();
  expect(seenAt(-5)).toBe(selectedIds()[0]);
  await run('edit.showAll');
  expect([-4, 2].map(seenAt)).toEqual(['b', 'unseen']);
  await run('view.isolate');
  openEmpty();
  expect(isIsolating()).toBe(false);
});

test('a script makes, nests and dissolves groups, and a bad call changes nothing', async () => {
  await street();
  const before = text();
  expect(() => groupCalls.group([])).toThrow('needs something');
  expect(() => groupCalls.group(['a'], { pivot: [1] })).toThrow('pivot');
  expect(() => groupCalls.updateGroup('outer', { parent: 'inner' })).toThrow('inside itself');
  expect(() => groupCalls.updateGroup('outer', { parent: 'none' })).toThrow('No group has the id "none"');
  const id = groupCalls.group(['a', 'b'], { name: 'Pair' });
  expect(groupCalls.groups().slice(1)).toEqual([
    { id: 'inner', parent: id, pivot: [0, 0, 0] },
    { id, name: 'Pair', parent: 'outer', pivot: [-5, 0, 0] },
  ]);
  groupCalls.ungroup(id);
  expect(text()).toBe(before);
});
