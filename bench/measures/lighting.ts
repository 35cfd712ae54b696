import { join } from 'node:path';
import { BufferAttribute, BufferGeometry, FrontSide, Ray } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { loadLevel } from '../../host/cli/load-level.ts';
import { modelFilesBeside } from '../../host/cli/model-files.ts';
import { packageFolder } from '../../host/cli/package-folder.ts';
import { forEachTriangle, fullTriangleCount } from '../../shared/geometry/shape.ts';
import { withWholeWorld } from '../../shared/inspect/whole-world.ts';
import { History } from '../../shared/level/history.ts';
import { IrradianceField } from '../../shared/lighting/irradiance-field.ts';
import { BRICK_STEPS, slotWord, spacingOf } from '../../shared/lighting/probe-layout.ts';
import { directionsOf } from '../../shared/lighting/tracing/directions.ts';
import { INSIDE } from '../../shared/lighting/tracing/form.ts';
import { newRay, RAY_END } from '../../shared/lighting/tracing/ray-tree.ts';
import { wholeSceneOf } from '../../shared/lighting/whole-scene.ts';
import { sizeOf } from '../../shared/math/bounds.ts';
import { rotate } from '../../shared/math/rotation.ts';
import { add, multiply, perAxis, type Vec3 } from '../../shared/math/vector.ts';
import type { World } from '../../shared/residency/world.ts';
import { isSeen } from '../../shared/solids/solid.ts';
import { givenLevel, type LevelFile } from '../levels/level-files.ts';
import { posesAlong, type Pose } from '../levels/paths.ts';
import { count, fasterBy, figure, longTask, median, milliseconds, type Row } from '../report.ts';
import type { Measure } from './measure.ts';

const ORIGINS = 2000;
const RAYS_EACH = 64;
const USABLE_MILLISECONDS = 2000;
const LIVING_ROOM: Pose = { eye: [0.5, 1.7, 3.3], target: [-3, 1.2, -2], fov: 60 };
const MOVED_WALL = 'Kitchen wall';

const inWorld = async <Result>(
  { path }: LevelFile,
  work: (world: World) => Promise<Result>,
): Promise<Result> => withWholeWorld(await loadLevel(path), modelFilesBeside(path), work);

function meshOf(world: World): MeshBVH {
  const slots = [...world.drawn.keys()].filter(
    (slot) => world.shapeAt(slot) && world.shows(slot) && isSeen(world.at(slot)!),
  );
  const positions = new Float32Array(
    slots.reduce((sum, slot) => sum + 9 * fullTriangleCount(world.shapeAt(slot)!.shape), 0),
  );
  let at = 0;
  for (const slot of slots) {
    const { shape } = world.shapeAt(slot)!;
    const { centre, basis, halfSize } = world.boxOf(world.at(slot)!);
    const put = (corner: Vec3): void =>
      positions.set(add(centre, rotate(basis, multiply(corner, halfSize))), 3 * at++);
    for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++)
      forEachTriangle(shape, meshlet, (a, b, c) => [a, b, c].forEach(put));
  }
  return new MeshBVH(new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)), {
    strategy: SAH,
  });
}

/** The first hit of the same rays, all round from points in the air beside solids, by processor time. */
function raysRow(world: World, repeats: number): Row {
  const [scene, mesh, directions] = [wholeSceneOf(world), meshOf(world), directionsOf(RAYS_EACH)];
  const [flat, ray, solids] = [newRay(), new Ray(), world.document.solids()];
  const origins = Array.from({ length: ORIGINS }, (_, at) => {
    const { centre } = world.boxOf(solids[Math.floor((at * solids.length) / ORIGINS)]);
    return add(
      centre,
      perAxis((axis) => 3 * Math.sin(at * (axis + 1.3))),
    );
  }).filter((origin) => !(scene.trace(Float64Array.of(...origin, 0, 1, 0, 1)) && scene.side === INSIDE));
  const ours = (origin: Vec3, at: number): boolean => {
    for (let axis = 0; axis < 3; axis++) {
      flat[axis] = origin[axis];
      flat[3 + axis] = directions[at + axis];
    }
    flat[RAY_END] = 1e9;
    return scene.trace(flat);
  };
  const theirs = (origin: Vec3, at: number): boolean => {
    ray.origin.fromArray(origin);
    ray.direction.fromArray(directions, at);
    return mesh.raycastFirst(ray, FrontSide) !== null;
  };
  const rays = origins.length * RAYS_EACH;
  const runs = Array.from({ length: repeats + 1 }, () =>
    [ours, theirs].map((cast) => {
      const start = process.threadCpuUsage();
      let hits = 0;
      for (const origin of origins)
        for (let at = 0; at < directions.length; at += 3) if (cast(origin, at)) hits++;
      return { hits, microseconds: process.threadCpuUsage(start).user };
    }),
  ).slice(1);
  const [product, peer] = [0, 1].map((side) => median(runs.map((run) => run[side].microseconds)));
  const [ourHits, theirHits] = runs[0].map(({ hits }) => hits);
  if (Math.abs(ourHits - theirHits) > rays / 100)
    throw new Error(`The tracers disagree: ${ourHits} and ${theirHits} hits.`);
  return {
    measure: 'Rays a second',
    product: `${figure(rays / product)} million`,
    against: `three-mesh-bvh ${figure(rays / peer)} million`,
    ...fasterBy(product, peer, 2),
  };
}

