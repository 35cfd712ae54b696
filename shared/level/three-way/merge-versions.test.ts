import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Excerpt } from '../extract.ts';
import { arbitraryLevel } from '../testing/arbitrary-level.ts';
import { documentOf } from '../testing/level-text.ts';
import { writeLevel } from '../write.ts';
import { describeConflict } from './conflict.ts';
import { mergeVersions } from './merge-versions.ts';

type Fields = Record<string, unknown>;

const textOf = (level: object): string =>
  JSON.stringify({ format: 'formwork-level', version: 1, solids: [], ...level });
const saved = (level: object): string => writeLevel(documentOf(textOf(level)));

function excerptOf(level: object): Excerpt {
  const document = documentOf(textOf(level));
  return { settings: document.settings, records: document.records() };
}

function merge(base: object, ours: object, theirs: object) {
  const merged = mergeVersions({ base: excerptOf(base), ours: excerptOf(ours), theirs: excerptOf(theirs) });
  if (!merged.ok) throw new Error(merged.problem.cause);
  const level = JSON.parse(merged.text) as Record<string, Fields[]>;
  return { ...merged, level, messages: merged.conflicts.map(describeConflict) };
}

function expectClean(base: object, ours: object, theirs: object, result: object): void {
  const { messages, text } = merge(base, ours, theirs);
  expect(messages).toEqual([]);
  expect(text).toBe(saved(result));
}

const block = (id: string | undefined, fields: Fields = {}) => ({
  id,
  kind: 'block',
  size: [1, 1, 1],
  ...fields,
});
const at = (x: number) => ({ position: [x, 0, 0] });
const wall = (fields: Fields = {}) => ({ solids: [block('wall', fields)] });
const placement = (id: string, prefab: string) => ({ id, kind: 'prefab', prefab });
const SEEDED = { seed: 5, numRuns: 30 };

