import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Placement } from '../solids/prefab.ts';
import type { Solid } from '../solids/solid.ts';
import { runNow } from '../work/steps.ts';
import type { LevelDocument } from './document.ts';
import type { Edit } from './draft.ts';
import { EditRefused } from './edits/limits.ts';
import { moveSolids } from './edits/move.ts';
import {
  admitPrefab,
  deletePrefab,
  levelAsPrefab,
  makePrefab,
  makeUnique,
  placePrefab,
  prefabAsLevel,
  unpack,
} from './edits/prefab-edits.ts';
import { extractLevel, type Excerpt } from './extract.ts';
import { History } from './history.ts';
import { paletteOf } from './materials.ts';
import { mergeLevel } from './merge.ts';
import { partId } from './parts.ts';
import { describeProblem } from './problem.ts';
import { readPastedSteps } from './read-pasted.ts';
import { documentOf } from './testing/level-text.ts';
import { writeLevel, writeRecords } from './write.ts';

const block = (id: string, more = {}) => ({ id, kind: 'block', size: [1, 2, 3], ...more });
const placed = (id: string, prefab: string, more = {}) => ({ id, kind: 'prefab', prefab, ...more });
const level = (fields: object) =>
  documentOf(JSON.stringify({ format: 'formwork-level', version: 1, solids: [], ...fields }));
const historyOf = (document: LevelDocument) =>
  new History(document, { capture: () => 0, restore: () => undefined });
const edit = (document: LevelDocument, change: Edit) => historyOf(document).transact('Edit', change);
const saved = (document: LevelDocument) => JSON.parse(writeLevel(document));

function pasted(text: string, into: LevelDocument): Excerpt {
  const read = runNow(readPastedSteps(text, into.settings));
  if (!read.ok) throw new Error(describeProblem(read.problem));
  return read.excerpt;
}

const throughText = ({ settings, records }: Excerpt) =>
  pasted(runNow(writeRecords(settings, records)), level({}));
const copied = (from: LevelDocument, ids: string[]) =>
  throughText(
    extractLevel(
      from.settings,
      ids.map((id) => from.get(id)!),
    ),
  );

/** All that is seen of the solids, whatever they and their materials are called. */
function looks(document: LevelDocument, solids: readonly Solid[] = document.solids()): string[] {
  const colorOf = (id?: string) => paletteOf(document.settings.materials).get(id!)?.color;
  return solids
    .map(({ position, rotation, size, material, faces }) =>
      JSON.stringify([position, rotation, size, colorOf(material), colorOf(faces?.top.material)]),
    )
    .sort();
}

// Few ids and few values, so that two levels often clash and often agree.
const material = fc.constantFrom('grey', 'moss', 'moss-2');
const pose = fc.record({
  position: fc.tuple(fc.integer({ min: -2, max: 2 }), fc.constant(0.5), fc.constant(1)),
  rotation: fc.tuple(fc.constant(0), fc.constantFrom(0, 90), fc.constant(0)),
});
const someBlock = fc
  .tuple(pose, material, material)
  .map(([at, own, top]) => block('', { ...at, material: own, faces: { top: { material: top } } }));
const someRecords = (...prefabs: string[]) =>
  fc
    .array(fc.oneof(someBlock, ...prefabs.map((id) => pose.map((at) => placed('', id, at)))), {
      minLength: 1,
      maxLength: 4,
    })
    .map((all) => all.map((record, index) => ({ ...record, id: `block-${index + 1}` })));
const color = fc.constantFrom('#112233', '#445566');
const someLevel = fc
  .tuple(color, color, someRecords(), someRecords('inner'), someRecords('inner', 'outer'))
  .map(([a, b, inner, outer, solids]) => ({
    materials: [
      { id: 'moss', color: a },
      { id: 'moss-2', color: b },
    ],
    groups: [{ id: 'keep' }, { id: 'hall', parent: 'keep' }],
    prefabs: [
      { id: 'outer', solids: outer },
      { id: 'inner', solids: inner },
    ],
    solids: solids.map((record, index) => (index % 2 ? { ...record, group: 'hall' } : record)),
  }));
const RUNS = { seed: 4, numRuns: 60 };

