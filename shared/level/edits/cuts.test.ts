import { expect, test } from 'vitest';
import { surfaceOf } from '../../carving/surface-of.ts';
import { cut, surfaceVolume, trianglesOf, wallWithDoor } from '../../carving/testing/forms.ts';
import { countOpenEdgesOf } from '../../geometry/measure.ts';
import { AXES, ZERO, type Axis, type Vec3 } from '../../math/vector.ts';
import { documentWith, solid } from '../../residency/testing/worlds.ts';
import { formBoxOf } from '../../solids/kinds.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Edit } from '../draft.ts';
import { History } from '../history.ts';
import { newSolid } from '../new-solid.ts';
import { cutsOf } from '../parts.ts';
import { readLevel } from '../read.ts';
import { writeLevel } from '../write.ts';
import { hollowSolid, subtractSolids } from './cuts.ts';
import { formOfOpening } from './opening-shapes.ts';
import { extrudeSides, pushSides } from './resize.ts';

function levelOf(...solids: Solid[]) {
  const document = documentWith(solids);
  const told: string[] = [];
  const history = new History(document, { capture() {}, restore() {}, tell: (remark) => told.push(remark) });
  const get = (id = solids[0].id) => document.get(id)!;
  const edit = (work: Edit) => {
    history.transact('Edit', work);
    expect(readLevel(writeLevel(document)).ok).toBe(true);
  };
  const sideOf = (axis: Axis, sign: 1 | -1) => [{ solid: get(), box: formBoxOf(get()), axis, sign }];
  return {
    document,
    history,
    told,
    get,
    edit,
    sideOf,
    change: (fields: Partial<Solid>) => edit((draft) => draft.put({ ...get(), ...fields })),
    push: (axis: Axis, sign: 1 | -1, metres: number) =>
      edit((draft) => pushSides(draft, sideOf(axis, sign), metres)),
    subtract: (...ids: string[]) => edit((draft) => subtractSolids(draft, ids.map(get), () => [get()])),
  };
}

test.each([0, 37])('a wall turned by %i° keeps its door in place, through it and on the floor', (yaw) => {
  const { get, push, change } = levelOf(wallWithDoor({ rotation: [0, yaw, 0] }));
  push(0, 1, 3);
  push(1, 1, 1);
  for (const axis of AXES) expect(cutsOf(get())[0].position[axis]).toBeCloseTo([0, 1, 0][axis], 5);
  expect(cutsOf(get())[0].size).toEqual([1, 2, 0.25]);
  push(2, -1, 0.25);
  expect(surfaceVolume(get())).toBeCloseTo((28 - 2) * 0.5, 4);
  change({ size: [7, 5, 0.1] });
  expect(cutsOf(get())[0].size).toEqual([1, 2.5, 0.1]);
  expect(surfaceVolume(get())).toBeCloseTo((35 - 2.5) * 0.1, 4);
});

test('round, arched and overhanging cuts still go through a thickened wall', () => {
  const box = formBoxOf(cut(ZERO, [1, 2, 0.25]));
  const overhanging = cut(ZERO, [1, 1, 0.5]);
  for (const form of [formOfOpening('round', box), formOfOpening('arched', box), overhanging]) {
    const { get, push } = levelOf(
      wallWithDoor({ cuts: [{ ...form, ...(form.kind === 'cylinder' && { sides: 32 }) }] }),
    );
    const before = surfaceVolume(get());
    push(2, 1, 0.75);
    expect(surfaceVolume(get())).toBeCloseTo(4 * before, 4);
  }
});

test('a wall that is shortened into its window and lengthened again has the window back', () => {
  const { get, push } = levelOf(wallWithDoor({ cuts: [cut([1, 0, 0], [1, 1, 0.25])] }));
  push(0, 1, -1);
  push(0, 1, 1);
  expect(get().cuts).toMatchObject([{ position: [1, 0, 0], size: [1, 1, 0.25] }]);
});

test("a room's door goes with its wall, and follows its thickness", () => {
  const door = cut([0, -0.25, 2.875], [1, 2, 0.25]);
  const { get, push, change } = levelOf(solid('a', 'room', [6, 3, 6], { thickness: 0.25, cuts: [door] }));
  push(2, 1, 2);
  expect(cutsOf(get())).toMatchObject([{ position: [0, -0.25, 4.875], size: [1, 2, 0.25] }]);
  change({ thickness: 0.5 });
  expect(surfaceVolume(get())).toBeCloseTo(6 * 3 * 8 - 5 * 2.5 * 7 - 2 * 0.5, 5);
  expect(cutsOf(get())).toMatchObject([{ position: [0, -0.25, 4.75], size: [1, 2, 0.5] }]);
  change({ slab: 0.5 });
  expect(surfaceVolume(get())).toBeCloseTo(6 * 3 * 8 - 5 * 2 * 7 - 1.75 * 0.5, 5);
});

