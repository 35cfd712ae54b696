import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bumpyRing } from '../geometry/testing/surfaces.ts';
import type { Bytes } from '../host/calls.ts';
import { History } from '../level/history.ts';
import { newSolid } from '../level/new-solid.ts';
import { documentOf, levelText } from '../level/testing/level-text.ts';
import { meetTriangle } from '../math/ray.ts';
import { normalise, subtract, vectorAt, type Vec3 } from '../math/vector.ts';
import { CRATE, glbOf, gltfOf, jsonBytes, MemoryFiles, TILE } from '../models/testing/gltf-files.ts';
import { viewpointOf } from '../view/camera.ts';
import { DEFAULT_VIEW_OPTIONS } from '../view/view-options.ts';
import { WorldView } from '../view/world-view.ts';
import { inlineExecutor, type Executor } from '../work/jobs.ts';
import { runNow } from '../work/steps.ts';
import { pick } from './pick.ts';
import { World } from './world.ts';

const RING = bumpyRing(60, 20);
const DOWN: Vec3 = [0, -1, 0];

/** Opens a level of these models. Their builds wait for `gate`. */
function open(files: MemoryFiles, solids: object[], gate = Promise.resolve()) {
  const builds: unknown[] = [];
  const executor: Executor = {
    async run(name, input, options) {
      if (name === 'buildModel') await (builds.push(input), gate);
      return inlineExecutor.run(name, input, options);
    },
  };
  const records = solids.map((fields, at) => JSON.stringify({ id: `s${at}`, kind: 'mesh', ...fields }));
  const world = new World(documentOf(levelText(...records)), executor, files);
  runNow(world.load());
  const history = new History(world.document, { capture: () => null, restore: () => undefined });
  return { world, builds, history };
}

async function loaded(files: MemoryFiles, ...solids: object[]) {
  const opened = open(files, solids);
  await opened.world.settled();
  return opened;
}

describe('the sidecar', () => {
  async function builtRing() {
    const { json, buffer } = await gltfOf(RING, 'data/my%20ring.bin');
    json.images = [{ uri: 'bark.png' }];
    const files = new MemoryFiles({ 'props/ring.gltf': jsonBytes(json), 'props/data/my ring.bin': buffer });
    const load = () => loaded(files, { source: 'props/ring.gltf' });
    return { files, load, first: await load() };
  }

  test('gives the shape that was built, with no build and no texture read', async () => {
    const { files, load, first } = await builtRing();
    const second = await load();
    expect([first.builds.length, second.builds.length]).toEqual([1, 0]);
    expect(second.world.shapeAt(0)!.shape).toEqual(first.world.shapeAt(0)!.shape);
    expect(new Set(files.reads)).toEqual(new Set(Object.keys(files.contents)));
  });

  const flipped = (at: number) => (bytes: Bytes) => bytes.with(at, bytes.at(at)! ^ 1);
  test.each<[string, string, (bytes: Bytes) => Bytes]>([
    ['the model changes', 'props/ring.gltf', (bytes) => Uint8Array.from([...bytes, 32])],
    ['a side file changes', 'props/data/my ring.bin', flipped(0)],
    ['its header is damaged', 'props/ring.gltf.meshlets', flipped(60)],
    ['its last byte is damaged', 'props/ring.gltf.meshlets', flipped(-1)],
    ['it is cut short', 'props/ring.gltf.meshlets', (bytes) => bytes.slice(0, -4)],
    ['it is empty', 'props/ring.gltf.meshlets', () => new Uint8Array(0)],
  ])('is built again, once, when %s', async (_, path, change) => {
    const { files, load } = await builtRing();
    files.contents[path] = change(files.contents[path]);
    expect([(await load()).builds.length, (await load()).builds.length]).toEqual([1, 0]);
  });

  test('is done without in a read-only folder', async () => {
    const files = Object.assign(new MemoryFiles({ 'a.glb': await glbOf(CRATE) }), { isReadOnly: true });
    expect((await loaded(files, { source: 'a.glb' })).world.meshlets).toBe(12);
    expect(Object.keys(files.contents)).toEqual(['a.glb']);
  });
});

