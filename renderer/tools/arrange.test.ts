import { expect, test } from 'vitest';
import { block, run, selectedIds, solid, solids, start, text } from './testing/hands.ts';
import { partId } from '../../shared/level/parts.ts';
import { useModals, type ArrayRequest } from '../editor/modals.ts';
import { useNotice } from '../editor/notices.ts';
import { openLevel, openText } from '../editor/open-level.ts';
import { select } from '../editor/selection.ts';
import { makeArray } from './array-preview.ts';

const positions = () => solids().map(({ position }) => position);
const pivots = () => openLevel().document.settings.groups.map(({ pivot }) => pivot);
const notice = () => useNotice.getState().notice?.message;

async function startOn(level: object, ...selected: string[]) {
  const hands = await start();
  await openText(JSON.stringify({ format: 'formwork-level', version: 1, ...level }), null);
  select(selected);
  return hands;
}

const ROW = {
  groups: [{ id: 'pair', pivot: [3, 0, 0] }],
  solids: [
    block('a', [0, 1, 0]),
    block('b', [3, 0.5, 1], [1, 1, 1], { group: 'pair' }),
    block('c', [4, 0.5, 3], [1, 1, 1], { group: 'pair' }),
    block('d', [12, 2, -5], [4, 4, 4]),
  ],
};

test.each([
  ['align.z.min', 2, [-6, -6.5, -4.5, -5]],
  ['align.z.max', 2, [2.5, 1, 3, 1.5]],
  ['align.y.centre', 1, [2, 2, 2, 2]],
  ['distribute.x', 0, [0, 5, 6, 12]],
])('%s moves a whole group as one', async (command, axis, places) => {
  await startOn(ROW, 'a', 'b', 'c', 'd');
  run(`edit.${command}`);
  expect(positions().map((position) => position[axis])).toEqual(places);
});

test('one group alone has nothing to align to, and says so', async () => {
  await startOn(ROW, 'b', 'c');
  run('edit.align.x.min');
  expect([openLevel().history.undoLabel, notice()]).toEqual([
    undefined,
    expect.stringContaining('at least two'),
  ]);
});

test('a mirror takes markers, placements and pivots along, and a second takes them back', async () => {
  const level = {
    ...ROW,
    prefabs: [{ id: 'hut', solids: [block('wall', [1, 1, 0])] }],
    solids: [...ROW.solids, { id: 'hut-1', kind: 'prefab', prefab: 'hut', position: [5, 0, 0] }],
    markers: [{ id: 'start', kind: 'spawn', position: [2, 0, 0], rotation: [0, 90, 0] }],
  };
  await startOn(level, 'a', 'b', 'c', 'd', 'hut-1', 'start');
  const before = text();
  run('edit.mirror.x');
  expect([solid('start').position, solid('start').rotation]).toEqual([
    [11, 0, 0],
    [0, -90, 0],
  ]);
  expect([positions().at(-1), pivots()]).toEqual([[7, 1, 0], [[10, 0, 0]]]);
  expect(notice()).toContain('Unpack');
  run('edit.mirror.x');
  run('edit.mirror.y');
  expect([solid('start').position, solid('start').rotation]).toEqual([
    [2, 2.2, 0],
    [0, 90, 0],
  ]);
  for (const axis of 'yzz') run(`edit.mirror.${axis}`);
  expect(text()).toBe(before);
});

async function array(
  layout: 'linear' | 'radial',
  act: (type: (texts: object) => string | undefined) => string | void,
) {
  const made = makeArray(layout);
  const { modal, close } = useModals.getState().stack[0];
  const { first, preview } = modal as ArrayRequest;
  close(act((texts) => preview({ ...first, ...texts })) ?? undefined);
  await made;
}

test('a linear array is previewed, keeps its last good state through bad text, and is one step', async () => {
  await start([block('a', [0, 1, 0])], { selected: ['a'] });
  const before = text();
  await array('linear', (type) => {
    expect(positions().map(([x]) => x)).toEqual([0, 2.5, 5]);
    type({ Count: '4', 'Offset X': '10cm' });
    expect(type({ Count: '1001' })).toContain('from 2 to 1,000');
    expect(type({ 'Offset Y': 'far' })).toContain('Offset Y');
    expect(type({ 'Offset X': '0' })).toContain('where the original');
    return 'create';
  });
  expect([positions().map(([x]) => x), selectedIds().length]).toEqual([[0, 0.1, 0.2, 0.3], 4]);
  openLevel().history.undo();
  expect([text(), selectedIds()]).toEqual([before, ['a']]);
  await array('linear', () => undefined);
  expect([text(), selectedIds()]).toEqual([before, ['a']]);
});

