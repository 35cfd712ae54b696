import fc from 'fast-check';
import { expect, test } from 'vitest';
import { basisFromRotation, rotate } from '../../math/rotation.ts';
import { add, dot, multiply, perAxis, scale, type Vec3 } from '../../math/vector.ts';
import { pick } from '../../residency/pick.ts';
import { metres, rotations, solid, vectors, worldOf } from '../../residency/testing/worlds.ts';
import type { Solid } from '../../solids/solid.ts';
import { NEAREST_METRES, projectPoint, rayThrough, viewpointOf, type Camera } from '../camera.ts';
import { ITEM_FIELDS } from '../draw-list.ts';
import { DEFAULT_VIEW_OPTIONS } from '../view-options.ts';
import { WorldView } from '../world-view.ts';

const OPTIONS = { ...DEFAULT_VIEW_OPTIONS, detail: 'off' } as const;

/** Size and position of each piece of a 10 × 3 × 10 m room, with a doorway in its +Z wall. */
const ROOM: [Vec3, Vec3][] = [
  [
    [10, 0.2, 10],
    [0, -0.1, 0],
  ],
  [
    [10.4, 0.2, 10.4],
    [0, 3.1, 0],
  ],
  [
    [0.2, 3, 10],
    [-4.9, 1.5, 0],
  ],
  [
    [0.2, 3, 10],
    [4.9, 1.5, 0],
  ],
  [
    [9.6, 3, 0.2],
    [0, 1.5, -4.9],
  ],
  [
    [4.3, 3, 0.2],
    [-2.65, 1.5, 4.9],
  ],
  [
    [4.3, 3, 0.2],
    [2.65, 1.5, 4.9],
  ],
  [
    [1, 1, 0.2],
    [0, 2.5, 4.9],
  ],
];

const DOORWAY = { kind: 'block', rotation: [0, 0, 0], size: [1, 2, 0.2] } as const;

/** Other ways to make much the same room, of solids that do not fill their boxes. */
const SHELLS: Record<string, (Partial<Solid> & { kind: string; size: Vec3; at: Vec3 })[]> = {
  blocks: ROOM.map(([size, at]) => ({ kind: 'block', size, at })),
  room: [
    {
      kind: 'room',
      size: [10, 3.4, 10],
      at: [0, 1.5, 0],
      thickness: 0.2,
      slab: 0.2,
      cuts: [{ ...DOORWAY, position: [0, -0.5, 4.9] }],
    },
  ],
  yard: [{ kind: 'room', size: [10, 3, 10], at: [0, 1.5, 0], ceiling: false }],
  walls: [
    ...ROOM.slice(0, 4).map(([size, at]) => ({ kind: 'block', size, at, bevel: 0.05 })),
    { kind: 'arch', size: [9.6, 3, 0.2], at: [0, 1.5, -4.9], thickness: 2 },
    { kind: 'block', size: [9.6, 3, 0.2], at: [0, 1.5, 4.9], cuts: [{ ...DOORWAY, position: [0, -0.5, 0] }] },
  ],
};

function room(
  name: string,
  origin: Vec3,
  rotation: Vec3,
  props: { kind: string; at: Vec3; size: Vec3 }[],
  shell = 'blocks',
): Solid[] {
  return [...SHELLS[shell], ...props].map(({ kind, size, at, ...fields }, index) =>
    solid(`${name}-${index}`, kind, size, {
      ...fields,
      position: add(origin, rotate(basisFromRotation(rotation), at)),
      rotation,
    }),
  );
}

const prop = fc.record({
  kind: fc.constantFrom('block', 'block', 'plane', 'ramp', 'wedge'),
  at: fc.tuple(metres(-6, 6), metres(0, 4), metres(-6, 6)),
  size: vectors(0.05, 2),
});

const town = fc
  .array(
    fc.tuple(
      rotations,
      fc.array(prop, { minLength: 10, maxLength: 10 }),
      fc.constantFrom(...Object.keys(SHELLS)),
    ),
    {
      minLength: 9,
      maxLength: 9,
    },
  )
  .map((rooms) =>
    rooms.flatMap(([rotation, props, shell], at) =>
      room(`r${at}`, [13 * ((at % 3) - 1), 0, 13 * (Math.floor(at / 3) - 1)], rotation, props, shell),
    ),
  );

async function seenFrom(solids: Solid[], camera: Camera) {
  const view = new WorldView(await worldOf(solids));
  const viewpoint = viewpointOf(camera, 640, 360);
  const listed = (occlusion: boolean) => {
    const { stats } = view.update(viewpoint, { ...OPTIONS, occlusion });
    const { surfaces } = view;
    return {
      stats,
      slots: new Set(
        Array.from({ length: surfaces.itemCount }, (_, item) => surfaces.read(item, ITEM_FIELDS.slot)),
      ),
    };
  };
  const all = listed(false).slots;
  const { stats, slots } = listed(true);
  return { world: view.world, viewpoint, stats, occluded: all.difference(slots) };
}

