import { expect, test } from 'vitest';
import { readLight } from '../inspect/read-light.ts';
import { documentOf } from '../level/testing/level-text.ts';
import { centreOf, sizeOf, type Bounds } from '../math/bounds.ts';
import { basisFromRotation, rotate } from '../math/rotation.ts';
import { add, AXES, multiply, perAxis, scale, ZERO, type Vec3 } from '../math/vector.ts';
import { CRATE, glbOf, MemoryFiles } from '../models/testing/gltf-files.ts';
import { historyOf, solid, worldOf } from '../residency/testing/worlds.ts';
import { IrradianceField } from './irradiance-field.ts';
import { pathTracer } from './testing/path-tracer.ts';

const UP: Vec3 = [0, 1, 0];
const OVERCAST = { sky: [1, 1, 1], sun: { intensity: 0 } };
const NIGHT = { sky: ZERO, sun: { intensity: 0 }, quality: 'draft' };
const NORMALS = AXES.flatMap((along) =>
  [-1, 1].map((sign) => perAxis((axis) => (axis === along ? sign : 0))),
);
const SLAB = { id: 'slab', kind: 'block', position: [0, -0.25, 0], size: [6, 0.5, 6], material: 'white' };
/** Half the hollow of a room with 0.25 m walls. */
const HOLLOW: Vec3 = [2, 1.25, 2.5];
const OUTER = perAxis((axis) => HOLLOW[axis] + 0.25);
const WALLS = NORMALS.map((side): Bounds => ({
  min: perAxis((axis) => (side[axis] > 0 ? HOLLOW[axis] : -OUTER[axis])),
  max: perAxis((axis) => (side[axis] < 0 ? -HOLLOW[axis] : OUTER[axis])),
}));
const ROOM = { id: 'room', kind: 'room', size: scale(OUTER, 2), thickness: 0.25 };
const DOOR = { kind: 'block', position: [0, -0.25, 2.625], size: [1, 2, 0.25] };

async function litLevel(level: object, eye: Vec3) {
  const document = documentOf(
    JSON.stringify({ format: 'formwork-level', version: 1, lighting: OVERCAST, ...level }),
  );
  const world = await worldOf(document);
  const field = new IrradianceField(world);
  const settle = async (from = eye): Promise<void> => {
    field.follow(from);
    await field.settled();
    expect(field.failure).toBeUndefined();
  };
  await settle();
  const read = (point: Vec3, normal: Vec3): Vec3 => field.bricks.sampler.read(point, normal);
  return { world, field, settle, read, history: historyOf(document) };
}

/** From −1 to 1 on each axis, corners and faces included. */
const lattice = (steps: number): Vec3[] =>
  Array.from({ length: (steps + 1) ** 3 }, (_, at) =>
    perAxis((axis) => (2 * (Math.floor(at / (steps + 1) ** axis) % (steps + 1))) / steps - 1),
  );

test('the top of a wide slab reads the sky, and what is unseen casts nothing', async () => {
  const lid = { ...SLAB, id: 'lid', position: [0, 2, 0], role: 'collider' };
  const { read } = await litLevel(
    { solids: [{ ...SLAB, size: [10, 0.5, 10], material: 'grey' }, lid] },
    ZERO,
  );
  for (const x of [0, 1.69, 3]) expect(Math.abs(read([x, 0, 0.4], UP)[1] - 1)).toBeLessThan(0.05);
});

test.each([
  ['six blocks on the grid', [0, 1.5, 0], ZERO],
  ['six blocks, turned', [0.13, 1.37, -0.41], [0, 45, 0]],
  ['a room off the grid', [1000.44, 0.07, 0.19], ZERO],
  ['a room, tilted', [0.3, 0.2, 0.1], [20, 31, 50]],
] satisfies [string, Vec3, Vec3][])(
  'a sealed room is dark all over: %s',
  async (name, position, rotation) => {
    const basis = basisFromRotation(rotation);
    const placed = (local: Vec3): Vec3 => add(position, rotate(basis, local));
    const solids = name.startsWith('six')
      ? WALLS.map((wall, at) => ({
          id: `${at}`,
          kind: 'block',
          position: placed(centreOf(wall)),
          rotation,
          size: sizeOf(wall),
        }))
      : [{ ...ROOM, position, rotation }];
    const { read } = await litLevel({ solids }, position);
    const readings = lattice(10).flatMap((at) =>
      NORMALS.map((normal) => read(placed(multiply(at, HOLLOW)), rotate(basis, normal))[2]),
    );
    expect(Math.max(...readings)).toBeLessThan(0.02);
    const outside = NORMALS.map((normal) => read(placed(multiply(normal, OUTER)), rotate(basis, normal))[2]);
    expect(Math.min(...outside)).toBeGreaterThan(0.9);
  },
);

test('a glowing room, tilted, is evenly lit into its corners, with every bounce', async () => {
  const rotation: Vec3 = [20, 31, 50];
  const basis = basisFromRotation(rotation);
  // With an albedo of 0.503, the radiance everywhere is 0.503 / (1 − 0.503).
  const materials = [{ id: 'grey', color: '#bcbcbc', emissive: 1 }];
  const { read } = await litLevel({ lighting: NIGHT, materials, solids: [{ ...ROOM, rotation }] }, ZERO);
  const errors = lattice(12).flatMap((at) =>
    NORMALS.filter((normal) => AXES.some((axis) => normal[axis] * at[axis] === -1)).map((normal) =>
      Math.abs(read(rotate(basis, multiply(at, HOLLOW)), rotate(basis, normal))[0] - 1.012),
    ),
  );
  expect(Math.max(...errors)).toBeLessThan(0.05);
});