test('a radial array shares out a whole turn, ends a part of one on its sweep, and turns pivots', async () => {
  await startOn(ROW, 'b', 'c');
  const about = { 'Centre X': '0', 'Centre Z': '0' };
  await array('radial', (type) => {
    type({ ...about, Count: '4' });
    expect(pivots()).toEqual([
      [3, 0, 0],
      [0, 0, -3],
      [-3, 0, 0],
      [0, 0, 3],
    ]);
    type({ ...about, Count: '2', Sweep: '-90', Rise: '2' });
    expect(solids().slice(4)).toMatchObject([
      { position: [-1, 2.5, 3], rotation: [0, -90, 0] },
      { position: [-3, 2.5, 4], rotation: [0, -90, 0] },
    ]);
  });
});

test('Repeat makes a copy, a lift and a turn again as one step, which builds a spiral', async () => {
  const hands = await start([block('a', [0, 1, 0])], { selected: ['a'] });
  hands.hold('control').drag([0, 2, 0], [3, 2, 0]);
  for (const id of ['nudge.up', 'turn.left', 'repeat', 'repeat', 'repeat']) run(`edit.${id}`);
  expect(solids().map(({ position, rotation }) => [...position, rotation[1]])).toEqual([
    [0, 1, 0, 0],
    [3, 1.5, 0, 90],
    [3, 2, -3, 180],
    [0, 2.5, -3, -90],
    [0, 3, 0, 0],
  ]);
  openLevel().history.undo();
  expect(solids()).toHaveLength(4);
});

test('Repeat forgets what was undone, serves a new selection, and starts afresh on its first step', async () => {
  await start([block('a', [0, 1, 0]), block('b', [9, 1, 0])], { selected: ['a'] });
  run('edit.nudge.up');
  run('edit.nudge.left');
  openLevel().history.undo();
  select(['b']);
  run('edit.repeat');
  expect(solid('b').position).toEqual([9, 1.5, 0]);
  run('edit.nudge.right');
  run('edit.repeat');
  expect(solid('b').position).toEqual([10, 1.5, 0]);
});

const DIAMOND = { rotation: [0, 0, 45] };
const shaped = (kind: string, record: object) => ({ ...record, kind });

test.each([
  ['a cube on its edge, to the ground', block('a', [0, 9, 0], [2, 2, 2], DIAMOND), [], Math.SQRT2],
  [
    'a tilted ball, by its surface and not its box',
    shaped('sphere', block('a', [0, 9, 0], [2, 2, 2], DIAMOND)),
    [],
    1,
  ],
  [
    'an edge across an edge, far from every corner',
    block('a', [0.7, 9, 0.3], [2, 2, 9], DIAMOND),
    [block('b', [-0.4, 0, 1.1], [2, 2, 9], { rotation: [0, 70, 45] })],
    2 * Math.SQRT2,
  ],
  [
    'a log onto a slope of 45°',
    shaped('cylinder', block('a', [0, 19, 0], [2, 3, 2], { rotation: [0, 0, 90] })),
    [shaped('ramp', block('b', [0, 4, 0], [8, 8, 8]))],
    4 + Math.SQRT2,
  ],
  [
    'a brush on its point',
    {
      id: 'a',
      kind: 'brush',
      position: [0, 9, 0],
      planes: [
        [0, 1, 0, 1],
        [1, -1, 0, 2],
        [-1, -1, 0, 2],
        [0, -1, 1, 2],
        [0, -1, -1, 2],
      ],
    },
    [block('b', [0, 1, 0])],
    4,
  ],
  [
    'past a turned wall that it touches',
    block('a', [0, 9, 0], [2, 2, 2], { rotation: [0, 30, 0] }),
    [block('b', [1.73205, 1, -1], [2, 2, 2], { rotation: [0, 30, 0] })],
    1,
  ],
])('End drops %s', async (_, falling, others, height) => {
  await start([falling, ...others], { selected: ['a'] });
  run('edit.drop');
  expect(solid('a').position[1]).toBeCloseTo(height, 5);
  const { version } = openLevel().history;
  run('edit.drop');
  expect(openLevel().history.version).toBe(version);
});

test('a wall that is selected with its door is copied with that one door', async () => {
  const wall = block('w', [0, 1, 0], [4, 2, 1], { cuts: [{ id: 'door', kind: 'block', size: [1, 1, 1] }] });
  await start([wall], { selected: ['w', partId('w', 'door')] });
  run('edit.duplicate');
  expect(solids().map(({ cuts }) => cuts?.length)).toEqual([1, 1]);
});

test('End drops a crate through a hatch, and onto the floor inside a room', async () => {
  const slab = block('b', [0, 5, 0], [9, 1, 9], { cuts: [{ kind: 'block', size: [2, 1, 2] }] });
  const room = { ...block('c', [0, 2, 0], [6, 4, 6], { thickness: 0.25, ceiling: false }), kind: 'room' };
  await start([block('a', [0, 9, 0]), slab, room], { selected: ['a'] });
  run('edit.drop');
  expect(solid('a').position).toEqual([0, 1.25, 0]);
});
