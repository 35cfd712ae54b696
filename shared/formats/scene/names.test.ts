import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGINES } from '../format.ts';
import { complaintsOf, exported, jsonOf, levelOf, loadObj } from '../testing/exports.ts';
import { Names } from './names.ts';
import { PROFILES } from './profiles.ts';

// prettier-ignore
const AWKWARD = [
  'Wall', 'Wall', 'wall', 'Wall_01', 'Wall_s1', '', ' ', '城門', 'Стена', 'باب', '"quoted" \\', 'a\nv 9 9 9\r\no b',
  '\ud800', '#', 'mill_wheel', 'Mill-WHEEL.002', 'a$noimp b', 'x_col_3', 'UCX_Wall_01', 'x'.repeat(300), 'x'.repeat(301),
];
const blocks = AWKWARD.map((name, at) => ({
  id: `s${at}`,
  name,
  kind: 'block',
  size: [1, 1, 1],
  material: `m${at}`,
}));
const SETTINGS = {
  name: 'two\nlines',
  materials: AWKWARD.map((name, at) => ({ id: `m${at}`, name, color: '#808080' })),
  groups: AWKWARD.map((name, at) => ({ id: `s${at}`, name })),
  prefabs: [{ id: 'p', solids: [{ id: 'part', kind: 'block', size: [1, 1, 1] }] }],
};
const solids = [...blocks, ...['one', 'two'].map((id) => ({ id, kind: 'prefab', prefab: 'p' }))];
const LEVEL = levelOf(solids, SETTINGS);

const HINTS = 'noimp col convcol colonly convcolonly rigid navmesh occ occonly vehicle wheel'.split(' ');

/** As Godot's importer reads a name. */
function hintsIn(name: string) {
  const bare = name.toLowerCase().replace(/[\d\s_.]+$/, '');
  return HINTS.filter(
    (hint) => bare.includes(`$${hint}`) || bare.endsWith(`-${hint}`) || bare.endsWith(`_${hint}`),
  );
}

const expectUnique = (names: string[]) => {
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[^\s\p{C}"\\#$.:/]+$/u);
};

test.each(ENGINES)('awkward names stay text, unique and stable for %s', async (engine) => {
  const { bytes } = await exported(LEVEL, { engine });
  expect(await complaintsOf(bytes)).toEqual([]);
  const { nodes, materials } = jsonOf(bytes);
  const names = nodes.map(({ name }) => name);
  expectUnique(names.map((name) => name.replace(/-convcol$/, '')));
  expectUnique(materials.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(['城門', 'Стена', 'باب']));
  const kept = nodes.filter(({ extras }) => extras?.kind === 'block').map(({ extras }) => extras!.name ?? '');
  expect(kept.slice(0, AWKWARD.length)).toEqual(AWKWARD);

  const longer = levelOf([...solids, { ...blocks[0], id: 'new' }], SETTINGS);
  const later = jsonOf((await exported(longer, { engine })).bytes).nodes.map(({ name }) => name);
  expect(later.slice(0, names.length)).toEqual(names);
  expect(Buffer.compare((await exported(LEVEL, { engine })).bytes, bytes)).toBe(0);
});

test('Unreal can pair each hull with one mesh only', async () => {
  const { nodes } = jsonOf((await exported(LEVEL, { engine: 'unreal' })).bytes);
  const names = new Set(nodes.map(({ name }) => name));
  const hulls = [...names].filter((name) => name.startsWith('UCX_'));
  expect(hulls).toHaveLength(LEVEL.size);
  for (const hull of hulls)
    expect([names.has(hull.slice(4, -3)), names.has(hull.slice(4))]).toEqual([true, false]);
});

test('awkward names add no line to an OBJ', async () => {
  const { bytes, files } = await exported(LEVEL, { name: 'out.obj' });
  const { children } = loadObj(bytes);
  expect(children).toHaveLength(LEVEL.size);
  expectUnique(children.map(({ name }) => name));
  expect(new TextDecoder().decode(bytes).match(/^v /gm)).toHaveLength(24 * LEVEL.size);
  expectUnique([...String(files[1].contents).matchAll(/^newmtl (.*)$/gm)].map(([, name]) => name));
});

test('no name or id gives Godot a hint', () => {
  const word = fc.constantFrom(...HINTS, 'WHEEL', '_', '-', '$', ' ', '.', '7', 'x', 'conv');
  const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(''));
  fc.assert(
    fc.property(fc.array(fc.record({ id: text, name: text })), (records) => {
      const names = new Names(PROFILES.godot.defuse);
      const given = [...records, ...records, ...records].map((record) => names.take(record));
      expect(given.flatMap(hintsIn)).toEqual([]);
      expectUnique(given);
    }),
    { seed: 5 },
  );
});