function probesRow(world: World, { bricks }: IrradianceField): Row {
  const used = bricks.all().length * BRICK_STEPS ** 3;
  const uniform = sizeOf(world.bounds!).reduce(
    (all, side) => all * (Math.ceil(side / spacingOf(bricks.shape, 1)) + 1),
    1,
  );
  return {
    measure: 'Probes',
    product: count(used),
    against: `the finest spacing over the level's bounds, ${count(uniform)}`,
    ratio: `${figure((100 * used) / uniform)}%`,
  };
}

async function settledField(world: World, eye: Vec3): Promise<IrradianceField> {
  const field = new IrradianceField(world);
  field.follow(eye);
  await field.settled();
  return field;
}

async function wallRow(world: World, field: IrradianceField): Promise<Row[]> {
  const wall = world.document.solids().find(({ name }) => name === MOVED_WALL);
  if (!wall) return [];
  const { rays } = field;
  const before = field.bricks.probes.words.slice();
  const history = new History(world.document, { capture: () => undefined, restore: () => undefined });
  history.transact('Move', (draft) => draft.put({ ...wall, position: add(wall.position, [0.5, 0, 0]) }));
  await field.settled();
  const bricks = field.bricks.all();
  const changed = bricks.filter(({ slot }) =>
    field.bricks.probes.words
      .subarray(slotWord(slot), slotWord(slot + 1))
      .some((word, at) => word !== before[slotWord(slot) + at]),
  );
  return [
    {
      measure: 'Bricks changed by moving one wall',
      product: `${count(changed.length)}, with ${count(field.rays - rays)} rays`,
      against: `all ${count(bricks.length)}, with ${count(rays)} rays`,
      ratio: `${figure((100 * changed.length) / bricks.length)}%`,
    },
  ];
}

export const lightHouse: Measure = {
  id: 'light-house',
  sizes: [1],
  ownLevel: async () => givenLevel(join(packageFolder, 'levels', 'house.level.json')),
  async run({ arena, rasteriser, level, repeats }) {
    const { usable, settled } = await arena.withLevel(level, rasteriser, (session) =>
      session.probe('timeLighting', LIVING_ROOM),
    );
    const target = { text: `≤ ${milliseconds(USABLE_MILLISECONDS)}`, met: usable <= USABLE_MILLISECONDS };
    return inWorld(level, async (world) => {
      const field = await settledField(world, LIVING_ROOM.eye);
      return [
        { measure: 'Lit view to every brick traced', product: milliseconds(usable), target },
        { measure: 'Lit view to settled', product: milliseconds(settled) },
        raysRow(world, repeats),
        probesRow(world, field),
        ...(await wallRow(world, field)),
      ];
    });
  },
};

export const lightRays: Measure = {
  id: 'light-rays',
  drawsNothing: true,
  sizes: [10_000],
  run: ({ level, repeats }) => inWorld(level, async (world) => [raysRow(world, repeats)]),
};

export const lightCity: Measure = {
  id: 'light-city',
  async run({ arena, rasteriser, level }) {
    const poses = posesAlong('street', level.site, 2);
    const { longest, mostBricks, pool } = await arena.withLevel(level, rasteriser, (session) =>
      session.probe('lightAlong', poses),
    );
    return [
      {
        measure: 'Longest task while the light settles',
        product: longTask(longest),
        target: { text: '≤ 50 ms', met: longest <= 50 },
      },
      { measure: 'Slots in use', product: count(mostBricks), against: `the pool, ${count(pool)}` },
      await inWorld(level, async (world) => probesRow(world, await settledField(world, poses[0].eye))),
    ];
  },
};
