import { expect, test } from 'vitest';
import { block, run, selectedIds, solid, start, text } from '../testing/hands.ts';
import { surfaceVolume } from '../../../shared/carving/testing/forms.ts';
import { cutsOf, partId } from '../../../shared/level/parts.ts';
import { basisFromRotation, rotate } from '../../../shared/math/rotation.ts';
import type { Vec3 } from '../../../shared/math/vector.ts';
import { raycastSolid } from '../../../shared/solids/analytic.ts';
import type { SizedSolid } from '../../../shared/solids/solid.ts';
import { setCamera } from '../../editor/camera.ts';
import { useNotice } from '../../editor/notices.ts';
import { openLevel } from '../../editor/open-level.ts';
import { updateSolid } from '../../editor/solid-edits.ts';
import { useOpeningPreset } from './presets.ts';

const wall = (more = {}) => block('wall', [0, 1.5, 0], [8, 3, 0.25], more);
const room = (id: string, position: Vec3) =>
  block(id, position, [6, 3, 6], { kind: 'room', thickness: 0.25 });
const cuts = (id: string) => cutsOf(solid(id)).map(({ position, size }) => [position, size]);
const DOOR = partId('wall', 'door');
const wallWithDoor = (more = {}) =>
  wall({ cuts: [{ id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1, 2, 0.25] }], ...more });

async function facing(...args: Parameters<typeof start>) {
  const hands = await start(...args);
  useOpeningPreset.setState(useOpeningPreset.getInitialState());
  setCamera({ eye: [3, 2.5, 12], target: [0, 1.5, 0], fov: 60 });
  return hands;
}

test("a click cuts a door at the wall's foot, and a window at its sill", async () => {
  const hands = await facing([wall()], { tool: 'door' });
  hands.click([1.1, 2.4, 0.125]);
  expect(selectedIds()).toEqual([partId('wall', 'door-1')]);
  run('add.window.wide');
  hands.click([-3.9, 0.5, 0.125]);
  expect(cuts('wall')).toEqual([
    [
      [1, 1.05, 0],
      [1, 2.1, 0.25],
    ],
    [
      [-3, 1.5, 0],
      [2, 1.2, 0.25],
    ],
  ]);
});

test('a door goes through one wall of a room and of the room behind it, on the inner floor, clear of the corner', async () => {
  const hands = await facing([room('a', [0, 1.5, 0]), room('b', [0, 1.5, -6])], { tool: 'door' });
  hands.click([2.9, 1, 3]);
  setCamera({ eye: [0, 1.5, 2], target: [0, 1.5, -3], fov: 60 });
  hands.click([0, 1, -2.75]);
  const size = [1, 2.1, 0.25];
  expect(cuts('a')).toEqual([
    [[2.25, 1.3, 2.875], size],
    [[0, 1.3, -2.875], size],
  ]);
  expect(cuts('b')).toEqual([[[0, 1.3, -3.125], size]]);
});

test('a row of windows lands where each was asked for', async () => {
  const hands = await facing([room('a', [0, 1.5, 0])], { tool: 'window' });
  const places = [-2, -0.5, 2];
  for (const x of places) hands.click([x, 1.5, 3]);
  expect(cutsOf(solid('a')).map(({ position }) => position)).toEqual(places.map((x) => [x, 1.75, 2.875]));
});

test("a door stands on an upper storey's slab, and spares the slab and a partition", async () => {
  const hands = await facing(
    [
      block('wall', [0, 3, 0], [8, 6, 0.25]),
      block('lining', [0, 3, -0.15], [8, 6, 0.1]),
      block('slab', [0, 3, -3], [8, 0.5, 6]),
      block('partition', [0, 4.5, -3.2], [0.25, 3, 6]),
    ],
    { tool: 'door' },
  );
  hands.click([0, 4, 0.125]);
  expect(cuts('wall')).toEqual([
    [
      [0, 4.3, 0],
      [1, 2.1, 0.25],
    ],
  ]);
  expect(['lining', 'slab', 'partition'].map((id) => cuts(id).length)).toEqual([1, 0, 0]);
});

test.each(['single', 'arched'])(
  'the %s door goes through a turned wall and a round tower',
  async (preset) => {
    const tower = block('tower', [0, 1.5, -20], [6, 3, 6], { kind: 'pipe', thickness: 0.25 });
    const hands = await facing([wall({ rotation: [0, 30, 0] }), tower]);
    run(`add.door.${preset}`);
    hands.click(rotate(basisFromRotation([0, 30, 0]), [1, 1, 0.125]));
    const area = preset === 'single' ? 2.1 : 1.5 * 1.75 + 6 * 0.75 ** 2 * Math.sin(Math.PI / 12);
    expect(surfaceVolume(solid('wall'))).toBeCloseTo((24 - area) * 0.25, 5);
    setCamera({ eye: [0, 1.5, -10], target: [0, 1.5, -20], fov: 60 });
    hands.click([0.2, 1, -17]);
    const [{ position }] = cutsOf(solid('tower'));
    for (const aside of [-0.4, 0, 0.4]) {
      const ray = { origin: [position[0] + aside, 1, -10], direction: [0, 0, -1] } as const;
      expect(raycastSolid(solid('tower') as SizedSolid, ray)?.distance).toBeGreaterThan(12);
    }
  },
);