test('light falls off from a door as a path tracer says, and goes when the door does', async () => {
  const { read, history, settle } = await litLevel({ solids: [{ ...ROOM, cuts: [DOOR] }] }, ZERO);
  const { min, max } = WALLS[5];
  const aroundDoor: Bounds[] = [
    { min, max: [-0.5, max[1], max[2]] },
    { min: [0.5, min[1], min[2]], max },
    { min: [min[0], 0.75, min[2]], max },
    { min, max: [max[0], -1.25, max[2]] },
  ];
  const trace = pathTracer([...WALLS.slice(0, 5), ...aroundDoor], 0.407);
  let [errors, squares] = [0, 0];
  for (const at of lattice(2)) {
    const point = multiply(at, [1.4, 0.8, 1.7]);
    const truth = trace(point, 70);
    for (const normal of NORMALS) {
      errors += (read(point, normal)[1] - truth(normal)) ** 2;
      squares += truth(normal) ** 2;
    }
  }
  expect(Math.sqrt(errors / squares)).toBeLessThan(0.2);
  const floor = [2, 1, 0, -2].map((z) => read([0, -1.25, z], UP)[1]);
  expect(floor).toEqual(floor.toSorted((a, b) => b - a));
  expect(floor[0]).toBeGreaterThan(4 * floor[3]);

  history.transact('Shut', (draft) =>
    draft.put(solid('leaf', 'block', [1, 2, 0.25], { position: [0, -0.25, 2.625] })),
  );
  await settle();
  expect(Math.max(...lattice(4).map((at) => read(multiply(at, HOLLOW), [0, 0, 1])[1]))).toBeLessThan(0.02);
});

test('a sunlit red face reddens a white floor, and so does a lamp on it', async () => {
  const wall = {
    id: 'wall',
    kind: 'block',
    position: [0, 1.5, 0],
    size: [0.5, 3, 6],
    faces: { right: { material: 'red' } },
  };
  const sun = { azimuth: 90, elevation: 30, color: '#ffffff' };
  const markers = [{ id: 'lamp', kind: 'light', position: [1.5, 2, 0] }];
  for (const light of [{ lighting: { ...NIGHT, sun } }, { lighting: NIGHT, markers }]) {
    const { read } = await litLevel({ ...light, solids: [SLAB, wall] }, ZERO);
    const [red, green] = read([0.75, 0, 0], UP);
    expect(red).toBeGreaterThan(Math.max(2 * green, 0.1));
  }
});

test('a terrain hides the sky below it, and throws back its own colour', async () => {
  const land = { id: 'land', kind: 'terrain', size: [16, 0, 16], bands: [], material: 'red' };
  const { read } = await litLevel({ lighting: { ...OVERCAST, quality: 'draft' }, solids: [land] }, ZERO);
  expect(read([0, 0, 0], UP)[1]).toBeCloseTo(1, 1);
  expect(read([0, 0.5, 0], [0, -1, 0]).map((part) => part.toFixed(1))).toEqual(['0.5', '0.1', '0.1']);
});

test('a stretched and turned model hides what the same block hides', async () => {
  const files = new MemoryFiles({ 'crate.glb': await glbOf(CRATE) });
  const place = { id: 'roof', size: [4, 1, 2], rotation: [0, 90, 0] };
  // The crate's origin is its least corner.
  const roofs = [
    { ...place, kind: 'mesh', source: 'crate.glb', position: [-1, 0, 2] },
    { ...place, kind: 'block', position: [0, 0.5, 0] },
  ];
  const lighting = { ...OVERCAST, quality: 'draft' };
  const [model, block] = await Promise.all(
    roofs.map(async (roof) => {
      const text = JSON.stringify({ format: 'formwork-level', version: 1, lighting, solids: [roof] });
      return (await readLight(documentOf(text), files, [0, -0.5, 1], UP)).irradiance[1];
    }),
  );
  expect(block).toBeLessThan(0.7);
  expect(Math.abs(model - block)).toBeLessThan(0.15);
});

test('an edit refills its neighbourhood, and slots come back when solids or the camera leave', async () => {
  const solids = [{ ...SLAB, size: [36, 0.25, 20], material: 'dark' }];
  const { field, history, settle, world } = await litLevel({ lighting: { quality: 'draft' }, solids }, ZERO);
  const [{ fills }, { freeSlots }] = [field, field.bricks];
  history.transact('Add', (draft) => draft.put(solid('crate', 'block', [1, 1, 1], { position: [0, 4, 0] })));
  await settle();
  expect(field.bricks.freeSlots).toBeLessThan(freeSlots);
  expect(field.fills - fills).toBeLessThan(fills / 3);
  history.undo();
  await settle();
  expect(field.bricks.freeSlots).toBe(freeSlots);

  const done = field.fills;
  world.select(['slab']);
  await settle([0.5, 0, 0]);
  expect(field.fills).toBe(done);
  await settle([0, 90, 0]);
  expect(field.bricks.census()[1]).toBeUndefined();
  world.dispose();
  field.follow(ZERO);
  expect(field.busy).toBe(false);
});
