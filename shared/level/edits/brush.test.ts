import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildShape, prototypeOf, shapeKeyOf } from '../../geometry/build-shape.ts';
import { countOpenEdges, meshletsOf, unitVolumeOf } from '../../geometry/measure.ts';
import { boxOfBounds } from '../../math/bounds.ts';
import { volumeOf } from '../../math/convex.ts';
import { heightAbove } from '../../math/plane.ts';
import { add, distance, ZERO, type Vec3 } from '../../math/vector.ts';
import { documentWith, historyOf, solid, vectors } from '../../residency/testing/worlds.ts';
import { enclosureOfBrush, MOST_PLANES, type Brush } from '../../solids/brush.ts';
import { convexBodyOf } from '../../solids/convex-form.ts';
import { localBoundsOf } from '../../solids/kinds.ts';
import { movedEquation } from '../../solids/plane-equation.ts';
import type { PlaneEquation, SizedSolid, Solid } from '../../solids/solid.ts';
import { solidContains } from '../../solids/testing/contains.ts';
import { newSolid } from '../new-solid.ts';
import { reviseBrush } from '../revise-brush.ts';
import { documentOf } from '../testing/level-text.ts';
import { asBrush, stretchedBrush, withCornersMoved, withFacePushed, withPlane } from './brush.ts';
import { withClipReplaced, withoutClip } from './clip.ts';
import { mirrorSolids } from './mirror.ts';

const RUNS = { seed: 5, numRuns: 40 };
// prettier-ignore
const CORNER: PlaneEquation[] = [[-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, -1, 0], [1, 1, 1, 2]];
const [RED, BLUE] = [{ material: 'red' }, { material: 'blue' }];

const brushOf = (planes: readonly PlaneEquation[], more = {}) =>
  newSolid('brush', { id: 'a', planes, ...more }) as Brush;
const cube = (more: Partial<Solid> = {}) => solid('a', 'block', [2, 2, 2], more);
const volume = (record: Solid) => volumeOf(convexBodyOf(record)!);
const cornersAt = (record: Solid, ...places: Vec3[]) =>
  new Set(places.map((place) => convexBodyOf(record)!.corners.findIndex((at) => distance(at, place) < 1e-9)));
const painted = ({ planes, faces = {} }: Brush) =>
  Object.fromEntries(
    Object.entries(faces).map(([name, { material }]) => [String(planes[Number(name)] ?? name), material]),
  );
const levelWith = (fields: object) =>
  `{"format":"formwork-level","version":1,"solids":[\n\n${JSON.stringify({ id: 'a', kind: 'brush', ...fields })}]}`;

describe('the reader', () => {
  test.each([
    [{ planes: CORNER.slice(1) }, /unbounded/],
    [{ planes: [] }, /unbounded/],
    [{ planes: [...CORNER, [1, 0, 0, -1]] }, /empty/],
    [{ planes: [...CORNER, [1, 0, 0, 1e-7]] }, /empty/],
    [{ planes: [...CORNER, [0, 0, 0, 1]] }, /no length/],
    [{ planes: Array.from({ length: MOST_PLANES + 1 }, () => CORNER[0]) }, /at most 1,024/],
    [{ planes: CORNER, size: [1, 1, 1] }, /"size" does not apply to a brush/],
    [{}, /"planes" is missing/],
  ])('refuses brush %#', (fields, cause) => {
    expect(() => documentOf(levelWith(fields))).toThrow(cause);
    expect(() => documentOf(levelWith(fields))).toThrow(/line 3/i);
  });

  test('keeps planes that have no face, and takes a brush as a cut', () => {
    const planes = [CORNER[3], ...CORNER, [1, 0, 0, 9]];
    const [read] = documentOf(levelWith({ planes, cuts: [{ kind: 'brush', planes: CORNER }] })).solids();
    expect(read).toMatchObject({ planes, cuts: [{ planes: CORNER }] });
    expect(enclosureOfBrush(read as Brush).sides.map(({ face }) => face)).toEqual(['0', '1', '2', '3']);
  });
});

