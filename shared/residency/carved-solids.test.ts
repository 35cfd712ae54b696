import { expect, test } from 'vitest';
import { cut, wallWithDoor } from '../carving/testing/forms.ts';
import { inspectLevel } from '../inspect/inspect-level.ts';
import { viewpointOf } from '../view/camera.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { pick } from './pick.ts';
import { documentWith, historyOf, solid, worldOf } from './testing/worlds.ts';

const viewpoint = viewpointOf({ eye: [1, 2, 6], target: [0, 1, 0], fov: 60 }, 640, 480);

test('a wall with a door is inspected as 2.5 m³ and closed', async () => {
  const { volume, openEdges, coverage } = await inspectLevel(documentWith([wallWithDoor()]), { viewpoint });
  expect(volume).toBeCloseTo(2.5, 6);
  expect([openEdges, coverage]).toEqual([0, { missing: 0, duplicate: 0 }]);
});

test('a solid that is all cut away has no triangles, and is neither drawn nor picked', async () => {
  const gone = wallWithDoor({ cuts: [cut([0, 0, 0], [5, 5, 5])] });
  const inspection = await inspectLevel(documentWith([gone]), { viewpoint, detail: 'on' });
  expect(inspection).toMatchObject({ solids: 1, triangles: 0, volume: 0, view: { trianglesDrawn: 0 } });
  expect(pick(await worldOf([gone]), { origin: [1, 1, 5], direction: [0, 0, -1] })).toBeUndefined();
});

test('a cut solid of many triangles has parents', async () => {
  const world = await worldOf([
    solid('a', 'sphere', [2, 2, 2], { sides: 48, cuts: [cut([1, 0, 0], [1, 1, 1])] }),
  ]);
  expect(Math.max(...world.shapeAt(0)!.shape.clusters.level)).toBeGreaterThan(0);
});

test('a drag has one build under way, and each shape is shown in the box that it was built for', async () => {
  const held: (() => void)[] = [];
  let holds = false;
  const executor: Executor = {
    async run(name, input) {
      if (holds) await new Promise<void>((resolve) => held.push(resolve));
      return inlineExecutor.run(name, input);
    },
  };
  const world = await worldOf([wallWithDoor()], executor);
  const widths = () =>
    [world.shapeAt(0)!.shape.box.max[0], world.boundsAt(0).max[0]].map((x) => Math.round(2 * x));
  const finishOne = () =>
    new Promise<void>((resolve) => {
      const stop = world.subscribe(() => resolve(void stop()));
      held.shift()!();
    });
  holds = true;
  const drag = historyOf(world.document).begin('Resize');
  for (const width of [5, 6, 7, 8])
    drag.update((draft) => draft.put({ ...draft.get('wall')!, size: [width, 3, 0.25] }));
  expect([held.length, widths()]).toEqual([1, [4, 4]]);
  await finishOne();
  expect([held.length, widths()]).toEqual([1, [5, 5]]);
  await finishOne();
  expect([held.length, widths()]).toEqual([0, [8, 8]]);
});
