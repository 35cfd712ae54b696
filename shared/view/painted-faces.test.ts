import { expect, test } from 'vitest';
import { buildShapes, prototypeOf } from '../geometry/build-shape.ts';
import { withFacePainted } from '../level/edits/paint.ts';
import { faceNamesOf } from '../level/faces.ts';
import { ZERO, type Vec3 } from '../math/vector.ts';
import { buildCount } from '../residency/shape-cache.ts';
import { historyOf, solid, worldOf } from '../residency/testing/worlds.ts';
import type { World } from '../residency/world.ts';
import { KINDS } from '../solids/kinds.ts';
import { viewpointOf } from './camera.ts';
import { ITEM_FIELDS, type DrawList } from './draw-list.ts';
import { DEFAULT_VIEW_OPTIONS } from './view-options.ts';
import { WorldView } from './world-view.ts';

const [GREY, RED] = [0xa6abb3, 0xc25b4e];
const RED_TOP = { faces: { top: { material: 'red' } } };

async function look(world: World, eye: Vec3) {
  const view = new WorldView(world);
  const update = () =>
    view.update(viewpointOf({ eye, target: ZERO, fov: 60 }, 960, 540), DEFAULT_VIEW_OPTIONS);
  update();
  await view.settled();
  return { view, stats: update().stats };
}

/** Triangles by colour. */
function coloursIn(list: DrawList) {
  const counts = new Map<number, number>();
  for (let at = 0; at < list.indexCount; at += 3) {
    const colour = list.read(list.indices[at] >> 8, ITEM_FIELDS.colour);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}

const CARVED = solid('a', 'block', [4, 3, 1], {
  cuts: [{ id: 'door', kind: 'cylinder', sides: 64, position: ZERO, rotation: ZERO, size: [0.5, 9, 0.5] }],
  clips: [[1, 1, 0, 3]],
});

test.each([
  ...KINDS.map(({ id }) => solid('a', id, [4, 3, 2])),
  solid('a', 'cylinder', [4, 0.1, 4], { sides: 256 }),
  CARVED,
])('no meshlet or parent of a painted $kind spans two faces', async (record) => {
  const [face] = faceNamesOf(record);
  const [{ clusters, triangleFaces }] = await buildShapes([
    prototypeOf(withFacePainted(record, face, 'red')),
  ]);
  for (let cluster = 0; cluster < clusters.count; cluster++) {
    const faces = triangleFaces.subarray(
      clusters.firstTriangle[cluster],
      clusters.firstTriangle[cluster + 1],
    );
    expect(new Set(faces).size).toBe(1);
  }
});

test.each([4, 200])('a block shows its painted top from %d m, and shares the plain shape', async (metres) => {
  const world = await worldOf([
    solid('a', 'block', [2, 2, 2], RED_TOP),
    solid('b', 'block', [1, 1, 1], { hidden: true }),
  ]);
  const { view } = await look(world, [metres, metres, metres]);
  expect(coloursIn(view.surfaces)).toEqual({ [RED]: 2, [GREY]: 4 });
  expect(world.shapeAt(0)).toBe(world.shapeAt(1));
});

test('the parents of a far cylinder keep its painted top', async () => {
  const world = await worldOf([solid('a', 'cylinder', [2, 2, 2], { ...RED_TOP, sides: 128 })]);
  const { view, stats } = await look(world, [0, 100, 100]);
  expect(stats.reasons.replaced).toBeGreaterThan(0);
  expect(Object.keys(coloursIn(view.surfaces)).map(Number)).toEqual([GREY, RED]);
});

test('only the first paint on a solid builds a shape', async () => {
  const world = await worldOf([solid('a', 'cylinder', [2, 2, 2])]);
  const builds = [];
  for (const [face, material] of [
    ['top', 'red'],
    ['top', 'blue'],
    ['side', 'red'],
  ]) {
    const before = buildCount();
    historyOf(world.document).transact('Paint', (draft) =>
      draft.put(withFacePainted(draft.get('a')!, face, material)),
    );
    await world.settled();
    builds.push(buildCount() - before);
  }
  expect(builds).toEqual([1, 0, 0]);
});

test.each([
  ['red', GREY, { incompatible: 2, selected: 4 }],
  ['grey', RED, { incompatible: 10, selected: 2 }],
])('with no detail on %s, hats lie only on the other faces, in their colour', async (id, colour, reasons) => {
  const world = await worldOf([solid('a', 'block', [1, 1, 1], RED_TOP)]);
  historyOf(world.document).transact('Change', (draft) => {
    draft.settings = { ...draft.settings, materials: [{ id, color: '#000000', detail: false, emissive: 0 }] };
  });
  const { view, stats } = await look(world, [3, 3, 3]);
  expect(stats.reasons).toMatchObject(reasons);
  expect(Object.keys(coloursIn(view.patches))).toEqual([String(colour)]);
});
