import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  block,
  run,
  selectedIds,
  solid,
  solids,
  start,
  text,
  view,
  type Hands,
} from '../../tools/testing/hands.ts';
import { readLevel } from '../../../shared/level/read.ts';
import { distance, subtract, type Vec3 } from '../../../shared/math/vector.ts';
import { projectPoint } from '../../../shared/view/camera.ts';
import { TOOL_COMMANDS } from '../../commands/tool-commands.ts';
import { camera, HOME_CAMERA, setCamera } from '../../editor/camera.ts';
import { openEmpty, openLevel } from '../../editor/open-level.ts';

const withBlock = (tool = 'draw') => start([block('a', [0, 1, 0])], { tool, selected: ['a'] });
const state = () => ({
  text: text(),
  selected: selectedIds(),
  undo: openLevel().history.undoLabel,
  camera: camera(),
});
const ASIDE = { x: 800, y: 250 };

const DRAGS: [name: string, tool: string, begin: (hands: Hands) => Hands][] = [
  ['draw', 'draw', (hands) => hands.press([3, 0, 3])],
  ['move', 'draw', (hands) => hands.press([0, 2, 0])],
  ['copy', 'draw', (hands) => hands.hold('control').press([0, 2, 0])],
  ['resize', 'draw', (hands) => hands.hold('shift').press([1, 1, 0])],
  ['extrude', 'draw', (hands) => hands.hold('shift', 'control').press([1, 1, 0])],
  ['rotate', 'rotate', (hands) => hands.press([1.2, 1, 1.4])],
  ['orbit', 'draw', (hands) => hands.hold('alt').press([0, 2, 0])],
  ['pan', 'draw', (hands) => hands.press([0, 2, 0], 'middle')],
];

describe.each(DRAGS)('in the middle of a drag to %s', (_, tool, begin) => {
  test.each([
    ['Escape', (hands: Hands) => hands.keys('Escape')],
    ['a lost pointer', (hands: Hands) => hands.dispatcher.interrupt()],
  ])('%s puts everything back', async (__, stop) => {
    const hands = await withBlock(tool);
    const before = state();
    begin(hands).to(ASIDE);
    expect(state()).not.toEqual(before);
    stop(hands);
    hands.to({ x: 700, y: 500 }).release();
    expect(state()).toEqual(before);
  });
});

describe('a drag ends safely', () => {
  test('when undo takes it back', async () => {
    const hands = (await withBlock()).hold('control').press([0, 2, 0]).to(ASIDE);
    openLevel().history.undo();
    hands.to([3, 2, 0]).release();
    expect([solids().length, selectedIds(), openLevel().history.undoLabel]).toEqual([1, ['a'], undefined]);
  });

  test('when the level is replaced', async () => {
    const hands = (await withBlock()).press([3, 0, 3]).to(ASIDE);
    openEmpty();
    hands.to([3, 0, 0]).release();
    expect([solids(), selectedIds()]).toEqual([[], []]);
  });

  test.each([true, false])('when a script removes the solid (moved yet: %s)', async (moved) => {
    const hands = (await withBlock()).press([0, 2, 0]);
    if (moved) hands.to(ASIDE);
    openLevel().history.transact('Remove', (draft) => draft.remove('a'));
    hands.to([3, 2, 0]).release();
    expect([solids(), selectedIds()]).toEqual([[], []]);
  });

  test('before a shortcut such as Save runs', async () => {
    const hands = (await withBlock()).press([0, 2, 0]).to(ASIDE).hold('control');
    expect(hands.dispatcher.keyDown({ key: 's', code: 'KeyS' })).toBe(false);
    expect(solid('a').position).toEqual([0, 1, 0]);
  });
});

