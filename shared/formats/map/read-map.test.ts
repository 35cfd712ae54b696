import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inspectLevel } from '../../inspect/inspect-level.ts';
import { documentOf, levelText } from '../../level/testing/level-text.ts';
import { writeLevel } from '../../level/write.ts';
import { basisFromRotation, rotate } from '../../math/rotation.ts';
import { runNow } from '../../work/steps.ts';
import { looksLikeMap } from './map-format.ts';
import { mapTextOf } from './map-text.ts';
import { readMapSteps } from './read-map.ts';
import {
  BOX,
  boxPoints,
  brushText,
  entityText,
  exported,
  imported,
  SLOPE,
  worldText,
} from './testing/maps.ts';

const BLOCK = { kind: 'block', position: [1, 0.5, -1.5], size: [2, 1, 3] };
const MATRIX = '( ( 0.0078125 0 0.25 ) ( 0 0.015625 0 ) )';
const PLANES = ['-1 0 0 0', '1 0 0 -64', '0 -1 0 0', '0 1 0 -96', '0 0 -1 0', '0 0 1 -32'].map(
  (plane) => `( ${plane} )`,
);
const PATCH = '{\npatchDef2\n{\n{grate\n( 3 3 0 0 0 )\n(\n( ( 0 0 0 0 0 ) )\n)\n}\n}\n';
const solidsOf = (text: string) => imported(text).document.solids();
const markerOf = (keys: Record<string, string>) => imported(entityText(keys)).document.markers()[0];

describe('dialects', () => {
  test.each([
    ['Standard', brushText(), undefined],
    ['Hexen 2', brushText('wall 0 0 0 1 1 -1'), { flags: [-1] }],
    ['Quake 2', brushText('wall 8 -0 0 .5 1 1 2 3'), { alignment: [8, 0, 0, 0.5, 1], flags: [1, 2, 3] }],
    ['Daikatana', brushText('wall 0 0 0 1 1 0 0 0 9 8 7'), { flags: [0, 0, 0, 9, 8, 7] }],
    ['Valve 220', brushText('wall [1 0 0 1.6E1] [0 -1 0 -0]0 1 1 0 0 0'), { alignment: [16, 0, 0, 1, 1] }],
    [
      'brushDef',
      `{\nbrushDef\n${brushText(`${MATRIX} wall 0 0 0`)}}\n`,
      { alignment: [0, 1, 0, 64, 1, 0, 0, 0, 0, 0.5, 0.25] },
    ],
    [
      'brushDef3',
      `{ brushDef3 ${brushText(`${MATRIX} "wall"`, PLANES)}}`,
      { alignment: [0, 1, 0, 64, 1, 0, 0, 0, 0, 0.5, 0.25] },
    ],
  ])('%s', (_name, brush, top) => {
    const solids = solidsOf(worldText(brush));
    expect(solids).toMatchObject([{ ...BLOCK, id: 'brush-0', material: 'wall' }]);
    expect(solids[0].faces?.top).toEqual(top);
  });

  test("Doom 3's planes start from their entity's origin", () => {
    const text = entityText(
      { classname: 'func_static', origin: '32 0 64' },
      `{ brushDef3 ${brushText(`${MATRIX} "a" 0 0 0`, PLANES)}}`,
    );
    expect(solidsOf(`Version 2\n${text}`)[0].position).toEqual([2, 2.5, -1.5]);
  });

  test.each(['{fence', '*water1', '+0button', '!lava', '666', '"my walls/old brick"', '(odd)', '__proto__'])(
    'the texture %s',
    (name) => {
      const { document } = imported(worldText(brushText(`${name} 0 0 0 1 1`)));
      expect(document.solids()).toMatchObject([{ ...BLOCK, material: name.replaceAll('"', '') }]);
      expect(imported(exported(document).text).document.solids()).toEqual(document.solids());
    },
  );

  test.each([
    ['CR', (text: string) => text.replaceAll('\n', ' ; a "remark" {\r')],
    ['CRLF', (text: string) => text.replaceAll('\n', '// }\r\n')],
    ['one line', (text: string) => text.replaceAll('\n', '\t').replaceAll('( ', '(').replaceAll(' )', ')')],
    ['a mark and a tail', (text: string) => `\uFEFF${text}\u001a\0`],
    [
      'long numbers',
      (text: string) => text.replaceAll(' 64 ', ' 6.4e+01 ').replaceAll(' 96 ', ' 95.999999999999986 '),
    ],
  ])('written with %s', (_name, vary) => {
    const text = vary(worldText(brushText()));
    expect(solidsOf(text)).toMatchObject([BLOCK]);
    expect(looksLikeMap(text)).toBe(true);
  });

  test('a level does not look like a map', () => expect(looksLikeMap(levelText())).toBe(false));

  test('bytes that are not UTF-8 are Latin-1', () => {
    expect([mapTextOf(Uint8Array.of(0x63, 0xe9)), mapTextOf(Uint8Array.of(0x63, 0xc3, 0xa9))]).toEqual([
      'cé',
      'cé',
    ]);
  });

  test('values keep braces, quotes, a final backslash and repeats', () => {
    const text =
      '{\n"classname" "worldspawn"\n"a" "{ \\"hi\\" } // x"\n"wad" "c:\\q\\" "b" "1"\n"b" "\\"2\\" d:\\"\n}';
    const { document } = imported(text);
    const properties = { classname: 'worldspawn', a: '{ "hi" } // x', wad: 'c:\\q\\', b: ['1', '"2" d:\\'] };
    expect(document.settings).toMatchObject({ player: 'quake', properties });
    expect(imported(exported(document).text).document.settings.properties).toEqual({
      ...properties,
      mapversion: '220',
    });
  });
});

