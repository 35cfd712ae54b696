import { readdirSync, readFileSync } from 'node:fs';
import { Triangle, Vector3, type MeshStandardMaterial } from 'three';
import { describe, expect, test } from 'vitest';
import { inspectLevel } from '../inspect/inspect-level.ts';
import { documentOf } from '../level/testing/level-text.ts';
import { CRATE, documentWith, glbOfDocument, MemoryFiles } from '../models/testing/gltf-files.ts';
import { ENGINES } from './format.ts';
import {
  complaintsOf,
  exported,
  exportSteps,
  jsonOf,
  levelOf,
  loadGlb,
  loadObj,
  materialNameOf,
  measured,
  meshesOf,
  trianglesIn,
} from './testing/exports.ts';
import { requireExportSize } from './text-chunks.ts';

const block = (id: string, fields: object = {}) => ({ id, kind: 'block', size: [2, 2, 2], ...fields });
const near = (values: readonly number[], digits = 4) => values.map((value) => expect.closeTo(value, digits));

const crate = documentWith(CRATE);
crate.mesh.listPrimitives()[0].setMaterial(crate.document.createMaterial().setBaseColorFactor([0, 1, 0, 1]));
const files = new MemoryFiles({ 'crate.glb': await glbOfDocument(crate.document) });

const MIXED = levelOf(
  [
    block('painted', { group: 'inner', rotation: [10, 20, 30], faces: { top: { material: 'red' } } }),
    block('zone', { role: 'trigger', position: [5, 0, 0], hidden: true }),
    block('fence', { role: 'collider', position: [-5, 0, 0] }),
    { id: 'egg', kind: 'sphere', size: [1, 3, 2], sides: 10, role: 'decoration', group: 'outer' },
    { id: 'spiral', kind: 'stairs', size: [4, 1, 4], turn: 200, position: [0, 0, 9] },
    { id: 'crate', kind: 'mesh', source: 'crate.glb', size: [1, 2, 3], position: [9, 0, 0] },
    { id: 'copy', kind: 'prefab', prefab: 'hut', position: [0, 7, 1], rotation: [0, 40, 5], group: 'inner' },
  ],
  {
    groups: [
      { id: 'inner', parent: 'outer', pivot: [1, 2, 3] },
      { id: 'outer', pivot: [-4, 0, 1] },
    ],
    prefabs: [{ id: 'hut', solids: [{ id: 'roof', kind: 'wedge', size: [3, 1, 5], position: [1, 1, 0] }] }],
    markers: [
      { id: 'start', kind: 'spawn', position: [1, 0, 2], rotation: [0, 90, 0], properties: { team: 2 } },
      { id: 'lamp', kind: 'light', color: '#ff0000', intensity: 2, range: 5, cone: 90 },
      { id: 'person', kind: 'figure' },
    ],
  },
);

/** Terrain is exported at a tolerance, and not as it is inspected. */
const samples = readdirSync('levels').filter(
  (name) => name.endsWith('.level.json') && !/^(valley|harbour)/.test(name),
);
const LEVELS = [
  ...samples.map((name) => ({ name, level: documentOf(readFileSync(`levels/${name}`, 'utf8')) })),
  { name: 'a level with a bit of everything', level: MIXED },
];

describe.each([...LEVELS, { name: 'an empty level', level: levelOf([]) }])('$name', ({ level }) => {
  test.each(ENGINES)('passes the Khronos validator for %s, separate and merged', async (engine) => {
    for (const merged of [false, true]) {
      const name = merged === (engine === 'unity') ? 'out.glb' : 'out.gltf';
      expect(await complaintsOf((await exported(level, { name, engine, merged, files })).bytes)).toEqual([]);
    }
  });
});

