import { expect, test, vi } from 'vitest';
import { PLAYERS } from '../level/players.ts';
import { documentOf, levelText } from '../level/testing/level-text.ts';
import { distance, type Vec3 } from '../math/vector.ts';
import { glbOf, MemoryFiles, TILE } from '../models/testing/gltf-files.ts';
import { buildCount } from '../residency/shape-cache.ts';
import { World } from '../residency/world.ts';
import type { Terrain } from '../solids/terrain.ts';
import { fieldOf } from '../terrain/field.ts';
import { inlineExecutor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import { thirdPersonCamera } from './play-camera.ts';
import { loadRapier } from './rapier.ts';
import { PlaySession } from './session.ts';
import { startAlong } from './start.ts';
import { box, FLOOR, FORWARD, hold, play, STILL, walk } from './testing/walks.ts';

const at = (point: Vec3, digits = 1.5) => point.map((value) => expect.closeTo(value, digits));
const wall = (fields: object = {}) => box([0, 2, -2.5], [20, 4, 1], fields);

test('a walk ends in the same place at any frame rate', async () => {
  const ends: Vec3[] = [];
  for (const rate of [3, 30, 60, 144]) {
    const session = await play('unity', [FLOOR, box([0, 1, -2.5], [9, 2, 3], { kind: 'stairs' })]);
    for (const intent of [FORWARD, { ...FORWARD, yaw: 70, jump: true }])
      for (let frame = 0; frame < rate; frame++) session.advance(1 / rate, intent);
    ends.push(session.player.feet);
  }
  expect(ends).toEqual(ends.map(() => ends[0]));
  expect(distance(ends[0], [0, 0, 0])).toBeGreaterThan(6);
});

test('the picture moves evenly between steps', async () => {
  const session = await play('unity', [FLOOR]);
  session.advance(0.1, FORWARD);
  for (let frame = 0; frame < 10; frame++) {
    const before = session.stance().eye[2];
    session.advance(1 / 144, FORWARD);
    expect(before - session.stance().eye[2]).toBeCloseTo(4 / 144, 5);
  }
});

test.each([
  [{ role: 'collider' }, -1.7],
  [{ hidden: true }, -1.7],
  [{ role: 'trigger' }, -4],
  [{ role: 'decoration' }, -4],
])('a wall with %j lets the player get to z = %f', async (fields, z) => {
  expect(walk(await play('unity', [FLOOR, wall(fields)]), 4)).toEqual(at([0, 0, z]));
});

test('isolation takes no floor away, and Play adds nothing to residency', async () => {
  const { world } = (await play('unity', [FLOOR, wall()])).index;
  world.isolate([]);
  const before = [world.bytes, world.revision, buildCount()];
  const session = new PlaySession(await loadRapier(), world, { feet: [0, 0, 0], yaw: 0 });
  expect([walk(session, 4), session.index.hiddenCount]).toEqual([at([0, 0, -1.7]), 2]);
  session.dispose();
  expect([world.bytes, world.revision, buildCount()]).toEqual(before);
});

test('triggers, goals and a fall are told with their times, and the path breaks at the fall', async () => {
  const solids = [box([0, -0.5, 0], [4, 1, 16]), wall({ role: 'trigger' })];
  const goals = [
    [0, 0, -6],
    [0, 3, -6],
  ].map((position, id) => ({ id: `g${id}`, kind: 'goal', position }));
  const session = await play('unity', solids, [0, 0, 0], goals);
  hold(session, 2.5);
  expect(hold(session, 2, STILL).at(-1)).toEqual(at([0, 0, 0]));
  expect(session.events.map(({ kind, record, seconds }) => [kind, record?.id, seconds])).toEqual([
    ['trigger', 's1', expect.closeTo(1.7 / 4, 1)],
    ['goal', 'g0', expect.closeTo(5.2 / 4, 1)],
    ['fall', undefined, expect.closeTo(8.3 / 4 + Math.sqrt((2 * 16) / 15), 1)],
  ]);
  expect(session.trail.segments[0]).toEqual([at([0, 0, 0]), at([0, 0, -8.3], 0)]);
  expect(session.trail.segments.at(-1)![1][1]).toBeLessThan(-15);
});

test.each<[string, Vec3, Vec3]>([
  ['a little inside the floor', [0, -0.2, 0], [0, 0, 0]],
  ['a little inside a wall', [0, 0, -1.78], [0, 0, -1.68]],
  ['deep inside a tower', [20, 0, 0], [20, 9, 0]],
  ['in the air', [0, 3, 0], [0, 0, 0]],
])('a spawn %s ends up standing', async (_, spawn, end) => {
  const session = await play('unity', [FLOOR, wall(), box([20, 4.5, 0], [8, 9, 8])], spawn);
  expect([hold(session, 1, STILL).at(-1), session.player.isGrounded]).toEqual([at(end, 1), true]);
});

test('a spawn over nothing flies', async () => {
  const session = await play('unity', [], [1, 2, 3]);
  expect([hold(session, 1, STILL).at(-1), session.player.isFlying]).toEqual([[1, 2, 3], true]);
});

test('a start along a ray stands clear of the wall that it meets', async () => {
  const { world } = (await play('unity', [FLOOR, wall()])).index;
  const start = startAlong(world, { origin: [0, 1, -9], direction: [0, 0, 1] }, PLAYERS.unity)!;
  expect([start.feet, Math.abs(start.yaw)]).toEqual([at([0, 1, -3.3]), 180]);
});

test('only what is near has colliders, all along a long walk', async () => {
  const tiles = Array.from({ length: 300 }, (_, row) => box([0, -0.5, -row], [2, 1, 1]));
  const session = await play('quake', tiles);
  expect(walk(session, 100)).toEqual(at([0, 0, -100]));
  expect(session.player.obstacles.colliderCount).toBeLessThan(12);
});

test.each(['unity', 'godot'] as const)('the %s player climbs a quarter turn of stairs', async (name) => {
  const solids = [
    FLOOR,
    box([-3, 1, -3], [6, 2, 6], { kind: 'stairs', turn: 90 }),
    box([-8, 1, -4], [4, 2, 4]),
  ];
  const session = await play(name, solids, [-1.8, 0, 2]);
  walk(session, 2);
  for (let yaw = 5; yaw < 90; yaw += 10) walk(session, 0.73, { yaw });
  expect(walk(session, 1, { yaw: 90 })[1]).toBeCloseTo(2, 2);
});

test('the third-person camera stays before a wall', async () => {
  const { world } = (await play('unity', [FLOOR, wall()])).index;
  const cameraAt = (yaw: number) => thirdPersonCamera(world, [0, 1.65, 0], { yaw, pitch: 0 }, 1.8).eye;
  expect(cameraAt(0)).toEqual(at([0, 2.19, 3.6]));
  expect(cameraAt(180)[2]).toSatisfy((z: number) => z > -1.95 && z < -1.8);
});

test('a model blocks by its triangles, stretched and turned as it is placed', async () => {
  const files = new MemoryFiles({ 'tile.glb': await glbOf(TILE) });
  const tile = { id: 'tile', kind: 'mesh', source: 'tile.glb', size: [4, 0, 60], rotation: [20, 0, 0] };
  const world = new World(documentOf(levelText(JSON.stringify(tile))), inlineExecutor, files);
  runNow(world.load());
  await world.settled();
  const session = new PlaySession(await loadRapier(), world, { feet: [0, 0, 0], yaw: 0 });
  expect(walk(session, 12)).toEqual(at([0, 12.3 * Math.tan(Math.PI / 9), -12]));
  session.dispose();
});

test('the player comes up out of a terrain, and keeps to its ground', async () => {
  const bands = [{ type: 'fbm' }];
  const session = await play('unity', [
    { kind: 'terrain', position: [0, 30, 0], size: [4000, 0, 4000], bands },
  ]);
  const ground = fieldOf(session.index.world.document.at(0) as Terrain, 'ground');
  const path = hold(session, 8, { yaw: 20 });
  const gaps = path.map(([x, y, z]) => y - 30 - ground.height(x, z));
  // The rim of the body rests on a slope, so its middle is up to radius × gradient above the ground.
  expect(Math.min(...gaps)).toBeGreaterThan(-0.02);
  expect(Math.max(...gaps)).toBeLessThan(0.3 * ground.slope + 0.02);
  expect(Math.hypot(path.at(-1)![0], path.at(-1)![2])).toBeCloseTo(32, 0);
});

test('the walk goes on after a panic in Rapier', async () => {
  const session = await play('unity', [FLOOR, wall()], [0, 0, 3]);
  walk(session, 1);
  const step = vi.spyOn(session.player.obstacles.physics, 'step').mockImplementation(() => {
    throw new Error('unreachable');
  });
  expect(walk(session, 6)).toEqual(at([0, 0, -1.7]));
  expect(step).toHaveBeenCalledOnce();
});

test('stopping frees the physics world', async () => {
  const { world } = (await play('unity', [FLOOR])).index;
  const session = new PlaySession(await loadRapier(), world, { feet: [0, 0, 0], yaw: 0 });
  const free = vi.spyOn(session.player.obstacles.physics.colliders.raw, 'free');
  session.dispose();
  expect(free).toHaveBeenCalledOnce();
});
