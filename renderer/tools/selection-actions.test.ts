import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, run, selectedIds, solid, solids, start, text } from './testing/hands.ts';
import { boundsOfBox } from '../../shared/math/bounds.ts';
import { setCamera } from '../editor/camera.ts';
import { useNotice } from '../editor/notices.ts';
import { openLevel, openText } from '../editor/open-level.ts';

test('arrows nudge by one grid step, as the camera sees it', async () => {
  await start([block('a', [0, 1, 0])], { selected: ['a'] });
  for (const way of ['right', 'forward', 'forward', 'up']) run(`edit.nudge.${way}`);
  expect(solid('a').position).toEqual([0.5, 1.5, -1]);
  setCamera({ eye: [10, 3, 1], target: [0, 0, 0], fov: 60 });
  run('grid.coarser');
  for (const way of ['left', 'back', 'down']) run(`edit.nudge.${way}`);
  expect(solid('a').position).toEqual([1.5, 0.5, 0]);
});

test('a nudge past the edge of the world moves none of the selection, and says why', async () => {
  await start([block('a', [0, 0, 0]), block('edge', [1e6, 0, 0])], { selected: ['a', 'edge'] });
  const before = text();
  run('edit.nudge.right');
  expect([text(), useNotice.getState().notice?.message]).toEqual([
    before,
    expect.stringContaining('1000 km'),
  ]);
});

test('duplicating again and again builds a row', async () => {
  await start([block('a', [0, 1, 0], [1.8, 2, 2], { name: 'Crate' })], { selected: ['a'] });
  run('edit.duplicate');
  run('edit.duplicate');
  expect(solids().map(({ name, position }) => [name, position[0]])).toEqual([
    ['Crate', 0],
    ['Crate', 2],
    ['Crate', 4],
  ]);
  expect(selectedIds()).toEqual([solids()[2].id]);
});

test('quarter turns keep a wedge on the grid, and four of them give the very same numbers', async () => {
  const steps = (min: number) => fc.tuple(...[0, 1, 2].map(() => fc.integer({ min, max: 9 })));
  const turns = fc.constantFrom('left', 'right', 'forward', 'back');
  await fc.assert(
    fc.asyncProperty(
      steps(-9),
      steps(1),
      fc.constantFrom(0, 90, 180, -90),
      turns,
      async (corner, extents, yaw, way) => {
        const position = corner.map((low, axis) => low / 2 + extents[axis] / 4);
        const size = (yaw % 180 ? extents.toReversed() : extents).map((extent) => extent / 2);
        await start([{ id: 'a', kind: 'wedge', position, size, rotation: [0, yaw, 0] }], { selected: ['a'] });
        run('edit.duplicate');
        const before = text();
        for (let turn = 0; turn < 4; turn++) {
          run(`edit.turn.${way}`);
          const { min, max } = boundsOfBox(openLevel().world.boxOf(solids()[1]));
          expect([...min, ...max].filter((value) => value % 0.5 !== 0)).toEqual([]);
          expect(text() === before).toBe(turn === 3);
        }
        await openText(text(), null);
        expect(text()).toBe(before);
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});

describe('End drops a 2 m block from 10 m', () => {
  const shaped = (kind: string, record: object) => ({ ...record, kind });
  test.each([
    ['to the ground', [], 0],
    ['to the ground past a neighbour that only touches its side', [block('b', [2, 1, 0])], 0],
    ['into a pit', [block('b', [0, -5, 0])], -4],
    ['onto a thin post under no corner of it', [block('b', [0.4, 1.5, -0.3], [0.1, 3, 0.1])], 3],
    ['onto a beam that crosses under it', [block('b', [0, 4, 0.5], [20, 0.5, 0.2])], 4.25],
    ['onto the ridge of a roof', [shaped('wedge', block('b', [0.3, 1, 0], [8, 2, 8]))], 2],
    ['until an edge meets a ramp', [shaped('ramp', block('b', [0, 2, 0], [8, 4, 8]))], 2.5],
    [
      'onto a plane, and not onto the ceiling',
      [shaped('plane', block('b', [0, 3, 0], [8, 0, 8])), block('c', [0, 20, 0])],
      3,
    ],
    ['and lifts it out of a floor that it has sunk into', [block('b', [0, 9.5, 0], [8, 1.5, 8])], 10.25],
  ])('%s', async (_, others, bottom) => {
    await start([block('a', [0, 11, 0]), ...others], { selected: ['a'] });
    run('edit.drop');
    expect(solid('a').position).toEqual([0, bottom + 1, 0]);
    const { version } = openLevel().history;
    run('edit.drop');
    expect(openLevel().history.version).toBe(version);
  });
});