describe('a clean merge', () => {
  it('is the other side, where one side is unchanged or both are alike', () => {
    fc.assert(
      fc.property(arbitraryLevel, arbitraryLevel, (base, changed) => {
        expectClean(base, base, changed, changed);
        expectClean(base, changed, base, changed);
        expectClean(base, changed, changed, changed);
      }),
      SEEDED,
    );
  });

  it('applies disjoint edits, whichever side is ours', () => {
    const FIELDS = [at(3), { name: 'Named' }, { material: 'red' }, { size: [2, 2, 2] }];
    const side = fc.constantFrom('a', 'b', 'none');
    const fate = fc.record({
      deleter: fc.constantFrom('a', 'b', 'none', 'none', 'none'),
      editors: fc.tuple(side, side, side, side),
      adder: side,
    });
    fc.assert(
      fc.property(fc.array(fate, { maxLength: 10 }), (fates) => {
        const after = (...sides: string[]) => ({
          solids: fates.flatMap(({ deleter, editors, adder }, index) => {
            const edits = FIELDS.filter((_, field) => deleter === 'none' && sides.includes(editors[field]));
            return [
              ...(sides.includes(deleter) ? [] : [block(`old${index}`, Object.assign({}, ...edits))]),
              ...(sides.includes(adder) ? [block(`new${index}`)] : []),
            ];
          }),
        });
        const { text, messages } = merge(after(), after('a'), after('b'));
        const lines = (level: string) => level.replaceAll(',\n', '\n').split('\n').toSorted();
        expect(messages).toEqual([]);
        expect(lines(text)).toEqual(lines(saved(after('a', 'b'))));
        expect(merge(after(), after('b'), after('a')).text).toBe(text);
      }),
      SEEDED,
    );
  });

  it('keeps additions where they were put, and one side’s new order', () => {
    const level = (ids: string) => ({ solids: [...ids].map((id) => block(id)) });
    expectClean(level('abc'), level('axbcy'), level('wabcz'), level('waxbcyz'));
    expectClean(level('abc'), level('abxc'), level('cba'), level('cbxa'));
  });

  it.each([
    ['markers', { kind: 'light' }],
    ['markers', { kind: 'info_null' }],
    ['solids', { kind: 'mesh', source: 'tree.glb' }],
    ['solids', placement('x', 'hut')],
    [
      'solids',
      {
        kind: 'brush',
        planes: [
          [-1, 0, 0, 0],
          [0, -1, 0, 0],
          [0, 0, -1, 0],
          [1, 1, 1, 1],
        ],
      },
    ],
  ])('merges different fields of one of the %s: %j', (list, record) => {
    const level = (fields: Fields) => ({
      prefabs: [{ id: 'hut', solids: [] }],
      [list]: [{ id: 'x', ...record, ...fields }],
    });
    expectClean(level({}), level(at(1)), level({ locked: true }), level({ ...at(1), locked: true }));
  });

  it('merges cuts by id, and faces and properties by key', () => {
    const red = { material: 'red' };
    expectClean(
      wall({ cuts: [block(undefined), block('a'), block('b')], properties: { old: 1 } }),
      wall({ cuts: [block(undefined), block('a', at(1)), block('b')], faces: { top: red } }),
      wall({ cuts: [block(undefined), block('a')], faces: { bottom: red }, properties: { old: 1, x: [2] } }),
      wall({
        cuts: [block(undefined), block('a', at(1))],
        faces: { bottom: red, top: red },
        properties: { x: [2] },
      }),
    );
    const cut = (...ids: string[]) => wall({ cuts: ids.map((id) => block(id)) });
    expectClean(cut('a', 'b'), cut('a'), cut('b'), wall());
  });

  it('keeps both of whatever got the same automatic id, with its references', () => {
    const drawn = (serial: number, x: number, color: string) => ({
      materials: [{ id: `colour-${serial}`, name: `Colour ${serial}`, color }],
      groups: [{ id: `group-${serial}` }],
      bookmarks: [{ id: `${serial}`, eye: [x, 1, 1], target: [0, 0, 0] }],
      markers: [{ id: `light-${serial}`, kind: 'light', ...at(x) }],
      solids: [
        block(`block-${12 + serial}`, {
          ...at(x),
          group: `group-${serial}`,
          faces: { top: { material: `colour-${serial}` } },
          properties: { group: 'group-1' },
        }),
      ],
    });
    const [ours, renamed] = [drawn(1, 1, '#111111'), drawn(2, 2, '#222222')];
    const both = Object.entries(ours).map(([key, list]) => [key, [...list, ...renamed[key as 'solids']]]);
    expectClean({}, ours, drawn(1, 2, '#222222'), Object.fromEntries(both));
    expectClean({}, { ...ours, name: 'Keep' }, ours, { ...ours, name: 'Keep' });
  });

  it('keeps two prefabs that were made without a name', () => {
    const first = { id: 'prefab', name: 'Prefab', ...wall() };
    expectClean(
      {},
      { prefabs: [first], solids: [placement('prefab-1', 'prefab')] },
      { prefabs: [{ ...first, ...wall(at(1)) }], solids: [placement('prefab-1', 'prefab')] },
      {
        prefabs: [first, { id: 'prefab-2', name: 'Prefab 2', ...wall(at(1)) }],
        solids: [placement('prefab-1', 'prefab'), placement('prefab-2', 'prefab-2')],
      },
    );
  });

  it('keeps two new doors in one wall, with their paint', () => {
    const red = { material: 'red' };
    expectClean(
      wall(),
      wall({ cuts: [block('door-1', at(1))] }),
      wall({ cuts: [block('door-1', at(2))], faces: { 'door-1/top': red } }),
      wall({ cuts: [block('door-1', at(1)), block('door-2', at(2))], faces: { 'door-2/top': red } }),
    );
  });

  it('merges the records inside a prefab', () => {
    const hut = (...solids: object[]) => ({ prefabs: [{ id: 'hut', solids }] });
    expectClean(
      hut(block('a')),
      hut(block('a', at(1)), block('block-1', at(1))),
      hut(block('a', { name: 'A' }), block('block-1', at(2))),
      hut(block('a', { ...at(1), name: 'A' }), block('block-1', at(1)), block('block-2', at(2))),
    );
  });

  it('brings back what one side deleted and the other began to use', () => {
    const base = {
      materials: [{ id: 'moss', color: '#336633' }],
      groups: [{ id: 'inner', parent: 'outer' }, { id: 'outer' }],
      prefabs: [{ id: 'hut', solids: [block('a', { material: 'moss' })] }],
    };
    const used = { ...base, solids: [{ ...placement('p', 'hut'), group: 'inner' }] };
    expectClean(base, {}, used, used);
    expect(merge(base, used, {}).notes).toHaveLength(4);
  });
});