test.each([
  ['among the rooms', () => fc.tuple(metres(-20, 20), metres(0.1, 3), metres(-20, 20))],
  ['from the air', () => fc.tuple(metres(-150, 150), metres(20, 200), metres(-150, 150))],
  [
    'inside or against a solid',
    (solids: Solid[]) =>
      fc
        .tuple(fc.constantFrom(...solids), vectors(-0.16, 0.16))
        .map(([{ position }, offset]) => add(position, offset)),
  ],
  [
    'in or against the wall of a room',
    (solids: Solid[]) =>
      fc
        .tuple(
          fc.constantFrom(...solids.filter(({ id }) => id.endsWith('-0'))),
          metres(4.6, 5.1),
          metres(-5, 5),
        )
        .map(([{ position, rotation }, x, z]) =>
          add(position, rotate(basisFromRotation(rotation), [x, 0, z])),
        ),
  ],
])('nothing that a ray can reach is occluded, with the eye %s', async (_name, eyes) => {
  let occludedInAll = 0;
  const scene = town.chain((solids) =>
    fc.record({
      solids: fc.constant(solids),
      eye: eyes(solids),
      target: vectors(-10, 10),
      fov: metres(30, 110),
    }),
  );
  await fc.assert(
    fc.asyncProperty(scene, async ({ solids, ...camera }) => {
      const { world, viewpoint, occluded } = await seenFrom(solids, camera);
      const reached = (x: number, y: number) => {
        if (!(x >= 0 && x <= 640 && y >= 0 && y <= 360)) return undefined;
        // What lies before the near plane is cut away, and so hides nothing.
        const { origin, direction } = rayThrough(viewpoint, x, y);
        const skip = NEAREST_METRES / dot(direction, viewpoint.forward);
        return pick(world, { origin: add(origin, scale(direction, skip)), direction })?.slot;
      };
      for (const slot of occluded) {
        const { centre, basis, halfSize } = world.boxOf(solids[slot]);
        for (let sample = 0; sample < 27; sample++) {
          const local = perAxis(
            (axis) => halfSize[axis] * 0.999 * ((Math.floor(sample / 3 ** axis) % 3) - 1),
          );
          const { x, y } = projectPoint(viewpoint, add(centre, rotate(basis, local)));
          if (reached(x, y) === slot) expect.fail(`${solids[slot].id} can be seen at ${x}, ${y}`);
        }
      }
      occludedInAll += occluded.size;
    }),
    { seed: 10, numRuns: 40 },
  );
  expect(occludedInAll).toBeGreaterThan(400);
});

test.each(['blocks', 'room', 'walls'])(
  'of %s, a wall hides what is beside its doorway, and not what is seen through it',
  async (shell) => {
    const crates = [0, 3].map((x) => ({
      kind: 'block',
      at: [x, 1, 0] as Vec3,
      size: [0.5, 0.5, 0.5] as Vec3,
    }));
    const { occluded } = await seenFrom(room('r', [0, 0, 0], [0, 0, 0], crates, shell), {
      eye: [0, 1, 12],
      target: [0, 1, 0],
      fov: 60,
    });
    const first = SHELLS[shell].length;
    expect([occluded.has(first), occluded.has(first + 1)]).toEqual([false, true]);
  },
);

test('a room hides the outside from within, but not from inside its wall', async () => {
  const solids = room(
    'r',
    [0, 0, 0],
    [0, 0, 0],
    [{ kind: 'block', at: [4.9, 1.5, -9], size: [0.1, 0.1, 0.1] }],
    'room',
  );
  const hides = async (eye: Vec3) =>
    (await seenFrom(solids, { eye, target: [4.9, 1.5, -9], fov: 60 })).occluded.has(1);
  expect([await hides([2, 1.5, 0]), await hides([4.9, 1.5, 0])]).toEqual([true, false]);
});

test('a room hides none of its own faces from an eye within it', async () => {
  await fc.assert(
    fc.asyncProperty(vectors(2, 40), rotations, vectors(-0.35, 0.35), async (size, rotation, share) => {
      const view = new WorldView(await worldOf([solid('a', 'room', size, { rotation })]));
      const eye = rotate(basisFromRotation(rotation), multiply(share, size));
      const viewpoint = viewpointOf({ eye, target: [0, 0, 0.0001], fov: 90 }, 640, 360);
      const drawn = (occlusion: boolean) =>
        view.update(viewpoint, { ...OPTIONS, occlusion }).stats.trianglesDrawn;
      expect(drawn(true)).toBe(drawn(false));
    }),
    { seed: 12, numRuns: 40 },
  );
});

test('a roof only a dozen pixels wide hides what is under it', async () => {
  const crate = { kind: 'block', at: [0, 2, 0] as Vec3, size: [1, 1, 1] as Vec3 };
  const { occluded } = await seenFrom(room('r', [0, 0, 0], [0, 0, 0], [crate]), {
    eye: [60, 220, 90],
    target: [0, 0, 0],
    fov: 60,
  });
  expect(occluded).toContain(ROOM.length);
});

test('a solid never occludes itself, nor its exact copy', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('block', 'plane'),
      vectors(0.05, 20),
      rotations,
      vectors(-30, 30),
      async (kind, size, rotation, eye) => {
        const twins = ['a', 'b'].map((id) => solid(id, kind, size, { rotation }));
        expect((await seenFrom(twins, { eye, target: [0, 0, 0], fov: 60 })).stats.reasons.occluded).toBe(0);
      },
    ),
    { seed: 11 },
  );
});
