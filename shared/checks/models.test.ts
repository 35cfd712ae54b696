import { expect, test } from 'vitest';
import { surfaceOf } from '../carving/surface-of.ts';
import { glbOf, MemoryFiles } from '../models/testing/gltf-files.ts';
import { checkLevel } from './check-level.ts';
import { box, doorway, FLOOR, levelOf, type Course, type Fields } from './testing/courses.ts';

/** The course with one more solid, which is there only as a model of its triangles. */
async function reachesWithModel(solid: Fields, course: Course): Promise<boolean> {
  const [record] = levelOf({ solids: [solid] }).solids();
  const files = new MemoryFiles({ 'model.glb': await glbOf(surfaceOf(record)) });
  const solids = [...course.solids, { kind: 'mesh', source: 'model.glb', position: record.position }];
  const problems = await checkLevel(
    levelOf({ spawn: [0, 0, 4], goal: [0, 0, -4], ...course, solids }),
    files,
  );
  return problems.every(({ severity }) => severity !== 'error');
}

test('a model blocks, and its doorway is measured exactly', async () => {
  expect(await reachesWithModel(doorway(0.62, 2), { solids: [FLOOR] })).toBe(true);
  expect(await reachesWithModel(doorway(0.58, 2), { solids: [FLOOR] })).toBe(false);
});

test.each(['unity', 'godot'])('%s stands on a model, across tiles and up a slope', async (player) => {
  expect(
    await reachesWithModel(box([-3, -1, -30], [3, 0, 6]), { player, solids: [], goal: [0, 0, -28] }),
  ).toBe(true);
  const climb = (length: number): Promise<boolean> =>
    reachesWithModel(box([-2, 0, -length], [2, 5, 0], { kind: 'ramp' }), {
      player,
      solids: [FLOOR, box([-2, 4, -length - 4], [2, 5, -length])],
      goal: [0, 5, -length - 2],
    });
  expect([await climb(5.5), await climb(4.5)]).toEqual([true, false]);
});