test('equal planes share a shape, and other planes do not', () => {
  const key = shapeKeyOf(brushOf(CORNER));
  expect(shapeKeyOf(brushOf(structuredClone(CORNER), { position: [4, 0, 0] }))).toBe(key);
  expect(shapeKeyOf(brushOf(CORNER.with(3, [1, 2, 1, 2])))).not.toBe(key);
});

test('a brush far from its origin is closed, and fills the same sixth of its box', () => {
  const tip: PlaneEquation[] = [...CORNER.slice(0, 3), [1, 3, 7, 0.1], [1, 1, 0, 0.03], [0, 1, 1, 9]];
  const sixth = brushOf(tip.toSpliced(4, 1).map((plane) => movedEquation(plane, [9000.1, -70_000.3, 0.7])));
  const shape = buildShape(prototypeOf(sixth));
  expect(countOpenEdges(shape, meshletsOf(shape))).toBe(0);
  const [near, far] = [ZERO, [9000.1, -70_000.3, 0.7] as Vec3].map((by) =>
    unitVolumeOf(buildShape(prototypeOf(brushOf(tip.map((plane) => movedEquation(plane, by)))))),
  );
  expect([unitVolumeOf(shape), far]).toEqual([expect.closeTo(8 / 6, 5), expect.closeTo(near, 5)]);
});

test('converting folds clips in, writes whole numbers, and keeps cuts and painted faces', () => {
  const cuts = [{ id: 'door', kind: 'block', position: ZERO, rotation: ZERO, size: [1, 1, 3] as Vec3 }];
  const faces = { left: RED, 'clip-1': BLUE, top: RED, 'door/top': BLUE };
  const made = asBrush(cube({ clips: [[0.5, 0.5, 0, 0]], cuts, faces }));
  expect(made).toMatchObject({ kind: 'brush', size: undefined, clips: undefined, cuts });
  expect(made.planes.map(String)).toEqual(['-1,0,0,1', '0,-1,0,1', '0,0,-1,1', '0,0,1,1', '1,1,0,0']);
  expect(painted(made)).toEqual({ '-1,0,0,1': 'red', '1,1,0,0': 'blue', 'door/top': 'blue' });
});

test('a solid with a hollow or steps does not convert', () => {
  for (const kind of ['stairs', 'pipe', 'room', 'arch']) {
    expect(() => asBrush(solid('a', kind, [4, 4, 4]))).toThrow(/not a convex solid/);
  }
});

test('a round solid converts with one face for each of its own, or is refused by its number of faces', () => {
  const made = asBrush(solid('a', 'cylinder', [2, 3, 2], { sides: 12 }));
  expect([made.planes.length, convexBodyOf(made)!.corners.length]).toEqual([14, 24]);
  expect(volume(made)).toBeCloseTo(9, 9);
  expect(convexBodyOf(asBrush(solid('a', 'sphere', [2, 3, 4], { sides: 16 })))!.corners).toHaveLength(
    16 * 7 + 2,
  );
  expect(() => asBrush(solid('a', 'sphere', [2, 2, 2], { sides: 64 }))).toThrow(/at most 1,024 faces/);
  expect(() => asBrush(solid('a', 'plane', [2, 0, 2]))).toThrow(/not a convex solid/);
});

test('settings follow their planes when an earlier plane is dropped', () => {
  const start = asBrush(cube({ faces: { left: RED, top: BLUE } }));
  expect(painted(withPlane(start, [-1, 0, 0, 0]))).toEqual({ '0,1,0,1': 'blue' });
  const clipped = cube({ clips: CORNER.slice(0, 3), faces: { 'clip-1': RED, 'clip-3': BLUE, top: RED } });
  expect(withoutClip(clipped, 0).faces).toEqual({ 'clip-2': BLUE, top: RED });
  expect(() => withClipReplaced(clipped, 0, [1, 0, 0, -1])).toThrow(/nothing/);
});

