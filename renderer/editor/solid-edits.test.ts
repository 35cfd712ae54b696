import { expect, test, vi } from 'vitest';
import { block, solid, start, text } from '../tools/testing/hands.ts';
import { partId } from '../../shared/level/parts.ts';
import { componentOf, setComponent } from './axis-edits.ts';
import { paintSolids } from './material-edits.ts';
import { openLevel } from './open-level.ts';
import { MIXED, sharedValue } from './selected-values.ts';
import { addSolid, updateSolid, updateSolids } from './solid-edits.ts';

// prettier-ignore
const BRUSH = { id: 'brush', kind: 'brush', planes: [[1, 0, 0, 3], [-1, 0, 0, -1], [0, 1, 0, 1], [0, -1, 0, 0], [0, 0, 1, 4], [0, 0, -1, 0]] };
const WALL = block('wall', [0, 1, 5], [4, 3, 1], { cuts: [{ id: 'door', kind: 'block', size: [1, 2, 2] }] });
const DOOR = partId('wall', 'door');

const sizeOf = (id: string) => ([0, 1, 2] as const).map((axis) => componentOf(solid(id), 'size', axis));

test('a typed height keeps the base of an upright solid, and its door where it is', async () => {
  await start([
    WALL,
    BRUSH,
    block('turned', [0, 1, 0], [2, 2, 2], { rotation: [0, 30, 0] }),
    block('lying', [0, 1, 0], [2, 2, 2], { rotation: [90, 0, 0] }),
  ]);
  const ids = ['wall', 'brush', 'turned', 'lying'];
  setComponent(ids, 'size', 1, 5);
  const centres = ids.map((id) => openLevel().world.boxOf(solid(id)).centre[1]);
  expect(centres).toEqual([-0.5 + 2.5, 2.5, 2.5, 1]);
  expect(solid(DOOR).position).toEqual([0, 1, 5]);
});

test('one axis goes to every record that has it, in one step', async () => {
  await start([block('a', [1, 2, 3]), { id: 'sheet', kind: 'plane', size: [5, 0, 6] }, BRUSH, WALL]);
  addSolid({ id: 'start', kind: 'spawn' });
  const before = text();
  const ids = ['a', 'sheet', 'brush', DOOR, 'start'];
  setComponent(ids, 'size', 1, 1.5);
  expect(ids.map(sizeOf)).toEqual([
    [2, 1.5, 2],
    [5, undefined, 6],
    [2, 1.5, 4],
    [1, 1.5, 2],
    [undefined, undefined, undefined],
  ]);
  openLevel().history.undo();
  expect(text()).toBe(before);
  setComponent(ids, 'position', 0, 0.5);
  expect(['a', DOOR, 'start'].map((id) => solid(id).position)).toEqual([
    [0.5, 2, 3],
    [0.5, 1, 5],
    [0.5, 0, 0],
  ]);
});

test('if one record refuses, none changes', async () => {
  await start([{ id: 'post', kind: 'cylinder', size: [1, 1, 1] }, block('a', [0, 0, 0])]);
  const before = text();
  expect(() => updateSolids(['post', 'a'], () => ({ sides: 6 }))).toThrow('does not apply to a block');
  expect(text()).toBe(before);
});

test('a brush becomes a kind that fills its box, and a marker any other marker', async () => {
  await start([BRUSH]);
  updateSolid('brush', { kind: 'ramp' });
  expect(solid('brush')).toMatchObject({ kind: 'ramp', position: [2, 0.5, 2], size: [2, 1, 4] });
  addSolid({ id: 'lamp', kind: 'light', color: '#ff0000' });
  updateSolid('lamp', { kind: 'block' });
  expect(JSON.parse(text()).markers).toEqual([{ id: 'lamp', kind: 'block' }]);
});

test('a material passes over markers and cuts', async () => {
  await start([WALL]);
  addSolid({ id: 'start', kind: 'spawn' });
  const { version } = openLevel().history;
  paintSolids(['start', DOOR], 'red');
  expect(openLevel().history.version).toBe(version);
});

test('a shared value is worked out once for each edit, and not during the drag of a large selection', async () => {
  const records = Array.from({ length: 2001 }, (_, at) => block(`s${at}`, [at, 0, 0]));
  await start(records);
  const ids = new Set(records.map(({ id }) => id));
  const heightOf = vi.fn(({ position }: { position: readonly number[] }) => position[1]);
  const height = () => sharedValue(ids, 'height', heightOf);
  expect([height(), height()]).toEqual([0, 0]);
  const drag = openLevel().history.begin('Move');
  drag.update((draft) => draft.put({ ...draft.get('s1')!, position: [0, 1, 0] }));
  height();
  expect(heightOf).toHaveBeenCalledTimes(2001);
  drag.commit();
  expect(height()).toBe(MIXED);
});