describe('brushes', () => {
  test('one that is no box has whole normals about an origin near it, at any scale', async () => {
    const { document } = imported(worldText(brushText(undefined, SLOPE)), 16);
    expect(document.solids()).toMatchObject([
      { kind: 'brush', planes: { 4: [1, 2, 0, expect.any(Number)] } },
    ]);
    const inspection = await inspectLevel(documentOf(writeLevel(document)));
    expect(inspection).toMatchObject({
      volume: expect.closeTo(24),
      openEdges: 0,
      bounds: { min: [0, 0, -6], max: [4, 2, 0] },
    });
  });

  test('nearly coplanar faces still close', async () => {
    const tilted = '( 0 0 32.0001 ) ( 0 96 32.0001 ) ( 64 0 31.9999 )';
    const { document } = imported(worldText(brushText(undefined, [...BOX, tilted, BOX[5]])));
    expect(await inspectLevel(document)).toMatchObject({ volume: expect.closeTo(6, 4), openEdges: 0 });
  });

  test.each([
    [
      brushText(undefined, BOX.with(1, '( 0 0 0 ) ( 1 1 1 ) ( 2 2 2 )')),
      'the points of its face 2 lie on a line',
    ],
    [brushText(undefined, boxPoints([0, 0, 0], [8, 8, 0])), 'it has no volume'],
    [brushText(undefined, BOX.slice(1)), 'it is unbounded'],
    [
      brushText(undefined, BOX.with(1, '( 0 0 0 ) ( 1 x 1 ) ( 2 2 2 )')),
      'on line 13, expected a number, but found "x"',
    ],
    [brushText('{fence 0 0'), 'on line 13, expected a number, but found "("'],
    [brushText().slice(0, -2), 'it has no closing "}"'],
    ['{\n}\n', 'it has 0 of the 4 faces that a solid needs'],
  ])('a bad one is named by its line, and the rest load: %#', (bad, cause) => {
    const { document, notes } = imported(
      worldText(brushText(), bad, brushText(), PATCH, PATCH).replaceAll('\n', '\r'),
    );
    expect(document.solids().map(({ id }) => id)).toEqual(['brush-0', 'brush-2']);
    expect(notes).toEqual([
      `Line 11: a brush was left out: ${cause}.`,
      expect.stringContaining('2 curved patches were left out'),
    ]);
  });

  test.each([
    ['worldspawn', 'wall', 'solid'],
    ['worldspawn', 'common/playerclip', 'collider'],
    ['worldspawn', 'SKY4', 'collider'],
    ['worldspawn', 'hint', 'trigger'],
    ['worldspawn', '*water1', 'decoration'],
    ['func_rotating', 'origin', 'trigger'],
    ['trigger_once', 'wall', 'trigger'],
    ['func_detail_illusionary', 'wall', 'decoration'],
    ['func_door', 'wall', 'decoration'],
  ])('in %s, with %s, the role is %s', (classname, texture, role) => {
    expect(solidsOf(entityText({ classname }, brushText(`${texture} 0 0 0 1 1`)))[0].role).toBe(role);
  });
});