describe('extracting and merging', () => {
  test('adds what was copied, alters nothing that was there, and is one step', () => {
    fc.assert(
      fc.property(someLevel, someLevel, fc.boolean(), (a, b, asParts) => {
        const [from, into] = [level(a), level(b)];
        const [text, expected] = [writeLevel(into), [...looks(into), ...looks(from)].sort()];
        const excerpt = copied(
          from,
          (asParts ? from.solids() : from.records()).map(({ id }) => id),
        );
        const history = historyOf(into);
        history.transact('Paste', (draft) => void mergeLevel(draft, excerpt));
        expect(looks(documentOf(writeLevel(into)))).toEqual(expected);

        const { materials, prefabs } = into.settings;
        history.transact('Paste', (draft) => void mergeLevel(draft, excerpt));
        expect(into.settings).toMatchObject({ materials, prefabs });
        history.undo();
        history.undo();
        expect(writeLevel(into)).toBe(text);
      }),
      RUNS,
    );
  });

  test('takes only what the records need, and a cut as a plain solid', () => {
    const from = level({
      materials: ['moss', 'rust'].map((id) => ({ id, color: '#123456' })),
      groups: [{ id: 'keep' }, { id: 'hall', parent: 'keep' }, { id: 'yard' }],
      prefabs: [{ id: 'unused', solids: [] }],
      solids: [
        block('wall', {
          position: [5, 0, 0],
          rotation: [0, 90, 0],
          material: 'moss',
          group: 'hall',
          cuts: [block('door', { position: [1, 0, 0] })],
        }),
      ],
    });
    const { settings, records } = copied(from, [partId('wall', 'door')]);
    expect(
      [settings.materials, settings.groups, settings.prefabs].map((list) => list.map(({ id }) => id)),
    ).toEqual([['moss'], ['keep', 'hall'], []]);
    expect(records).toMatchObject([{ id: 'door', position: [5, 0, -1], owner: undefined }]);
    expect(copied(from, ['wall', partId('wall', 'door')]).records).toHaveLength(1);
    expect(extractLevel(from.settings, from.records(), new Set(['hall'])).settings.groups).toMatchObject([
      { id: 'hall', parent: undefined },
    ]);
  });

  test('gives groups ids of their own, and moves their pivots along', () => {
    const into = level({
      groups: [{ id: 'hall', pivot: [1, 0, 0] }],
      solids: [block('a', { group: 'hall' })],
    });
    edit(into, (draft) => void mergeLevel(draft, copied(into, ['a']), { offset: [0, 0, 4], group: 'hall' }));
    expect(saved(into).groups[1]).toEqual({ id: 'hall-2', parent: 'hall', pivot: [1, 0, 4] });
    expect(saved(into).solids[1]).toMatchObject({ group: 'hall-2', position: [0, 0, 4] });
    expect(() =>
      edit(into, (draft) => void mergeLevel(draft, copied(into, ['a']), { offset: [2e6, 0, 0] })),
    ).toThrow(EditRefused);
  });

  const line = JSON.stringify(block('a', { group: 'elsewhere' }));
  test.each([
    [`  ${line},\r\n`, ['block']],
    [`${line}\n${line}`, ['block', 'block']],
    [`[${line}]`, ['block']],
    [`{"id":"s","kind":"spawn"},\n{"id":"e","kind":"enemy"},\n${line}`, ['marker', 'marker', 'block']],
  ])('reads the lines %j', (text, kinds) => {
    const into = level({});
    edit(into, (draft) => void mergeLevel(draft, pasted(text, into)));
    expect(into.records().map(({ kind }) => kind)).toEqual(kinds);
  });

  test.each([
    ['', /not from a level/],
    ['Dear reader,', /not from a level/],
    ['{"name":"x"}', /not from a level/],
    ['{"id":"a","kind":"blok","size":[1,1,1]}', /Did you mean "block"/],
    ['{"id":"a","kind":"prefab","prefab":"gone"}', /unknown prefab "gone"/],
    ['{"format":"formwork-level","version":1,\n"solids":[{"id":"a"}]}', /Line 2/],
  ])('refuses %j', (text, message) => {
    expect(() => pasted(text, level({}))).toThrow(message);
  });
});

