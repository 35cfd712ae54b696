import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, run, selectedIds, solid, solids, start, text, view } from './testing/hands.ts';
import { cutsOf } from '../../shared/level/parts.ts';
import { volumeOf } from '../../shared/math/convex.ts';
import type { Vec3 } from '../../shared/math/vector.ts';
import { convexBodyOf } from '../../shared/solids/convex-form.ts';
import { projectPoint, rayThrough } from '../../shared/view/camera.ts';
import { camera, HOME_CAMERA, plan } from '../editor/camera.ts';
import { PLAN_FACINGS } from '../editor/panes.ts';
import { select } from '../editor/selection.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { useViewSettings } from '../editor/view-settings.ts';
import { applyClip } from './clip/clip-state.ts';
import { selectionAsLevel } from './clipboard.ts';
import { landingOffset } from './landing.ts';

const HOUSE = [
  block('floor', [0, -0.25, 0], [10, 0.5, 8]),
  block('roof', [0, 3.25, 0], [11, 0.5, 9]),
  block('table', [2, 0.5, 1], [2, 1, 1]),
];

describe('drawing', () => {
  test.each([
    ['top', [1.1, 0, 0.9], [4.1, 0, 3.1], [2.5, 0.25, 2], [3, 0.5, 2]],
    ['front', [1.1, 0.9, 0], [-2.1, 3.1, 0], [-0.5, 2, 0.25], [3, 2, 0.5]],
    ['side', [0, 2.9, 1.1], [0, 0.1, -1.1], [0.25, 1.5, 0], [0.5, 3, 2]],
  ] as const)(
    'in the %s view makes a solid with its first corner on the grid',
    async (layout, from, to, position, size) => {
      (await start([], { layout })).drag(from, to);
      expect(solids()).toMatchObject([{ position, size, rotation: [0, 0, 0] }]);
    },
  );

  test('takes the depth of the selection, and then of the last solid, whatever is under the pointer', async () => {
    const hands = await start(HOUSE, { layout: 'top', selected: ['table'] });
    hands.drag([-4, 0, -3], [-2, 0, -2]);
    expect(solid(selectedIds()[0])).toMatchObject({ position: [-3, 0.5, -2.5], size: [2, 1, 1] });
    select([]);
    hands.drag([-4, 0, 1], [-3, 0, 3]);
    expect(solid(selectedIds()[0])).toMatchObject({ position: [-3.5, 0.5, 2], size: [1, 1, 2] });
  });

  test('a plane faces the view', async () => {
    const hands = await start([], { layout: 'front' });
    useToolSettings.setState({ kind: 'plane' });
    hands.drag([0, 0, 0], [4, 2, 0]);
    expect(solids()).toMatchObject([{ position: [2, 1, 0], size: [4, 0, 2], rotation: [90, 0, 0] }]);
  });
});

test('a click takes what looks smallest, and a box what lies in it at any depth', async () => {
  const hands = await start([...HOUSE, block('cellar', [3, -900, 2], [1, 1, 1])], {
    layout: 'top',
    tool: 'select',
  });
  const clicked = (point: Vec3) => (hands.click(point), selectedIds());
  expect([clicked([2, 0, 1]), clicked([-3, 0, 0]), clicked([5.25, 0, 0]), clicked([7, 0, 0])]).toEqual([
    ['table'],
    ['floor'],
    ['roof'],
    [],
  ]);
  hands.drag([0.9, 0, 0.4], [3.55, 0, 2.55]);
  expect(selectedIds()).toEqual(['cellar', 'table']);
});

test.each([
  ['top', [3, 0.5, -1], [2.5, 0.5, 0.5]],
  ['front', [3, 2, 1], [2.5, 1, 1]],
  ['side', [2, 2, -1], [2, 1, 0.5]],
] as const)(
  'in the %s view a drag and the arrows move in the plane of the picture',
  async (layout, dragged, nudged) => {
    const hands = await start(HOUSE, { layout, selected: ['table'] });
    await run('edit.nudge.right');
    await run('edit.nudge.forward');
    expect(solid('table').position).toEqual(nudged);
    hands.drag(nudged, [3, 2, -1]);
    expect(solid('table').position).toEqual(dragged);
  },
);

test('a side that is edge on is pulled by its edge, from within or just without', async () => {
  const hands = await start(HOUSE, { layout: 'top', selected: ['table'] });
  hands.hold('shift').drag([2.9, 0, 1], [3.9, 0, 1.3]);
  expect(solid('table')).toMatchObject({ position: [2.5, 0.5, 1], size: [3, 1, 1] });
  hands.drag([2, 0, 0.4], [2, 0, -0.6]);
  expect(solid('table')).toMatchObject({ position: [2.5, 0.5, 0.5], size: [3, 1, 2] });
});