describe('a conflict', () => {
  it('keeps both versions of a solid, each with the undisputed changes, and a note', () => {
    const { level, messages } = merge(wall(), wall(at(1)), wall({ ...at(2), material: 'red' }));
    expect(messages).toEqual([
      'Conflict in solid "wall": both sides changed "position" (ours [1,0,0], theirs [2,0,0]). Theirs is beside it as "wall-theirs".',
    ]);
    expect(level.solids).toEqual([
      block('wall', { ...at(1), material: 'red' }),
      block('wall-theirs', { ...at(2), material: 'red', name: 'wall (theirs, merge conflict)' }),
    ]);
    expect(level.markers).toMatchObject([{ kind: 'note', ...at(1), text: messages[0] }]);
  });

  it('keeps a solid that one side changed and the other deleted', () => {
    for (const { level, messages } of [merge(wall(), {}, wall(at(1))), merge(wall(), wall(at(1)), {})]) {
      expect(level.solids).toEqual(wall(at(1)).solids);
      expect(messages).toEqual([expect.stringMatching(/"wall".*deleted it.*changed "position"/)]);
    }
  });

  it('keeps both of what was added under one chosen id', () => {
    const hut = (x: number) => ({
      prefabs: [{ id: 'hut', ...wall(at(x)) }],
      solids: [placement(`p${x}`, 'hut')],
    });
    const { level, messages } = merge({}, hut(1), hut(2));
    expect(messages).toEqual([expect.stringContaining('prefab "hut": both sides added it')]);
    expect(level.solids).toEqual([placement('p1', 'hut'), placement('p2', 'hut-theirs')]);
    const clash = merge({}, wall(), { markers: [{ id: 'wall', kind: 'goal' }] });
    expect(clash.level.markers.map(({ id }) => id)).toEqual(['wall-theirs', 'conflict-1']);
  });

  it.each([
    ['cuts in what became a plane', { kind: 'plane', size: [1, 0, 1] }, { cuts: [block('a')] }],
    ['paint for a face that is gone', { kind: 'sphere' }, { faces: { top: { material: 'red' } } }],
    ['two cuts with one chosen id', { cuts: [block('a', at(1))] }, { cuts: [block('a', { name: 'A' })] }],
  ])('keeps both solids whole for %s', (_, ours, theirs) => {
    const { level, messages } = merge(wall(), wall(ours), wall(theirs));
    expect(messages).toHaveLength(1);
    expect(level.solids).toMatchObject([block('wall', ours), block('wall-theirs', theirs)]);
  });

  it('holds their value of a setting in its note', () => {
    const { level } = merge({ name: 'A' }, { name: 'B' }, { name: 'C', player: 'quake' });
    expect(level).toMatchObject({ name: 'B', player: 'quake' });
    expect(level.markers[0].text).toContain('"name" (ours "B", theirs "C")');
  });

  it('breaks a cycle of groups or of prefabs', () => {
    const groups = (a?: string, b?: string) => ({
      groups: [
        { id: 'a', parent: a },
        { id: 'b', parent: b },
      ],
    });
    const grouped = merge(groups(), groups('b'), groups(undefined, 'a'));
    expect(grouped.level.groups).toEqual(groups('b').groups);
    expect(grouped.messages).toEqual([expect.stringMatching(/group "b".*inside itself.*theirs "a"/)]);

    const prefab = (id: string, inner?: string) => ({ id, solids: inner ? [placement('p', inner)] : [] });
    const prefabs = (a?: string, b?: string) => ({ prefabs: [prefab('a', a), prefab('b', b)] });
    const nested = merge(prefabs(), prefabs('b'), prefabs(undefined, 'a'));
    expect(nested.level.prefabs).toMatchObject([...prefabs('b').prefabs, prefab('b-theirs', 'a')]);
  });

  it('leaves a level that opens and has every solid that either side added, whatever they did', () => {
    const numbered = arbitraryLevel.map((level) => ({
      ...level,
      solids: level.solids.map((solid, index) => ({ ...solid, id: `s${index}` })),
    }));
    fc.assert(
      fc.property(numbered, numbered, numbered, (base, ours, theirs) => {
        const ids = merge(base, ours, theirs).level.solids.map(({ id }) => id);
        const added = [ours, theirs].flatMap(({ solids }) => solids.slice(base.solids.length));
        expect(ids).toEqual(expect.arrayContaining(added.map(({ id }) => id)));
      }),
      SEEDED,
    );
  });
});