describe('entities', () => {
  test('a spawn stands at the feet and faces its angle', () => {
    const spawn = markerOf({ classname: 'info_player_start', origin: '32 64 24', angle: '180' });
    expect(spawn).toMatchObject({ marker: 'spawn', position: [1, 0, -2], properties: { angle: '180' } });
    expect(rotate(basisFromRotation(spawn.rotation), [0, 0, -1]).map((part) => part + 0)).toEqual([-1, 0, 0]);
  });

  test('a light has its colour, strength, reach and aim', () => {
    expect(
      markerOf({ classname: 'light', light: '600', _color: '1 0 .2', mangle: '90 -90 0' }),
    ).toMatchObject({
      marker: 'light',
      color: '#ff0033',
      intensity: 2,
      range: 18.75,
      cone: 40,
      rotation: [-90, 0, 0],
    });
  });

  test('layers, groups and brush entities nest, and a loop is cut', () => {
    const group = (id: string, keys: object) =>
      entityText({ classname: 'func_group', _tb_type: '_tb_group', _tb_name: `G${id}`, _tb_id: id, ...keys });
    const { document, notes } = imported(
      worldText() +
        entityText({ classname: 'func_door', speed: '50', _tb_group: '2' }, brushText()) +
        group('2', { _tb_layer: '1' }) +
        group('1', { _tb_type: '_tb_layer' }) +
        group('3', { _tb_group: '3' }),
    );
    expect(documentOf(writeLevel(document)).settings.groups).toMatchObject([
      { id: 'func_door-1', parent: 'func_group-2', properties: { classname: 'func_door', speed: '50' } },
      { name: 'G2', parent: 'func_group-3' },
      { name: 'G1', parent: undefined },
      { name: 'G3', parent: undefined },
    ]);
    expect(document.get('func_door-1-0')!.group).toBe('func_door-1');
    expect(notes).toEqual([expect.stringContaining('inside itself')]);
  });
});

describe('files that are refused', () => {
  const text = worldText(brushText('wall [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1'), PATCH);

  test('one cut short at any place says where', () => {
    for (let end = 1; end < text.length - 1; end++) {
      expect(() => imported(text.slice(0, end))).toThrow(/^Line \d+: the file is cut short, inside the/);
    }
    expect(() => imported(text.slice(0, 120))).toThrow(
      'Line 5: the file is cut short, inside the brush that starts on line 3.',
    );
  });

  test.each([
    ['// nothing\n', 'The map is empty'],
    ['<html>', 'Line 1: this is not a Quake map'],
    [`{\n"a" "b"\n${worldText()}`, 'Line 4: the entity that starts on line 1 has no closing "}"'],
  ])('%j', (bad, message) => expect(() => imported(bad)).toThrow(message));

  test('whatever is typed into a map, it is refused or gives a sound level', () => {
    const typed = fc.constantFrom(...'{}()[]"\\-.9e \n', '1e999', '-nan', '99999999999');
    fc.assert(
      fc.property(fc.nat(text.length), typed, (at, extra) => {
        const read = runNow(readMapSteps(text.slice(0, at) + extra + text.slice(at + 1)));
        if (read.ok)
          expect(documentOf(writeLevel(read.document)).size + read.notes.length).toBeGreaterThan(0);
        else expect(read.problem.line).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
