import { AnimationMixer, Euler, LoopOnce, MathUtils, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import {
  complaintsOf,
  exported,
  jsonOf,
  levelOf,
  loadAnimated,
  measured,
  meshesOf,
} from '../testing/exports.ts';

const block = (id: string, fields: object = {}) => ({ id, kind: 'block', size: [1, 1, 1], ...fields });
const turn = (x: number, y: number, z: number) =>
  new Quaternion().setFromEuler(
    new Euler(...([x, y, z].map(MathUtils.degToRad) as [number, number, number]), 'YXZ'),
  );

// prettier-ignore
const LEVEL = levelOf(
  [block('lift', { position: [5, 0, 0] }), block('fan'), block('leaf', { position: [3, 1, 0], group: 'door' }),
    block('wall', { position: [0, 0, 9], rotation: [0, 0, 0] }), block('floor', { position: [0, -9, 0] })],
  {
    groups: [{ id: 'ship', pivot: [1, 0, 0] }, { id: 'door', parent: 'ship', pivot: [2, 0, 0] }],
    timeline: { duration: 4, tracks: [
      { solid: 'lift', property: 'position.1', keys: [[0, 0, 'ease'], [4, 3]] },
      { solid: 'lift', property: 'position.2', keys: [[0, 1, 'step'], [2, 7]] },
      { solid: 'fan', property: 'rotation.1', keys: [[0, 0], [8, 1440]] },
      { solid: 'fan', property: 'rotation.0', keys: [[0, 0], [4, 80]] },
      { solid: 'leaf', property: 'position.1', keys: [[0, 1], [4, 5]] },
      { group: 'door', property: 'rotation.1', keys: [[0, 0], [4, 360]] },
      { group: 'ship', property: 'position.0', keys: [[0, 0], [4, 8]] },
      { solid: 'wall', property: 'size.0', keys: [[1, 6], [2, 3]] },
    ] },
  },
);

test.each([false, true])('three plays the poses of the timeline (merged: %s)', async (merged) => {
  const { bytes, notes } = await exported(LEVEL, { engine: 'blender', merged });
  expect(await complaintsOf(bytes)).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/first value.*"wall: size.0"\.$/)]);
  const { scene, animations } = await loadAnimated(bytes);
  const node = (name: string) => scene.getObjectByName(name)!;
  expect(measured(meshesOf(node('wall'))).volume).toBeCloseTo(6);
  expect(scene.getObjectByName('floor') === undefined).toBe(merged);
  expect(animations.map(({ duration }) => duration)).toEqual([4]);

  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).setLoop(LoopOnce, 1).play();
  const missOf = (name: string, ...wanted: [number, number, number]) =>
    node(name)
      .getWorldPosition(new Vector3())
      .distanceTo(new Vector3(...wanted));
  for (const seconds of [1.99, 2, ...Array.from({ length: 57 }, (_, at) => at * 0.07)].sort(
    (a, b) => a - b,
  )) {
    mixer.setTime(seconds);
    const [part, swing] = [seconds / 4, (seconds * Math.PI) / 2];
    expect(missOf('lift', 5, 3 * part * part * (3 - 2 * part), seconds < 2 ? 1 : 7)).toBeLessThan(0.001);
    expect(missOf('leaf', 2 + 2 * seconds + Math.cos(swing), 1 + seconds, -Math.sin(swing))).toBeLessThan(
      0.001,
    );
    const spin = node('fan').quaternion.clone().normalize();
    expect(MathUtils.radToDeg(spin.angleTo(turn(20 * seconds, 180 * seconds, 0)))).toBeLessThan(0.1);
  }
});

test('a moving marker alone makes a valid file', async () => {
  const tracks = [{ solid: 'exit', property: 'position.0', keys: [[1, 2]] }];
  const { bytes } = await exported(
    levelOf([], { markers: [{ id: 'exit', kind: 'goal' }], timeline: { tracks } }),
  );
  expect(await complaintsOf(bytes)).toEqual([]);
  expect(jsonOf(bytes)).toMatchObject({ animations: [{ channels: [{ target: { path: 'translation' } }] }] });
});

test.each(['out.obj', 'out.map'])('%s says that the timeline is left out', async (name) => {
  expect((await exported(LEVEL, { name })).notes.join()).toMatch(/timeline (is|were) left out/);
});
