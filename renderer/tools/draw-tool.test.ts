import { describe, expect, test } from 'vitest';
import { block, run, selectedIds, solid, solids, start, text } from './testing/hands.ts';
import { basisFromRotation, rotate } from '../../shared/math/rotation.ts';
import { add, type Vec3 } from '../../shared/math/vector.ts';
import { setCamera } from '../editor/camera.ts';
import { useNotice } from '../editor/notices.ts';
import { openLevel } from '../editor/open-level.ts';
import { useToolSettings } from '../editor/tool-settings.ts';

const newest = () => solids().at(-1)!;
const near = (vector: Vec3) => vector.map((value) => expect.closeTo(value, 5));

describe('on the grid', () => {
  test('a drag draws a selected solid one step high, in one undo step', async () => {
    (await start()).drag([0.1, 0, -0.2], [1, 0, 1], [3.9, 0, 2.1]);
    expect(solids()).toMatchObject([{ kind: 'block', position: [2, 0.25, 1], size: [4, 0.5, 2] }]);
    expect(selectedIds()).toEqual([newest().id]);
    openLevel().history.undo();
    expect([solids(), selectedIds(), openLevel().history.undoLabel]).toEqual([[], [], undefined]);
  });

  test('a drag in a negative direction gives positive sizes', async () => {
    (await start()).drag([1, 0, 1], [-2, 0, -1]);
    expect(newest()).toMatchObject({ position: [-0.5, 0.25, 0], size: [3, 0.5, 2] });
  });

  test('a drag from straight above begins on the grid', async () => {
    const hands = await start();
    setCamera({ eye: [0, 20, 0], target: [0, 0, 0], fov: 60 });
    hands.drag([-1.1, 0, -0.9], [2.1, 0, 1.1]);
    expect(newest()).toMatchObject({ position: [0.5, 0.25, 0], size: [3, 0.5, 2] });
  });

  test('a drag back to its start leaves nothing, and one along a line leaves a wall', async () => {
    const hands = await start([block('far', [-9, 1, -9])], { selected: ['far'] });
    hands.drag([0, 0, 0], [2, 0, 2], [0.1, 0, 0.1]);
    expect([solids().length, selectedIds(), openLevel().history.undoLabel]).toEqual([1, ['far'], undefined]);
    hands.drag([0, 0, 0], [3, 0, -0.1]);
    expect(newest()).toMatchObject({ position: [1.5, 0.25, -0.25], size: [3, 0.5, 0.5] });
  });

  test('Alt sets the height, the footprint goes on from there, and the next solid is as high', async () => {
    const hands = await start();
    hands.press([0, 0, 0]).to([2, 0, 1]).hold('alt').to([2, 2.5, 1]).hold().to([3, 2.5, 1]).release();
    expect(newest()).toMatchObject({ position: [1.5, 1.5, 0.5], size: [3, 3, 1] });
    hands.drag([0, 0, 4], [1, 0, 5]);
    expect(newest().size).toEqual([1, 3, 1]);
  });

  test('Shift squares', async () => {
    (await start()).press([0, 0, 0]).hold('shift').to([3, 0, -1]).release();
    expect(newest()).toMatchObject({ position: [1.5, 0.25, -1.5], size: [3, 0.5, 3] });
  });

  test('a click places 2 m at first, and then the last size of its kind', async () => {
    const hands = await start();
    hands.click([0.1, 0, 0.1]);
    expect(newest()).toMatchObject({ position: [0, 1, 0], size: [2, 2, 2] });
    hands.hold('shift').drag([1, 1, 0], [2, 1, 0]).hold().click([-0.5, 0, 5]);
    expect(newest()).toMatchObject({ position: [-0.5, 1, 5], size: [3, 2, 2] });
    run('add.plane');
    hands.click([5, 0, 3]);
    expect(newest()).toMatchObject({ kind: 'plane', position: [5, 0, 3], size: [2, 0, 2] });
  });

  test('sizes can be typed, and those left out follow the pointer', async () => {
    const hands = await start();
    hands
      .press([0, 0, 0])
      .to([-1, 0, 2])
      .keys(...'150cm x 3/2', 'Enter')
      .to([5, 0, 5])
      .release();
    expect(solids()).toMatchObject([{ position: [-0.75, 0.75, 1], size: [1.5, 1.5, 2] }]);
  });

  test.each(['0', '1,500', '2q', '2000km', '1x1x1x1'])(
    'the typed size %s draws nothing, and says why',
    async (typed) => {
      (await start())
        .press([0, 0, 0])
        .to([1, 0, 2])
        .keys(...typed)
        .release();
      expect([solids(), openLevel().history.undoLabel]).toEqual([[], undefined]);
      expect(useNotice.getState().notice?.tone).toBe('error');
    },
  );

  test('with snapping off, sizes go by centimetres', async () => {
    const hands = await start();
    run('grid.snap');
    hands.drag([0.101, 0, 0.202], [1.333, 0, 0.9]);
    expect(text()).toContain('"position":[0.715,0.25,0.55],"size":[1.23,0.5,0.7]');
  });

  test('a last solid that has become a plane, or a material that is gone, does not spoil the next', async () => {
    const hands = (await start()).click([0, 0, 0]);
    openLevel().history.transact('Flatten', (draft) =>
      draft.put({ ...newest(), kind: 'plane', size: [2, 0, 2] }),
    );
    useToolSettings.setState({ material: 'gone' });
    hands.click([4, 0, 0]);
    expect(newest()).toMatchObject({ kind: 'block', size: [2, 2, 2], material: 'grey' });
  });

  test('the keyboard places a solid in the middle of the view', async () => {
    await start();
    setCamera({ eye: [3, 5, 5], target: [3, 0, -1], fov: 60 });
    run('add.here');
    expect(newest().position).toEqual([3, 1, -1]);
  });
});