test.each([
  ['top', [0, 90, 0]],
  ['front', [0, 0, 90]],
] as const)(
  'in the %s view the ring turns the selection as the pointer goes round',
  async (layout, rotation) => {
    const hands = await start([block('a', [0, 0, 0])], { layout, tool: 'rotate', selected: ['a'] });
    hands.drag({ x: 564, y: 286 }, { x: 500, y: 260 }, { x: 436, y: 286 });
    expect(solid('a').rotation).toEqual(rotation);
  },
);

test('a clip under the roof meets the corners of the selection, off the grid though they are', async () => {
  const crate = block('crate', [0.2, 0.5, 0.3], [2, 1, 1]);
  const hands = await start([...HOUSE, crate], { layout: 'top', tool: 'clip', selected: ['crate'] });
  hands.drag([-0.75, 0, -0.15], [1.15, 0, 0.75]);
  applyClip();
  const body = convexBodyOf(solid('crate'))!;
  expect([volumeOf(body), body.faces.length]).toEqual([expect.closeTo(1, 5), 5]);
});

test('a corner is reshaped with the one behind it, in the plane of the picture', async () => {
  const hands = await start([block('a', [0, 1, 0])], { layout: 'front', tool: 'reshape', selected: ['a'] });
  hands.drag([1, 2, 0], [1, 1, 0]);
  expect(volumeOf(convexBodyOf(solid('a'))!)).toBeCloseTo(6);
});

test('what is pasted keeps its depth, and does not land on the roof', async () => {
  await start(HOUSE, { layout: 'top', selected: ['table'] });
  const { x, y } = projectPoint(view(), [-2.1, 0, -0.9]);
  expect(landingOffset(selectionAsLevel(), rayThrough(view(), x, y))).toEqual([-4, 0, -2]);
});

test('a marker stands on the floor under the roof', async () => {
  (await start(HOUSE, { layout: 'top', tool: 'marker' })).click([-2.1, 0, -0.9]);
  expect(solid(selectedIds()[0]).position).toEqual([-2, 0, -1]);
});

describe('doors and windows', () => {
  const WALL = block('wall', [0, 1.5, 3.875], [10, 3, 0.25]);
  const cuts = (id: string) => cutsOf(solid(id)).map(({ position, size }) => [...position, ...size!]);

  test('are cut from the top by a click or a drag on the wall, at their usual heights', async () => {
    const hands = await start([...HOUSE, WALL], { layout: 'top', tool: 'door' });
    hands.click([-2.1, 0, 3.9]);
    useToolSettings.setState({ tool: 'window' });
    hands.drag([1, 0, 3.8], [3.1, 0, 3]);
    expect(cuts('wall')).toEqual([
      [-2, 1.05, 3.875, 1, 2.1, 0.25],
      [2, 1.5, 3.875, 2, 1.2, 0.25],
    ]);
  });

  test('go through the nearest wall of a room from the top, and the facing one from the front', async () => {
    const room = block('room', [0, 1.5, 0], [6, 3, 6], { kind: 'room', thickness: 0.25 });
    const hands = await start([room], { layout: 'top', tool: 'door' });
    hands.click([2.9, 0, 1]);
    useViewSettings.setState({ layout: 'front' });
    hands.click([-1, 1, 0]);
    expect(cuts('room').map(([x, , z]) => [x, z])).toEqual([
      [2.875, 1],
      [-1, 2.875],
    ]);
  });

  test('are selected by a second click from the top, and slide along their wall', async () => {
    const door = { id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1, 2, 0.25] };
    const hands = await start([...HOUSE, { ...WALL, cuts: [door] }], { layout: 'top' });
    hands.click([0.1, 0, 3.9]).click([0.1, 0, 3.9]).drag([0.1, 0, 3.9], [2.1, 0, 1]);
    expect(cuts('wall')).toEqual([[2, 1, 3.875, 1, 2, 0.25]]);
  });
});

test('a pan and a zoom hold the point under the pointer, and touch neither the level nor the camera', async () => {
  const pixels = fc.record({ x: fc.integer({ min: 0, max: 1000 }), y: fc.integer({ min: 0, max: 700 }) });
  const buttons = fc.constantFrom('middle', 'right' as const);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...PLAN_FACINGS),
      pixels,
      buttons,
      fc.integer({ min: -500, max: 500 }),
      async (layout, to, button, y) => {
        const hands = await start(HOUSE, { layout });
        const [before, point]: [string, Vec3] = [text(), [1, 2, 3]];
        hands.press(point, button).to(to).release();
        hands.dispatcher.scroll({ source: 'wheel', x: 0, y });
        expect(projectPoint(view(), point)).toMatchObject({
          x: expect.closeTo(to.x, 6),
          y: expect.closeTo(to.y, 6),
        });
        expect(Math.sign(plan().span - 16)).toBe(Math.sign(y));
        expect([text(), camera()]).toEqual([before, HOME_CAMERA]);
      },
    ),
    { seed: 4, numRuns: 30 },
  );
});