test.each(LEVELS)('three.js finds the bounds and volume of $name', async ({ level }) => {
  const { bounds, volume, triangles } = await inspectLevel(level, { files });
  const scenes = [loadObj((await exported(level, { name: 'out.obj', files })).bytes)];
  for (const engine of ENGINES) scenes.push(await loadGlb((await exported(level, { engine, files })).bytes));
  for (const scene of scenes) {
    const found = measured(meshesOf(scene));
    expect(found.corners).toEqual(near([...bounds!.min, ...bounds!.max]));
    expect(found.volume / volume).toBeCloseTo(1, 4);
    expect(found.triangles).toBe(triangles);
    scene.traverse(({ scale }) => expect([...scale]).toEqual([1, 1, 1]));
  }
  const merged = await loadGlb((await exported(level, { merged: true, files })).bytes);
  expect(measured(meshesOf(merged)).corners).toEqual(near([...bounds!.min, ...bounds!.max]));
});

test('groups stand at their pivots, and records carry their data', async () => {
  const { bytes, notes } = await exported(MIXED, { engine: 'blender', files });
  const scene = await loadGlb(bytes);
  const node = (name: string) => scene.getObjectByName(name)!;
  expect([...node('inner').getWorldPosition(new Vector3())]).toEqual([1, 2, 3]);
  expect(['inner', 'painted', 'hut', 'copy_roof'].map((name) => node(name).parent!.name)).toEqual([
    'outer',
    'inner',
    'inner',
    'hut',
  ]);
  expect(node('egg').userData).toMatchObject({
    kind: 'sphere',
    size: [1, 3, 2],
    sides: 10,
    role: 'decoration',
  });
  expect(node('copy_roof').userData.id).toBe('copy/roof');
  expect(node('start').userData).toMatchObject({ kind: 'spawn', properties: { team: 2 } });
  expect([...node('start').localToWorld(new Vector3(0, 0, -1))]).toEqual(near([0, 0, 2]));
  expect(notes).toEqual(['Left out, as aids to the designer: "person".']);

  const painted = meshesOf(node('painted')).map((mesh) => [materialNameOf(mesh), trianglesIn(mesh).length]);
  expect(Object.fromEntries(painted)).toEqual({ Grey: 10, Red: 2 });
  const materialOf = (name: string) => meshesOf(node(name))[0].material as MeshStandardMaterial;
  expect(materialOf('crate').color.getHexString()).toBe('00ff00');
  expect(materialOf('egg').color.getHexString()).toBe('a6abb3');
  expect([materialOf('zone').opacity, materialOf('fence').opacity]).toEqual([0, 0]);
});

test.each([
  ['godot', 2],
  ['unreal', 16],
  ['blender', 10_870],
] as const)("a light has %s's intensity", async (engine, intensity) => {
  expect(
    jsonOf((await exported(MIXED, { engine, files })).bytes).extensions.KHR_lights_punctual.lights,
  ).toMatchObject([
    { type: 'spot', color: [1, 0, 0], range: 5, intensity, spot: { outerConeAngle: Math.PI / 4 } },
  ]);
});

test('UVs are in metres and normals are true on stretched, sloping faces', async () => {
  const level = levelOf([
    { id: 'a', kind: 'ramp', size: [2, 3, 7] },
    { id: 'b', kind: 'ramp', size: [5, 1, 2] },
    { id: 'c', kind: 'cone', size: [5, 1, 2], sides: 4 },
  ]);
  for (const mesh of meshesOf(await loadGlb((await exported(level)).bytes))) {
    const { index, attributes } = mesh.geometry;
    trianglesIn(mesh).forEach((triangle, at) => {
      const corners = [0, 1, 2].map((corner) => index!.getX(3 * at + corner));
      const [a, b, c] = corners.map(
        (corner) => new Vector3(attributes.uv.getX(corner), attributes.uv.getY(corner)),
      );
      expect([a.distanceTo(b), new Triangle(a, b, c).getArea()]).toEqual(
        near([triangle.a.distanceTo(triangle.b), triangle.getArea()]),
      );
      const normal = new Vector3().fromBufferAttribute(attributes.normal, corners[0]);
      expect([...normal]).toEqual(near([...triangle.getNormal(new Vector3())]));
    });
  }
});