describe('on a face', () => {
  test('a click selects, until the tool is asked for: then it places, once', async () => {
    const hands = await start([block('base', [0, 1, 0], [6, 2, 6])]);
    hands.click([1, 2, 1]);
    expect([solids().length, selectedIds()]).toEqual([1, ['base']]);
    run('tool.draw');
    hands.click([-1, 2, 1]);
    expect(newest()).toMatchObject({ position: [-1, 3, 1], size: [2, 2, 2] });
    hands.click([2.5, 2, 2.5]);
    expect([solids().length, selectedIds()]).toEqual([2, ['base']]);
  });

  test('a solid stands out from a wall, upright', async () => {
    (await start([block('wall', [0, 2, 0], [6, 4, 0.25])])).drag([-1, 1, 0.125], [2, 3, 0.125]);
    expect(newest()).toMatchObject({ position: [0.5, 2, 0.375], rotation: [0, 0, 0], size: [3, 2, 0.5] });
  });

  test('a plane lies flat on a wall, just clear of it', async () => {
    const hands = await start([block('wall', [0, 2, 0], [6, 4, 1])]);
    run('add.plane');
    hands.drag([-1, 1, 0.5], [2, 3, 0.5]);
    expect(newest()).toMatchObject({ position: [0.5, 2, 0.51], rotation: [90, 0, 0], size: [3, 0, 2] });
  });

  test('a turned wall has a grid that runs from its own corner', async () => {
    const onWall = (local: Vec3) => add([0.3, 2, 0], rotate(basisFromRotation([0, 30, 0]), local));
    const hands = await start([block('wall', [0.3, 2, 0], [5.2, 4, 1], { rotation: [0, 30, 0] })]);
    hands.drag(onWall([-2.5, -1, 0.5]), onWall([0.3, 1, 0.5]));
    expect(newest()).toMatchObject({
      position: near(onWall([-1.1, 0, 0.75])),
      rotation: [0, 30, 0],
      size: [3, 2, 0.5],
    });
  });

  test('a solid leans with a slope', async () => {
    const hands = await start([{ ...block('ramp', [0, 2, 0], [4, 4, 4]), kind: 'ramp' }]);
    hands.drag([-1, 1, 1], [1, 3, -1]);
    const { rotation, position, size } = newest();
    expect(rotation).toEqual([45, 0, 0]);
    expect((position[1] + position[2] - 2) * Math.SQRT1_2).toBeCloseTo(size![1] / 2, 5);
    expect(solid('ramp').position).toEqual([0, 2, 0]);
  });
});