describe('the camera', () => {
  const GRIP: Vec3 = [1, 1.5, 0.5];
  const pixelOf = (point: Vec3) => [projectPoint(view(), point).x, projectPoint(view(), point).y];
  const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 6));

  test('orbits about the point under the pointer, and never over the top', async () => {
    const hands = await withBlock();
    const before = pixelOf(GRIP);
    hands.hold('alt').drag(GRIP, ASIDE, { x: 900, y: 2000 });
    expect(pixelOf(GRIP)).toEqual(near(before));
    expect(distance(camera().eye, GRIP)).toBeCloseTo(distance(HOME_CAMERA.eye, GRIP));
    expect(view().forward[1]).toBeCloseTo(-1, 5);
  });

  test.each(['middle', 'right'] as const)(
    'pans with the %s button, keeping the point under the pointer',
    async (button) => {
      (await withBlock()).hold('shift').press(GRIP, button).to({ x: 100, y: 100 }).to(ASIDE).release();
      expect(pixelOf(GRIP)).toEqual(near([ASIDE.x, ASIDE.y]));
    },
  );

  test.each([
    ['wheel', -300],
    ['pinch', -50],
  ] as const)('zooms toward the pointer by %s', async (source, y) => {
    const hands = (await withBlock()).to(GRIP);
    const before = pixelOf(GRIP);
    hands.dispatcher.scroll({ source, x: 0, y });
    expect(pixelOf(GRIP)).toEqual(near(before));
    expect(distance(camera().eye, GRIP)).toBeCloseTo(distance(HOME_CAMERA.eye, GRIP) / Math.sqrt(Math.E));
  });

  test('flies by the place of a key, four times as fast with Shift', async () => {
    const hands = await withBlock();
    setCamera({ eye: [0, 2, 10], target: [0, 2, 0], fov: 60 });
    const { dispatcher } = hands.press(ASIDE, 'right');
    expect(dispatcher.keyDown({ key: 'z', code: 'KeyW' })).toBe(true);
    dispatcher.advance(0.5);
    dispatcher.keyUp({ key: 'z', code: 'KeyW' });
    dispatcher.keyDown({ key: 'e', code: 'KeyE' });
    hands.hold('shift').dispatcher.advance(0.5);
    expect(camera().eye).toEqual([0, 18, 6]);
  });

  test.each([
    ['Alt', (hands: Hands) => hands.hold('alt').hold()],
    ['another window', (hands: Hands) => hands.dispatcher.interrupt()],
    [
      'Ctrl+S',
      (hands: Hands) =>
        expect(hands.hold('control').dispatcher.keyDown({ key: 's', code: 'KeyS' })).toBe(false),
    ],
  ])('stops where it is when %s hides the release of W', async (_, distract) => {
    const hands = (await withBlock()).press(ASIDE, 'right');
    hands.dispatcher.keyDown({ key: 'w', code: 'KeyW' });
    hands.dispatcher.advance(0.25);
    distract(hands);
    hands.dispatcher.advance(1);
    expect(distance(camera().eye, HOME_CAMERA.eye)).toBeCloseTo(2);
  });

  test('frames the selection without turning, and looks along an axis of the corner gizmo', async () => {
    const hands = await start([block('a', [40, 1, -30], [20, 2, 2])], { selected: ['a'] });
    const { forward, right, up } = view();
    run('view.frameSelection');
    expect([camera().target, view().forward]).toEqual([[40, 1, -30], near(forward)]);
    hands.click({ x: 950 + 28 * right[0], y: 50 - 28 * up[0] });
    expect(subtract(camera().eye, camera().target)).toEqual([expect.toSatisfy((x) => x > 10), 0, 0]);
  });
});

test('any run of input leaves a level that reads back, tidy, and undoes to the first byte for byte', async () => {
  const pixel = fc.record({ x: fc.integer({ min: 300, max: 700 }), y: fc.integer({ min: 150, max: 550 }) });
  const modifiers = fc.subarray<'alt' | 'shift' | 'control'>(['alt', 'shift', 'control']);
  const action = fc.oneof(
    fc.tuple(modifiers, pixel, modifiers, pixel).map(
      ([first, from, later, to]) =>
        (hands: Hands) =>
          hands
            .hold(...first.filter((name) => name !== 'alt'))
            .press(from)
            .hold(...later)
            .to(to),
    ),
    pixel.map((at) => (hands: Hands) => hands.to(at).release()),
    pixel.map((at) => (hands: Hands) => hands.release().hold().click(at)),
    fc.constantFrom('Escape', 'Enter', '0', '3', '-', 'x').map((key) => (hands: Hands) => hands.keys(key)),
    fc.constantFrom(...TOOL_COMMANDS.map(({ id }) => id)).map((id) => () => run(id)),
  );
  let edited = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 20, maxLength: 40 }), async (actions) => {
      const turned = { ...block('b', [3, 1, 0]), kind: 'cylinder', rotation: [20, 30, 0] };
      const hands = await start([block('a', [0, 1, 0]), turned], { selected: ['a'] });
      const first = text();
      for (const act of actions) act(hands);
      hands.release();
      const last = text();
      if (last !== first) edited++;
      expect(readLevel(last)).toMatchObject({ ok: true });
      expect(last).not.toMatch(/\.\d{7}|\de-/);
      const { history } = openLevel();
      while (history.undoLabel) history.undo();
      expect(text()).toBe(first);
      while (history.redoLabel) history.redo();
      expect(text()).toBe(last);
    }),
    { seed: 11, numRuns: 150 },
  );
  expect(edited).toBeGreaterThan(100);
});