test('equal solids share a mesh, unless they collide differently', async () => {
  const level = levelOf([
    block('a'),
    block('b'),
    block('c', { role: 'decoration' }),
    block('d', { size: [1, 2, 2] }),
  ]);
  expect(jsonOf((await exported(level)).bytes).nodes.map(({ mesh }) => mesh)).toEqual([0, 0, 1, 2]);
});

describe('merging', () => {
  const areaOf = async (solids: object[], rest?: object) =>
    measured(meshesOf(await loadGlb((await exported(levelOf(solids, rest), { merged: true })).bytes))).area;
  const beside = { position: [2, 0, 0] };

  test('removes faces that one solid buries, or several between them', async () => {
    expect(await areaOf([block('a'), block('b', beside)])).toBeCloseTo(40);
    const halves = [-0.5, 0.5].map((y) => block(`half ${y}`, { position: [2, y, 0], size: [2, 1, 2] }));
    expect(await areaOf([block('a'), ...halves])).toBeCloseTo(40);
    expect(await areaOf([block('a'), block('core', { size: [1, 1, 1], rotation: [9, 9, 9] })])).toBeCloseTo(
      24,
    );
  });

  test('keeps faces that can be seen, now or once a group moves', async () => {
    expect(await areaOf([block('a'), block('twin')])).toBeCloseTo(48);
    expect(await areaOf([block('a'), block('b', { position: [2.002, 0, 0] })])).toBeCloseTo(48);
    expect(await areaOf([block('a'), block('b', { ...beside, role: 'collider' })])).toBeCloseTo(48);
    expect(
      await areaOf([block('a'), block('b', { ...beside, group: 'g' })], { groups: [{ id: 'g' }] }),
    ).toBeCloseTo(48);
  });

  test('gives a node for each group and material, and says whose properties are lost', async () => {
    const apart = (at: number, fields: object) => block(`s${at}`, { position: [3 * at, 0, 0], ...fields });
    const fields = [
      {},
      { properties: { a: 1 } },
      { material: 'red' },
      { group: 'keep' },
      { role: 'decoration' },
    ];
    const level = levelOf(
      fields.map((each, at) => apart(at, each)),
      { groups: [{ id: 'keep' }] },
    );
    const { bytes, notes } = await exported(level, { merged: true });
    expect(jsonOf(bytes).nodes.map(({ name }) => name)).toEqual([
      'keep',
      'Level_Grey-col',
      'Level_Red-col',
      'Level_Grey_visual',
      'keep_Grey-col',
    ]);
    expect(notes).toEqual([expect.stringMatching(/^Properties left out.*"s1"/)]);
  });
});

test('OBJ names its materials and what it cannot hold', async () => {
  const { files: written, bytes, notes } = await exported(MIXED, { name: 'my level.obj', files });
  expect(written[1].name).toBe('my_level.mtl');
  expect(new TextDecoder().decode(bytes)).toContain('\nmtllib my_level.mtl\n');
  expect(written[1].contents).toContain('newmtl Model_00ff00\nKd 0 1 0\n');
  for (const id of ['person', 'lamp', 'outer', 'fence']) expect(notes.join()).toContain(`"${id}"`);
});

test('a missing model and a file that is too large are refused', async () => {
  await expect(exported(MIXED)).rejects.toThrow('solid "crate": crate.glb was not found.');
  expect(() => requireExportSize(2 ** 31)).toThrow('over 2 GB');
});

test.each(['out.glb', 'out.gltf', 'out.obj'])('progress toward %s never goes back', async (name) => {
  const level = levelOf(
    Array.from({ length: 300 }, (_, at) => block(`s${at}`, { position: [3 * at, 0, 0] })),
  );
  for (const merged of [false, true]) {
    const fractions = [0, ...(await exportSteps(level, { name, merged })), 1];
    expect(fractions.length).toBeGreaterThan(7);
    fractions.slice(1).forEach((fraction, at) => expect(fraction).toBeGreaterThan(fractions[at] - 1e-9));
  }
});