test('lowering an edge makes a ramp whose slope is the old top, and flattening it is refused', () => {
  const start = cube({ faces: { top: RED } });
  const ramp = withCornersMoved(start, cornersAt(start, [1, 1, 1], [1, 1, -1]), [0, -2, 0]);
  expect([ramp.planes.length, volume(ramp), painted(ramp)]).toEqual([
    5,
    expect.closeTo(4),
    { '1,1,0,0': 'red' },
  ]);
  expect(() => withCornersMoved(ramp, cornersAt(ramp, [-1, 1, 1], [-1, 1, -1]), [0, -2, 0])).toThrow(
    /no volume/,
  );
  const slope = convexBodyOf(ramp)!.faces.find(({ side }) => ramp.faces![side.face])!.side;
  expect(volume(withFacePushed(ramp, slope, -Math.SQRT1_2))).toBeCloseTo(1, 9);
});

test('any run of moves on the grid leaves the hull of the moved corners, with its corners on the grid', () => {
  const step = fc.integer({ min: -4, max: 4 }).map((halves) => halves / 2);
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(50), fc.tuple(step, step, step)), { maxLength: 8 }), (moves) => {
      let record: Solid = solid('a', 'block', [8, 8, 8]);
      for (const [choice, by] of moves) {
        const { corners } = convexBodyOf(record)!;
        const moved = corners.with(choice % corners.length, add(corners[choice % corners.length], by));
        record = withCornersMoved(record, new Set([choice % corners.length]), by);
        const body = convexBodyOf(record)!;
        expect(body.corners.every((corner) => moved.some((at) => distance(at, corner) < 1e-8))).toBe(true);
        expect(body.faces.every(({ side }) => moved.every((at) => heightAbove(side, at) < 1e-8))).toBe(true);
        expect((record as Brush).planes.flat().every((part) => Number.isInteger(2 * part))).toBe(true);
      }
    }),
    RUNS,
  );
});

test('a mirror takes a brush across, and a second brings back its very numbers', () => {
  const document = documentWith([brushOf(CORNER, { position: [1, 0, 0], faces: { 3: RED } })]);
  const [start] = document.solids();
  const mirror = () =>
    historyOf(document).transact('Mirror', (draft) =>
      mirrorSolids(draft, document.solids(), { axis: 0, at: 0 }, () => boxOfBounds(localBoundsOf(start))),
    );
  mirror();
  expect(solidContains(document.get('a') as SizedSolid, [-2.5, 0.1, 0.1])).toBe(true);
  expect(painted(document.get('a') as Brush)).toEqual({ '-1,1,1,2': 'red' });
  mirror();
  expect(document.get('a')).toEqual(start);
});

test('a stretch gives the box its size and keeps the chosen corner still', () =>
  fc.assert(
    fc.property(vectors(0.01, 50), (size) => {
      const stretched = stretchedBrush(brushOf(CORNER), size, [-1, -1, -1]);
      const { min, max } = localBoundsOf(stretched);
      expect(distance(min, ZERO) + distance(max, size)).toBeLessThan(1e-7);
      expect(volume(stretched) / (size[0] * size[1] * size[2])).toBeCloseTo(1 / 6, 7);
    }),
    RUNS,
  ));

test('a brush that becomes another kind keeps its box, and a size stretches it about its centre', () => {
  const start = brushOf(CORNER, { position: [5, 0, 0], faces: { 1: RED, 3: BLUE } });
  const { solid: boxed } = reviseBrush(start, { kind: 'block' });
  expect([boxed.position, boxed.size, boxed.faces]).toEqual([[6, 1, 1], [2, 2, 2], { bottom: RED }]);
  const { solid: wider, fields } = reviseBrush(start, { size: [4, 2, 2], name: 'Wide' });
  expect([wider.planes, fields]).toEqual([
    CORNER.with(0, [-1, 0, 0, 1]).with(3, [1, 2, 2, 3]),
    { name: 'Wide' },
  ]);
});
