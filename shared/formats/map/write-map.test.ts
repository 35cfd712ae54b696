import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectLevel } from '../../inspect/inspect-level.ts';
import { documentOf } from '../../level/testing/level-text.ts';
import { writeLevel } from '../../level/write.ts';
import { cross, dot, length, subtract, type Vec3 } from '../../math/vector.ts';
import { pointsOnPlane } from './plane-points.ts';
import { essenceOf } from './testing/essence.ts';
import { BOX, brushText, entityText, exported, imported, SLOPE, worldText } from './testing/maps.ts';

const levelOf = (level: object) =>
  documentOf(JSON.stringify({ format: 'formwork-level', version: 1, solids: [], ...level }));
const cube = (id: string, fields: object = {}) => ({ id, kind: 'block', size: [1, 1, 1], ...fields });

const MAP =
  worldText(
    brushText('a 3 4 30 2 -1'),
    brushText('b [ 0.6 0.8 0 1.25 ] [ 0 0 -1 7 ] 15 0.5 2 1 2 3', SLOPE),
  ) +
  entityText(
    { classname: 'func_group', _tb_type: '_tb_layer', _tb_name: 'Upper', _tb_id: '4' },
    brushText('clip 0 0 0 1 1'),
  ) +
  entityText({
    classname: 'func_group',
    _tb_type: '_tb_group',
    _tb_name: 'Gate',
    _tb_id: '9',
    _tb_layer: '4',
  }) +
  entityText(
    { classname: 'func_door', angle: '-1', _tb_group: '9' },
    brushText(undefined, [...BOX, '( 1.3 0 32 ) ( 0 7.7 32 ) ( 0 0 20.1 )']),
  ) +
  entityText({ classname: 'info_player_start', origin: '32 64 24', angle: '90', _tb_layer: '4' }) +
  entityText({ classname: 'light_fluoro', origin: '1.50 2 3', style: '10' });

test('a round trip through a saved level keeps brushes, entities, keys, groups and faces', () => {
  const { document, notes } = imported(MAP);
  const out = exported(documentOf(writeLevel(document)));
  expect([document.size, notes, out.notes]).toEqual([4, [], []]);
  expect(essenceOf(imported(out.text).document)).toEqual(essenceOf(document));
});

test("Standard's axes are those of the nearest floor or wall, turned by the face's angle", () => {
  const { text } = exported(imported(worldText(brushText('a 3 4 90 2 0'))).document);
  const count = (axes: string): number => text.split(`a ${axes} 90 2 1\n`).length - 1;
  expect(
    ['[ 0 0 1 3 ] [ 0 1 0 4 ]', '[ 0 0 1 3 ] [ 1 0 0 4 ]', '[ 0 1 0 3 ] [ 1 0 0 4 ]'].map(count),
  ).toEqual([2, 2, 2]);
});

test('edits reach the export', () => {
  const level = JSON.parse(writeLevel(imported(MAP).document));
  Object.assign(level.markers[0], { position: [2, 1, 0], rotation: [0, 90, 0] });
  Object.assign(level.markers[1], {
    intensity: 2,
    color: '#ff0000',
    range: 5,
    cone: 30,
    rotation: [-45, 10, 0],
  });
  level.solids[0].position = [10, 0.5, 0];
  const { document } = imported(exported(levelOf(level)).text);
  expect(document.markers()).toMatchObject([
    { properties: { origin: '64 0 56', angle: '180' } },
    {
      intensity: 2,
      color: '#ff0000',
      range: 5,
      cone: 30,
      rotation: [-45, 10, 0],
      properties: { origin: '1.50 2 3' },
    },
  ]);
  expect(document.get('brush-0')!.position).toEqual([10, 0.5, 0]);
});

test('concave, cut, turned and placed solids keep their volume', async () => {
  const level = levelOf({
    prefabs: [{ id: 'step', solids: [{ id: 's', kind: 'stairs', size: [1, 1, 2] }] }],
    solids: [
      cube('wall', { size: [4, 3, 0.3], rotation: [5, 33, 0], cuts: [{ kind: 'block', size: [1, 2, 1] }] }),
      { id: 'pipe', kind: 'pipe', size: [2, 1, 2] },
      { id: 'arch', kind: 'arch', size: [3, 3, 1] },
      { id: 'placed', kind: 'prefab', prefab: 'step', position: [9, 0, 0], rotation: [0, 45, 0] },
    ],
  });
  const back = imported(exported(level, 39.37).text, 39.37);
  const [before, after] = await Promise.all([inspectLevel(level), inspectLevel(back.document)]);
  expect([back.notes, after.openEdges]).toEqual([[], 0]);
  expect(after.volume).toBeCloseTo(before.volume, 4);
});

test('roles come back, and all that is left out is told', () => {
  const roles = ['solid', 'collider', 'trigger', 'decoration'];
  const { text, notes } = exported(
    levelOf({
      markers: [{ id: 'f', kind: 'figure' }],
      solids: [...roles.map((role) => cube(role, { role })), { id: 'm', kind: 'mesh', source: 'a.glb' }],
    }),
  );
  expect(
    imported(text)
      .document.solids()
      .map(({ role }) => role),
  ).toEqual(roles);
  expect(notes).toEqual([
    '1 model was left out, as a map holds only brushes.',
    '1 figure or reference image was left out.',
  ]);
  const floor = exported(levelOf({ solids: [{ id: 'p', kind: 'plane', size: [2, 0, 2] }] }));
  expect(imported(floor.text).document.solids()).toMatchObject([
    { size: [2, 1 / 32, 2], position: [0, -1 / 64, 0] },
  ]);
});

test('awkward names stay text, and stay apart', () => {
  const names = ['a', 'a', '', '壁', 'x" "y', 'x_ _y', 'one\n}\n{', '// two', 'end\\'];
  const { document, notes } = imported(
    exported(
      levelOf({
        materials: [...new Set(names)].map((name) => ({ id: name || '{', color: '#808080' })),
        groups: names.map((name, at) => ({ id: `g${at}`, name })),
        markers: names.map((name, at) => ({ id: `m${at}`, kind: 'goal', name })),
        solids: names.map((name, at) => cube(`s${at}`, { name, group: `g${at}`, material: name || '{' })),
      }),
    ).text,
  );
  const { groups, materials } = document.settings;
  expect([notes, document.size, materials.length]).toEqual([[], 9, 8]);
  expect(groups.map(({ name }) => name)).toEqual([
    'a',
    'a-2',
    'g2',
    '壁',
    'x" "y',
    'x_ _y',
    'one\\n}\\n{',
    '// two',
    'end\\',
  ]);
  expect(new Set(document.markers().map(({ name }) => name)).size).toBe(9);
});

test('a plane through whole points is written with whole points that lie exactly on it', () => {
  const part = fc.integer({ min: -1000, max: 1000 });
  const point = fc.tuple(part, part, part) as fc.Arbitrary<Vec3>;
  fc.assert(
    fc.property(point, point, point, (a, b, c) => {
      const normal = cross(subtract(b, a), subtract(c, a));
      fc.pre(length(normal) > 0);
      const points = pointsOnPlane([...normal, dot(normal, a)], [a[0] + 5, a[1] - 9, a[2] + 2]);
      expect(points.flat().every(Number.isInteger)).toBe(true);
      expect(points.map((each) => dot(normal, subtract(each, a)) + 0)).toEqual([0, 0, 0]);
      expect(
        dot(cross(subtract(points[2], points[0]), subtract(points[1], points[0])), normal),
      ).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});