test('while a model builds, the rest is drawn, and it is a box with no candidates that can be picked', async () => {
  const gate = Promise.withResolvers<void>();
  const files = new MemoryFiles({ 'a.glb': await glbOf(CRATE) });
  const solids = [{ source: 'a.glb' }, { kind: 'block', size: [1, 1, 1], position: [-3, 0, 0] }];
  const { world, builds } = open(files, solids, gate.promise);
  await world.settledButForModels();
  await expect.poll(() => builds.length).toBe(1);
  const camera = viewpointOf({ eye: [0, 0, 40], target: [0, 0, 0], fov: 60 }, 800, 600);
  const reasons = () =>
    Object.values(new WorldView(world).update(camera, DEFAULT_VIEW_OPTIONS).stats.reasons);
  expect([world.busy, reasons().reduce((a, b) => a + b)]).toEqual([true, 12]);
  expect(pick(world, { origin: [0.9, 9, 2.9], direction: DOWN })).toMatchObject({ slot: 0, distance: 7 });
  gate.resolve();
  await world.settled();
  expect(reasons().reduce((a, b) => a + b)).toBe(24);
});

test('a cancelled build leaves a message and no sidecar, and a reload finishes it', async () => {
  const gate = Promise.withResolvers<void>();
  const files = new MemoryFiles({ 'a.glb': await glbOf(CRATE) });
  const { world, builds } = open(files, [{ source: 'a.glb' }], gate.promise);
  await expect.poll(() => builds.length).toBe(1);
  const model = world.models.find('a.glb')!;
  world.models.cancel(model);
  gate.resolve();
  await world.settled();
  expect([model.failure, world.meshlets, Object.keys(files.contents)]).toEqual([
    'Building a.glb was cancelled.',
    0,
    ['a.glb'],
  ]);
  world.models.reload(model);
  await world.settled();
  expect([model.failure, world.meshlets]).toEqual([undefined, 12]);
});

test('a closed world takes no late model', async () => {
  const gate = Promise.withResolvers<void>();
  const { world, builds } = open(
    new MemoryFiles({ 'a.glb': await glbOf(CRATE) }),
    [{ source: 'a.glb' }],
    gate.promise,
  );
  await expect.poll(() => builds.length).toBe(1);
  const settling = world.settled();
  world.dispose();
  gate.resolve();
  await settling;
  expect(world.shapeAt(0)).toBeUndefined();
});

test.each([
  ['gone.glb', 'There is no gone.glb.'],
  ['junk.glb', 'junk.glb cannot be used: it is empty.'],
  ['tree.fbx', 'tree.fbx is not a .glb or .gltf model.'],
  ['https://example.invalid/a.glb', 'never from a network'],
  ['remote.gltf', 'https://example.invalid/a.bin is not a relative path'],
])('%s fails with its reason, and no URL reaches the host', async (source, message) => {
  const { json } = await gltfOf(CRATE, 'https://example.invalid/a.bin');
  const files = new MemoryFiles({ 'junk.glb': new Uint8Array(0), 'remote.gltf': jsonBytes(json) });
  const { world } = await loaded(files, { source, size: [4, 4, 4] });
  expect(world.models.find(source)!.failure).toContain(message);
  expect(files.reads.filter((path) => path.includes(':'))).toEqual([]);
  expect(pick(world, { origin: [1.9, 9, 0], direction: DOWN })?.distance).toBe(7);
});

