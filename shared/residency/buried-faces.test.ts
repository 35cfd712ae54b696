import fc from 'fast-check';
import { expect, test } from 'vitest';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, perAxis, type Vec3 } from '../math/vector.ts';
import type { SizedSolid } from '../solids/solid.ts';
import { solidContains } from '../solids/testing/contains.ts';
import { viewpointOf } from '../view/camera.ts';
import { DEFAULT_VIEW_OPTIONS, type ViewOptions } from '../view/view-options.ts';
import { WorldView } from '../view/world-view.ts';
import { ALL_FACES, faceBit } from './find-buried-faces.ts';
import { historyOf, rotations, solid, worldOf } from './testing/worlds.ts';
import type { World } from './world.ts';

const survey = (world: World) => world.buried.survey(world.executor, world.document.slotCount, world.signal);

/** Whether the corners of a face, a little way out and in from its rim, all lie in one other block. */
function isCovered(world: World, own: SizedSolid, axis: number, sign: number) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const local = perAxis((at) =>
      at === axis
        ? sign * (own.size[at] / 2 + 0.01)
        : ((corner >> at) & 1 ? 1 : -1) * (own.size[at] / 2 - 0.005),
    );
    return add(own.position, rotate(basisFromRotation(own.rotation), local));
  });
  const others = world.document
    .solids()
    .filter((other) => other !== own && other.kind === 'block' && !other.hidden);
  return others.some((other) => corners.every((corner) => solidContains(other as SizedSolid, corner)));
}

const coveredFaces = (world: World, own: SizedSolid) =>
  [0, 1, 2]
    .flatMap((axis) =>
      [-1, 1].map((sign) => (isCovered(world, own, axis, sign) ? faceBit(axis, sign > 0) : 0)),
    )
    .reduce((faces, bit) => faces | bit);

const whole = (most: number) => fc.tuple(fc.nat(most), fc.nat(most), fc.nat(most));
const piece = fc.record({
  corner: whole(4),
  extra: whole(2),
  kind: fc.constantFrom('block', 'block', 'block', 'ramp'),
});

test('a survey finds just the faces that another block covers, and no edit leaves one wrongly buried', async () => {
  let found = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { minLength: 60, maxLength: 60 }),
      rotations,
      fc.array(fc.nat(59)),
      async (pieces, rotation, removed) => {
        const world = await worldOf(
          pieces.map(({ corner, extra, kind }, at) => {
            const centre = perAxis((axis) => corner[axis] + (extra[axis] + 1) / 2);
            const position = add([9000, 0, 0], rotate(basisFromRotation(rotation), centre));
            return solid(`s${at}`, kind, add(extra, [1, 1, 1]), { position, rotation });
          }),
        );
        const blocks = () =>
          world.document.solids().filter(({ kind, hidden }) => kind === 'block' && !hidden) as SizedSolid[];
        const buriedOf = ({ id }: SizedSolid) =>
          (world.buried.faces[world.document.slotOf(id)!] ?? 0) & ALL_FACES;
        await survey(world);
        expect(blocks().map(buriedOf)).toEqual(blocks().map((block) => coveredFaces(world, block)));
        found += blocks().filter(buriedOf).length;

        const history = historyOf(world.document);
        for (const at of removed) {
          history.transact('Edit', (draft) => {
            const record = draft.get(`s${at}`)!;
            draft.put(
              at % 2 ? { ...record, hidden: true } : { ...record, position: add(record.position, [0, 1, 0]) },
            );
          });
        }
        expect(blocks().filter((block) => buriedOf(block) & ~coveredFaces(world, block))).toEqual([]);
      },
    ),
    { seed: 12, numRuns: 12 },
  );
  expect(found).toBeGreaterThan(100);
});

const stack = () => [0, 1].map((y) => solid(`s${y}`, 'block', [4, 1, 4], { position: [0, y, 0] }));

test('a survey that an edit overtakes is thrown away', async () => {
  const world = await worldOf(stack());
  const surveyed = survey(world);
  historyOf(world.document).transact('Remove', (draft) => draft.remove('s1'));
  await surveyed;
  expect([world.buried.faces.some(Boolean), world.buried.isStale]).toEqual([false, true]);
});

test('buried faces are left out only from afar, and never from inside the solid that buries them', async () => {
  const trianglesFrom = async (solids: SizedSolid[], eye: Vec3, options: Partial<ViewOptions> = {}) => {
    const view = new WorldView(await worldOf(solids), { solidsWorthSurvey: 1 });
    const update = () =>
      view.update(viewpointOf({ eye, target: [0, 0, 0], fov: 60 }, 1280, 720), {
        ...DEFAULT_VIEW_OPTIONS,
        detail: 'off',
        ...options,
      });
    for (update(); view.busy; update()) await view.settled();
    return update().stats.trianglesDrawn;
  };
  expect(await trianglesFrom(stack(), [8, 8, 8])).toBe(12);
  expect(await trianglesFrom(stack(), [40, 40, 40])).toBe(10);
  expect(await trianglesFrom(stack(), [40, 40, 40], { itemPerCluster: true })).toBe(10);
  expect(await trianglesFrom([...stack(), solid('hall', 'block', [200, 200, 200])], [40, 40, 40])).toBe(12);
});