test('a drag draws a rectangle on the grid, takes typed sizes, and is undone by Escape', async () => {
  const hands = await facing([wall()], { tool: 'window' });
  const before = text();
  hands.press([-3.1, 1.1, 0.125]).to([-1, 2, 0.125]).keys('Escape').release();
  expect(text()).toBe(before);
  hands.press([-3.1, 1.1, 0.125]).to([-1, 2.5, 0.125]).to([-1.4, 2.1, 0.125]).release();
  run('tool.door');
  hands
    .press([1, 1, 0.125])
    .to([2, 2, 0.125])
    .keys(...'1.2x2.2'.split(''), 'Enter')
    .release();
  expect(cuts('wall')).toEqual([
    [
      [-2.25, 1.5, 0],
      [1.5, 1, 0.25],
    ],
    [
      [1.6, 1.1, 0],
      [1.2, 2.2, 0.25],
    ],
  ]);
});

test.each(['select', 'draw'])(
  'with %s, a cut is selected by its reveal, slid, resized and copied',
  async (tool) => {
    const hands = await facing([wallWithDoor()], { tool });
    hands.click([-0.5, 1, 0]);
    expect(selectedIds()).toEqual(['wall']);
    hands.click([-0.5, 1.5, 0]);
    expect(selectedIds()).toEqual([DOOR]);
    hands.drag([0, 1, 0.125], [-2, 1.4, 0.125]);
    hands.hold('shift').drag([-1.6, 1, 0.125], [-1.1, 1, 0.125]).hold();
    expect(cuts('wall')).toEqual([
      [
        [-1.75, 1, 0],
        [1.5, 2, 0.25],
      ],
    ]);
    run('edit.duplicate');
    run('edit.nudge.right');
    expect(cuts('wall')[1]).toEqual([
      [0.75, 1, 0],
      [1.5, 2, 0.25],
    ]);
  },
);

test('a drag that cuts its solid away and comes back loses nothing', async () => {
  const cut = { id: 'door', kind: 'block', position: [-1, 0, 0], size: [8, 3, 0.25] };
  const hands = await facing([wall({ cuts: [cut] })], { selected: [DOOR] });
  hands.press([0, 1, 0.125]).to([1, 1, 0.125]);
  expect([openLevel().document.size, selectedIds()]).toEqual([0, []]);
  hands.to([0.5, 1, 0.125]).release();
  expect([cuts('wall')[0][0], selectedIds()]).toEqual([[-0.5, 1.5, 0], [DOOR]]);
});

test('Subtract spares what is locked or only touched, and keeps a cutter that cut nothing', async () => {
  const others = [block('floor', [0, -0.5, 0], [9, 1, 9]), wall({ id: 'locked', locked: true })];
  const cutters = [block('near', [0, 1, 0]), block('far', [0, 9, 0])];
  await facing([wall(), ...others, ...cutters], { selected: ['near', 'far'] });
  run('edit.subtract');
  const left = openLevel().document.solids();
  expect(left.map(({ id }) => `${id} ${cuts(id).length}`)).toEqual([
    'wall 1',
    'floor 0',
    'locked 0',
    'far 0',
  ]);
});

test('the gizmos, and typed fields, work on a cut as on a solid', async () => {
  const hands = await facing([wallWithDoor()], { tool: 'move', selected: [DOOR] });
  hands.drag([1.5, 1, 0], [2.5, 1, 0]);
  run('tool.resize');
  hands.drag([1, 2.3, 0], [1, 2.8, 0]);
  expect(cuts('wall')).toEqual([
    [
      [1, 1.25, 0],
      [1, 2.5, 0.25],
    ],
  ]);
  updateSolid(DOOR, { size: [2, 2.5, 0.25] });
  updateSolid('wall', { size: [6, 3, 0.5] });
  expect(cuts('wall')).toEqual([
    [
      [1, 1.25, 0],
      [2, 2.5, 0.5],
    ],
  ]);
  updateSolid(DOOR, { size: [9, 9, 9] });
  expect([openLevel().document.size, useNotice.getState().notice?.message]).toEqual([
    0,
    expect.stringContaining('deleted'),
  ]);
});

test('a stairwell is drawn up to a wall that is off the grid, and not to its own edge', async () => {
  const open = block('room', [0, 1.5, 0], [6, 3, 6], { kind: 'room', thickness: 0.25, ceiling: false });
  const hands = await facing([open], { tool: 'window' });
  setCamera({ eye: [0, 14, 1], target: [0, 0, 0], fov: 60 });
  hands.press([-2.7, 0.25, -2.7]).to([-1.24, 0.25, 1]).to([-1.26, 0.25, 1]).release();
  expect(cuts('room')).toEqual([
    [
      [-2.125, 0.125, -0.875],
      [1.25, 3.75, 0.25],
    ],
  ]);
});