describe('prefabs', () => {
  const placementIn = (document: LevelDocument, id: string) => document.get(id) as Placement;
  const nested = () =>
    level({
      prefabs: [
        { id: 'post', name: 'Post', solids: [block('a')] },
        { id: 'fence', solids: [placed('p', 'post'), block('rail')] },
      ],
      solids: [placed('one', 'post'), placed('two', 'fence', { position: [4, 0, 0] })],
    });

  test('making one and unpacking it moves nothing', () => {
    fc.assert(
      fc.property(someLevel, (fields) => {
        const document = level(fields);
        const before = looks(document);
        edit(
          document,
          (draft) => void makePrefab(draft, document.records(), { name: 'Outer', origin: [1.5, 0, -2] }),
        );
        expect(document.records()).toMatchObject([{ prefab: 'outer-2', position: [1.5, 0, -2] }]);
        expect(looks(documentOf(writeLevel(document)))).toEqual(before);
        edit(document, (draft) => void unpack(draft, document.records()[0] as Placement));
        expect(document.records()).toHaveLength(fields.solids.length);
        expect(looks(documentOf(writeLevel(document)))).toEqual(before);
      }),
      RUNS,
    );
  });

  test('a unique copy no longer changes with the others', () => {
    const document = nested();
    edit(document, (draft) => makeUnique(draft, [placementIn(document, 'one')]));
    edit(document, (draft) => moveSolids(draft, [draft.get(partId('one', 'a'))!], [0, 1, 0]));
    expect(document.solids().map(({ position }) => position[1])).toEqual([1, 0, 0]);
    expect(document.settings.prefabs[2]).toMatchObject({ id: 'post-2', name: 'Post 2' });
  });

  test('deleting one takes its placements out of other prefabs too', () => {
    const document = nested();
    expect(document.placementSlotsOf('post').size).toBe(2);
    edit(document, (draft) => deletePrefab(draft, document, 'post'));
    expect(
      documentOf(writeLevel(document))
        .solids()
        .map(({ id }) => id),
    ).toEqual([partId('two', 'rail')]);
    expect(document.placementSlotsOf('post').size).toBe(0);
  });

  test('none can get inside itself, however it is put there', () => {
    const document = nested();
    const text = writeLevel(document);
    const attempts: Edit[] = [
      (draft) => void placePrefab(draft, 'fence', { owner: 'one' }),
      (draft) => void mergeLevel(draft, copied(document, ['one']), { owner: 'one' }),
      (draft) => draft.put({ ...draft.get('two')!, id: draft.newId('prefab', 'one'), owner: 'one' }),
    ];
    for (const attempt of attempts) expect(() => edit(document, attempt)).toThrow(/inside itself/);
    expect(writeLevel(document)).toBe(text);
  });

  test('growing one counts in every placement, and moving one of many costs only its parts', () => {
    const many = (count: number, make: (id: string) => object) =>
      Array.from({ length: count }, (_, at) => make(`r${at}`));
    const document = level({
      prefabs: [
        { id: 'post', solids: [block('a'), block('b')] },
        { id: 'town', solids: many(200, block) },
      ],
      solids: many(10_000, (id) => placed(id, 'post')),
    });
    expect(() => edit(document, (draft) => void placePrefab(draft, 'town', { owner: 'r0' }))).toThrow(
      /at most 2,000,000/,
    );
    const heard: number[] = [];
    document.subscribe(({ solids }) => heard.push(solids.length));
    edit(document, (draft) => moveSolids(draft, [draft.get('r7')!], [1, 0, 0]));
    expect(heard).toEqual([3]);
  });

  test('its file is known again, and a changed file can update it or stand beside it', () => {
    const document = nested();
    const file = throughText(prefabAsLevel(document.settings, document.settings.prefabs[0]));
    expect(levelAsPrefab(document.settings, file, 'any').equal?.id).toBe('post');
    const changed = { ...file, records: [{ ...file.records[0], material: 'red' }] };
    const admitted = (update: boolean) => {
      const into = nested();
      edit(into, (draft) => void admitPrefab(draft, levelAsPrefab(draft.settings, changed, 'any'), update));
      return [into.settings.prefabs.length, ...into.solids().map((solid) => solid.material)];
    };
    expect(admitted(true)).toEqual([2, 'red', 'red', 'grey']);
    const holdingItself = { ...copied(document, ['one']), settings: { ...document.settings, name: 'Post' } };
    const update: Edit = (draft) =>
      void admitPrefab(draft, levelAsPrefab(draft.settings, holdingItself, 'any'), true);
    expect(() => edit(document, update)).toThrow(/inside itself/);
    expect(admitted(false)).toEqual([3, 'grey', 'grey', 'grey']);
  });

  test("its models' paths are respelt in the level and in every undo step", () => {
    const document = level({ solids: [{ id: 'm', kind: 'mesh', source: 'tree.glb' }] });
    const history = historyOf(document);
    history.transact(
      'Make',
      (draft) => void makePrefab(draft, document.records(), { name: 'Tree', origin: [0, 0, 0] }),
    );
    history.transact('Move', (draft) => moveSolids(draft, document.solids(), [1, 0, 0]));
    history.rewrite((solid) => (solid.source ? { ...solid, source: `../${solid.source}` } : solid));
    for (const step of [() => undefined, () => history.undo(), () => history.undo(), () => history.redo()]) {
      step();
      expect(document.solids().map(({ source }) => source)).toEqual(['../tree.glb']);
    }
  });
});