test('placements share one shape however its path is spelt, until the last one goes', async () => {
  const files = new MemoryFiles({ 'props/a.glb': await glbOf(RING) });
  const spellings = ['props/a.glb', './props/a.glb', 'props\\a.glb'];
  const { world, builds, history } = await loaded(files, ...spellings.map((source) => ({ source })));
  const resident = world.shapeAt(0)!;
  expect([builds.length, world.models.bytes, world.meshlets]).toEqual([
    1,
    resident.bytes,
    3 * resident.shape.meshletCount,
  ]);
  history.transact('Swap', (draft) => {
    for (const id of ['s0', 's1', 's2']) draft.remove(id);
    draft.put(newSolid('mesh', { id: 'new', source: spellings[0] }));
  });
  expect(world.shapeAt(3)).toBe(resident);
  history.transact('Replace', (draft) => draft.put(newSolid('block', { id: 'new', size: [1, 1, 1] })));
  await world.settled();
  expect([world.models.count, world.models.bytes, world.meshlets]).toEqual([0, 0, 12]);
  history.undo();
  await world.settled();
  expect([builds.length, world.meshlets]).toEqual([1, resident.shape.meshletCount]);
});

test.each<[string, object, Vec3, Vec3]>([
  ['crate.glb', {}, [10.5, 1, 1.5], [0.5, 1, 1.5]],
  ['crate.glb', { size: [4, 1, 3] }, [12, 0.5, 1.5], [2, 0.5, 1.5]],
  ['crate.glb', { size: [4, 1, 3], rotation: [0, 90, 0] }, [11.5, 0.5, -2], [2, 0.5, 1.5]],
  ['tile.glb', { size: [6, 5, 8] }, [10, 0, 0], [3, 0, 4]],
])('%s with %j is stretched and turned about its origin', async (source, fields, centre, halfSize) => {
  const files = new MemoryFiles({ 'crate.glb': await glbOf(CRATE), 'tile.glb': await glbOf(TILE) });
  const { world } = await loaded(files, { source, position: [10, 0, 0], ...fields });
  expect(world.boxOf(world.document.at(0)!)).toMatchObject({ centre, halfSize });
  const hit = pick(world, { origin: [centre[0] + 0.1, 9, centre[2]], direction: DOWN })!;
  expect([hit.point[1], hit.normal[1]]).toEqual([expect.closeTo(centre[1] + halfSize[1]), 1]);
});

test('a double-sided sheet is drawn and picked from behind', async () => {
  const { json } = await gltfOf(TILE);
  json.materials = [{ doubleSided: true }];
  json.meshes![0].primitives[0].material = 0;
  const { world } = await loaded(new MemoryFiles({ 'a.gltf': jsonBytes(json) }), { source: 'a.gltf' });
  expect(pick(world, { origin: [0.5, -3, 0], direction: [0, 1, 0] })?.normal[1]).toBe(-1);
  const below = viewpointOf({ eye: [0, -30, 1], target: [0, 0, 0], fov: 60 }, 800, 600);
  expect(new WorldView(world).update(below, DEFAULT_VIEW_OPTIONS).stats.trianglesDrawn).toBe(4);
});

test("a pick equals the nearest of the file's own triangles", async () => {
  const { world } = await loaded(new MemoryFiles({ 'a.glb': await glbOf(RING) }), { source: 'a.glb' });
  const point = (reach: number) =>
    fc.tuple(
      ...[0, 1, 2].map(() => fc.integer({ min: -997, max: 997 }).map((at) => (reach * (at + 0.37)) / 997)),
    ) as fc.Arbitrary<Vec3>;
  const corner = (at: number) => vectorAt(RING.positions, 3 * RING.indices[at]);
  let hits = 0;
  fc.assert(
    fc.property(point(5), point(1.3), (origin, target) => {
      const ray = { origin, direction: normalise(subtract(target, origin)) };
      let nearest = Infinity;
      for (let at = 0; at < RING.indices.length; at += 3) {
        nearest = Math.min(nearest, meetTriangle(ray, corner(at), corner(at + 1), corner(at + 2)));
      }
      expect(pick(world, ray)?.distance ?? Infinity).toBeCloseTo(nearest, 3);
      if (nearest < Infinity) hits++;
    }),
    { seed: 2, numRuns: 200 },
  );
  expect(hits).toBeGreaterThan(30);
});