test('a clip stays in the world through a resize, and goes along with a move', () => {
  const { get, push, change } = levelOf(solid('a', 'block', [2, 2, 2], { clips: [[1, 1, 0, 1]] }));
  push(0, -1, 2);
  change({ position: [5, 0, 0] });
  expect(get().clips).toEqual([[1, 1, 0, 2]]);
});

test('a second layer of a wall has its door, and a second length has not', () => {
  const { document, edit, sideOf } = levelOf(wallWithDoor());
  for (const axis of [2, 0, 1] as const) edit((draft) => extrudeSides(draft, sideOf(axis, 1), 1));
  expect(document.solids().map((each) => surfaceVolume(each))).toEqual([2.5, 10, 0.75, 1]);
});

test('a slanted brush that sticks out below a box cutter keeps just that part', () => {
  // prettier-ignore
  const planes = [[0, 1, 0, 1], [1, -1, 0, 1], [-1, -1, 0, 1], [0, 0, 1, 1], [0, 0, -1, 1]];
  const box = solid('box', 'block', [4, 1, 2], { position: [0, 0.5, 0] });
  const { get, subtract } = levelOf(newSolid('brush', { id: 'keel', planes }), box);
  subtract('box');
  const surface = surfaceOf(get());
  expect([surfaceVolume(get()), countOpenEdgesOf(surface), surface.triangleFaces.length]).toEqual([2, 0, 8]);
  expect(Math.max(...trianglesOf(surface).flatMap(({ corners }) => corners.map(([, y]) => y)))).toBe(0);
});

test('three overlapping cutters take the same at once as one by one, in one undo step', () => {
  const slab = solid('slab', 'block', [8, 1, 8]);
  const cutters = [0, 1, 2].map((at) =>
    solid(`c${at}`, 'block', [2, 1 + at, 2], { position: [at, 0, at / 2] }),
  );
  const [atOnce, inTurn] = [0, 1].map(() => levelOf(slab, ...cutters));
  const start = writeLevel(atOnce.document);
  atOnce.subtract('c0', 'c1', 'c2');
  for (const { id } of cutters) inTurn.subtract(id);
  expect(writeLevel(atOnce.document)).toBe(writeLevel(inTurn.document));
  expect([atOnce.document.size, surfaceVolume(atOnce.get())]).toEqual([1, 64 - (12 - 2 * 1.5)]);
  atOnce.history.undo();
  expect(writeLevel(atOnce.document)).toBe(start);
});

test('a cut that removes the whole solid deletes it, undoably, and says why', () => {
  const { document, history, told, subtract } = levelOf(wallWithDoor(), solid('all', 'block', [9, 9, 9]));
  subtract('all');
  expect([document.size, told]).toEqual([
    0,
    [expect.stringContaining('"wall" was deleted, because its cuts')],
  ]);
  history.undo();
  expect(document.size).toBe(2);
});

test('a cutter that only touches is refused', () => {
  const { subtract } = levelOf(wallWithDoor(), solid('b', 'block', [1, 1, 1], { position: [2.5, 1, 0] }));
  expect(() => subtract('b')).toThrow('overlaps no solid');
});

test.each<[string, Vec3, string, number]>([
  ['block', [4, 4, 4], 'room', 64 - 27],
  ['block', [4, 1, 4], 'room', 16 - 3.5 * 0.5 * 3.5],
  ['cylinder', [4, 4, 4], 'cylinder', 16 * Math.sin(Math.PI / 16) * (4 * 4 - 2.25 * 3)],
  ['ramp', [4, 3, 4], 'ramp', 6 * 4 - 1.5 * 3],
])('hollowing a %s of %j', (kind, size, becomes, volume) => {
  const { get, edit } = levelOf(solid('a', kind, size));
  edit((draft) => hollowSolid(draft, get(), 0.5));
  expect(get().kind).toBe(becomes);
  expect(surfaceVolume(get())).toBeCloseTo(volume, 4);
  expect(() => edit((draft) => hollowSolid(draft, get(), 0.5))).toThrow(/hollow already|not a convex solid/);
});
