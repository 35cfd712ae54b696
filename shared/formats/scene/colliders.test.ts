import fc from 'fast-check';
import { Raycaster, Vector3, type Mesh } from 'three';
import { expect, test } from 'vitest';
import { inspectLevel } from '../../inspect/inspect-level.ts';
import type { Engine } from '../format.ts';
import {
  exported,
  isCollider,
  jsonOf,
  levelOf,
  loadGlb,
  measured,
  meshesOf,
  trianglesIn,
} from '../testing/exports.ts';

async function collidersOf(solids: object[], engine: Engine, merged = false) {
  return meshesOf(await loadGlb((await exported(levelOf(solids), { engine, merged })).bytes), isCollider);
}

/** How far a point lies outside a convex mesh. */
const heightOver = (mesh: Mesh, point: Vector3) =>
  Math.max(
    ...trianglesIn(mesh)
      .filter((triangle) => triangle.getArea() > 1e-5)
      .map((triangle) => triangle.getNormal(new Vector3()).dot(point.clone().sub(triangle.a))),
  );

const metres = (min: number, max: number) =>
  fc.integer({ min: 100 * min, max: 100 * max }).map((cm) => cm / 100);

test('the hulls of a solid are convex, fill it and leave its doorway open', async () => {
  const kinds = fc.constantFrom('block', 'arch', 'room', 'pipe', 'stairs', 'cylinder', 'wedge');
  const sizes = fc.tuple(metres(3, 6), metres(2.5, 4), metres(1, 4));
  await fc.assert(
    fc.asyncProperty(kinds, sizes, metres(-0.5, 0.5), fc.boolean(), async (kind, size, x, merged) => {
      const door = { kind: 'block', position: [x, 1 - size[1] / 2, 0], size: [1, 2, size[2]] };
      const sides = kind === 'pipe' || kind === 'cylinder' ? 8 : undefined;
      const solid = { id: 'it', kind, size, sides, position: [3, size[1] / 2, 0], cuts: [door] };
      const hulls = await collidersOf([solid], 'unreal', merged);
      const { volume, bounds } = await inspectLevel(levelOf([solid]));
      expect(measured(hulls).volume).toBeCloseTo(volume, 3);
      expect(measured(hulls).corners).toEqual(
        [...bounds!.min, ...bounds!.max].map((at) => expect.closeTo(at, 4)),
      );
      for (const hull of hulls) {
        for (const { a } of trianglesIn(hull)) expect(heightOver(hull, a)).toBeLessThan(1e-3);
        for (const share of [-0.49, -0.2, 0, 0.3, 0.49]) {
          const inDoorway = new Vector3(3 + x + share, 1 + 2 * share, share * size[2]);
          expect(heightOver(hull, inDoorway)).toBeGreaterThan(0);
        }
      }
    }),
    { seed: 5, numRuns: 20 },
  );
});

test('stretched copies and sheets get hulls of their own size', async () => {
  const flights = [2, 5].map((width) => ({ id: `s${width}`, kind: 'stairs', size: [width, 0.4, 1] }));
  expect(measured(await collidersOf(flights, 'unreal')).volume).toBeCloseTo(7 * 0.3);
  const sheet = { id: 'sheet', kind: 'plane', size: [4, 0, 5] };
  expect(measured(await collidersOf([sheet], 'unreal')).volume).toBeCloseTo(20 * 0.01);
});

const ROLES_AND_SHAPES = levelOf(
  [
    { id: 'box' },
    { id: 'steps', kind: 'stairs', size: [1, 0.4, 1] },
    { id: 'clip', role: 'collider' },
    { id: 'zone', role: 'trigger' },
    { id: 'bush', role: 'decoration' },
  ].map((fields) => ({ kind: 'block', size: [1, 1, 1], ...fields })),
);

test.each([
  ['godot', 'box-convcol steps steps_ramp-convcolonly clip-convcolonly zone bush'],
  ['unity', 'box-convcol steps-col clip-convcolonly zone-trigger bush'],
  ['unreal', 'box UCX_box_01 steps UCX_steps_01 UCX_steps_02 clip UCX_clip_01 zone bush'],
  ['blender', 'box steps clip zone bush'],
] as const)('%s gets its own marks of collision', async (engine, names) => {
  const { nodes, meshes } = jsonOf((await exported(ROLES_AND_SHAPES, { engine })).bytes);
  expect(nodes.map(({ name }) => name).join(' ')).toBe(names);
  if (engine === 'unreal') expect(meshes.map(({ name }) => name).join(' ')).toBe(names);
});

const floorAt = (meshes: Mesh[], x: number, z: number) =>
  new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0)).intersectObjects(meshes).at(0)?.point.y;

test.each([{}, { floating: true }, { cuts: [{ kind: 'block', position: [1, 0, 0], size: [1, 9, 9] }] }])(
  "Godot's ramp rises evenly from the floor to the landing, for stairs with %j",
  async (fields) => {
    for (const merged of [false, true]) {
      const stairs = { id: 's', kind: 'stairs', size: [2, 2, 4], position: [0, 1, 0], ...fields };
      const ramp = await collidersOf([stairs], 'godot', merged);
      for (const z of [1.99, 0.7, -1.99]) expect(floorAt(ramp, 0, z)).toBeCloseTo(1 - z / 2, 4);
      expect(floorAt(ramp, 0.8, 0) === undefined).toBe('cuts' in fields);
    }
  },
);

test("Godot's ramp follows a turn", async () => {
  const stairs = { id: 's', kind: 'stairs', size: [4, 2, 4], position: [2, 1, -2], turn: 90 };
  const ramp = await collidersOf([stairs], 'godot');
  for (let degrees = 1; degrees < 90; degrees += 4) {
    const angle = (degrees * Math.PI) / 180;
    expect(Math.abs(floorAt(ramp, 3 * Math.cos(angle), -3 * Math.sin(angle))! - degrees / 45)).toBeLessThan(
      0.02,
    );
  }
});
