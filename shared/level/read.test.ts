import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MOST_SOLIDS } from './format/level.ts';
import { describeProblem, readLevelSteps } from './read.ts';
import { documentOf, levelText, problemOf } from './testing/level-text.ts';
import { writeLevel } from './write.ts';

const block = (id: string, more = '') => `{"id":"${id}","kind":"block","size":[1,1,1]${more}}`;
const withProperties = (json: string) => levelText(block('a', `,"properties":${json}`));
const withTop = (member: string) => levelText(block('a')).replace('"solids"', `${member},\n"solids"`);
const nested = (depth: number) => `${'{"a":'.repeat(depth)}0${'}'.repeat(depth)}`;
const messageOf = (text: string) => describeProblem(problemOf(text));

test('the frozen sample of the features of version 1 is written back byte for byte', () => {
  const text = readFileSync(new URL('testing/version-1-features.level.json', import.meta.url), 'utf8');
  expect(writeLevel(documentOf(text))).toBe(text);
});

describe('the frozen sample of version 1', () => {
  const text = readFileSync(new URL('testing/version-1.level.json', import.meta.url), 'utf8');

  test('keeps its meaning', () => {
    const document = documentOf(text);
    const usual = { position: [0, 0, 0], rotation: [0, 0, 0], material: 'grey', role: 'solid' };
    expect(
      document
        .solids()
        .map(({ kind }) => kind)
        .join(' '),
    ).toBe('plane block ramp wedge cylinder sphere');
    expect(document.get('floor')).toEqual({
      ...usual,
      id: 'floor',
      kind: 'plane',
      size: [20, 0, 20],
      material: 'moss',
    });
    expect(document.get('wall')).toMatchObject({
      name: 'North wall',
      rotation: [0, 90, 0],
      material: 'grey',
    });
    expect(document.solids().map(({ hidden }) => hidden === true)).toEqual([
      false,
      false,
      true,
      false,
      false,
      false,
    ]);
    expect([document.get('post')?.sides, document.get('ball')?.sides]).toEqual([6, 32]);
    expect(document.settings.materials).toEqual([
      { id: 'moss', name: 'Moss', color: '#3a5f0b', detail: true, emissive: 0 },
      { id: 'red', color: '#ff0000', detail: false, emissive: 0 },
    ]);
  });

  test('is written back byte for byte', () => {
    expect(writeLevel(documentOf(text))).toBe(text);
  });
});

describe('a bad solid is refused with its line, its id and the fix', () => {
  test.each([
    ['"kind":"block","szie":[1,1,1]', 'unknown key "szie". Did you mean "size"?'],
    ['"kind":"block","size":[1,1,1],"pos":[0,0,0]', 'unknown key "pos". Did you mean "position"?'],
    ['"kind":"block","size":[1,1,1],"scale":[2,2,2]', 'unknown key "scale". Use one of "id", "kind",'],
    ['"kind":"block","size":[1,1,1],"__proto__":{}', 'unknown key "__proto__"'],
    ['"kind":"block","size":[1,1,1],"sides":8', '"sides" does not apply to a block. Remove it.'],
    ['"kind":"cilinder","size":[1,1,1]', 'unknown kind "cilinder". Did you mean "cylinder"?'],
    ['"kind":"constructor","size":[1,1,1]', 'unknown kind "constructor". Use one of "block", "plane",'],
    ['"type":"block","size":[1,1,1]', 'unknown key "type". Did you mean "kind"?'],
    ['"size":[1,1,1]', '"kind" is missing. Use one of "block",'],
    ['"kind":"block"', '"size" is missing. Add it (the full extents'],
    ['"kind":"block","size":[1,1]', '"size" must be three numbers, [x, y, z], not [1, 1].'],
    ['"kind":"block","size":[1,"2",1]', '"size[1]" must be a finite number, not "2". Remove the quotes.'],
    ['"kind":"block","size":[1,1,-1]', '"size[2]" must be from 0.0001 to 1000000 metres, not -1.'],
    ['"kind":"block","size":[1,0,1]', '"size[1]" must be from 0.0001 to 1000000 metres, not 0.'],
    ['"kind":"plane","size":[1,1,1]', '"size[1]" must be 0, as this kind is flat, not 1.'],
    ['"kind":"block","size":[1,1,1],"rotation":[1e999,0,0]', '"rotation[0]" must be a finite number'],
    ['"kind":"block","size":[1,1,1],"position":[2e6,0,0]', '"position[0]" must be from -1000000 to 1000000'],
    ['"kind":"block","size":[1,1,1],"position":null', '"position" must be three numbers'],
    ['"kind":"sphere","size":[1,1,1],"sides":8.5', '"sides" must be a whole number from 3 to 256, not 8.5.'],
    ['"kind":"block","size":[1,1,1],"hidden":"true"', '"hidden" must be true or false, not "true". Remove'],
    ['"kind":"block","size":[1,1,1],"name":7', '"name" must be text, not 7. Put it in quotes.'],
    ['"kind":"block","size":[1,1,1],"material":"gray"', 'unknown material "gray". Did you mean "grey"?'],
    ['"kind":"block","size":[1,1,1],"properties":[]', '"properties" must be an object, not [].'],
    [
      '"kind":"block","size":[1,1,1],"properties":{"a":-1e999}',
      '"properties" holds a number that is not finite',
    ],
    ['"kind":"block","size":[1,1,1],"size":[2,2,2]', 'the key "size" is repeated. Keep one of the two.'],
    ['"kind":"block","size":[1,1,1],"\\u0073ize" :[2,2,2]', 'the key "size" is repeated'],
    ['"kind":"block","size":[1,1,1],"properties":{"a":[{"b":1,"b":2}]}', 'the key "b" is repeated'],
    ['"kind":"block","size":[1,1,1],', 'there is a trailing comma before "}". Remove it.'],
    ['"kind":"block" "size":[1,1,1]', 'a comma is missing. Add one before "size".'],
    ['"kind":"block",/* big */"size":[1,1,1]', 'JSON has no comments.'],
    ['“kind”:“block”', 'there is a curly quote. Use straight double quotes (").'],
    [`'kind':'block'`, 'there is a single quote.'],
    ['kind:"block"', 'expected a key in double quotes but found "kind".'],
    ['"kind":"block","size":[NaN,1,1]', 'a number is not finite.'],
    ['"kind":"block","size":[-Infinity,1,1]', 'a number is malformed or not finite.'],
    ['"kind":"block","size":[.5,1,1]', 'a number is malformed or not finite. Write it like'],
    ['"kind":"block","size":[01,1,1]', 'a number has a leading zero'],
    ['"kind":"block","position":[−1,1,1]', 'there is a typographic minus sign.'],
    ['"kind":\u00a0"block"', 'there is an invisible character (U+00A0). Remove it.'],
    ['"name":"C:\\maps"', 'a string holds a bare backslash or control character.'],
    ['"name":"wall', 'a string has no closing quote.'],
  ])('%s', (fields, message) => {
    expect(messageOf(levelText(block('a'), `{"id":"b",${fields}}`, block('c')))).toContain(
      `Line 4, solid "b": ${message}`,
    );
  });

  test('a repeated id', () => {
    expect(messageOf(levelText(block('a'), block('b'), block('a')))).toMatch(
      /^Line 5, solid "a": this id is repeated/,
    );
  });

  test.each(['\n', '\r\n', '\r'])('on the line of the value, with the line end %j', (lineEnd) => {
    const text = levelText('{"kind":"block",\n"size":[\n1,\n0,\n1],\n"id":"late"}').replaceAll('\n', lineEnd);
    expect(problemOf(text)).toMatchObject({ line: 6, solid: 'late' });
  });

  test('deep in a large level', () => {
    const solids = Array.from({ length: 9000 }, (_, index) => block(`s${index}`));
    for (const more of [',"colour":1', ',"material":"tin"', ',"size":[1,1,1]', ',']) {
      const text = levelText(...solids.with(7000, block('odd', more)));
      expect(problemOf(text)).toMatchObject({ line: 7003, solid: 'odd' });
    }
  });

  test('in a short message of one line, whatever its id', () => {
    expect(messageOf(levelText(block('x\\n'.repeat(1000), ',"y":1')))).toMatch(/^.{1,350}$/);
  });
});

describe('a bad file is refused with its cause', () => {
  const good = levelText(block('a'), block('b'));
  const utf16 = Buffer.from(`\uFEFF${good}`, 'utf16le');

  test.each([
    ['nothing', '', 'The file is empty.'],
    ['only a byte order mark and space', '\uFEFF \n', 'The file is empty.'],
    ['UTF-16', utf16.toString(), 'Line 1: the file is encoded as UTF-16. Save it as UTF-8.'],
    ['big-endian UTF-16', Buffer.from(utf16).swap16().toString(), 'Line 1: the file is encoded as UTF-16'],
    ['other JSON', '{"version":3,"sources":[]}', 'Line 1: this is not a Formwork level.'],
    ['a list', '[]', 'Line 1: this is not a Formwork level.'],
    ['no version', good.replace('"version":1,', ''), 'Line 1: "version" is missing.'],
    ['an older version', good.replace(':1,', ':0,'), 'Line 1: "version" must be 1, not 0.'],
    ['no solids', '{"format":"formwork-level","version":1}', 'Line 1: "solids" is missing.'],
    [
      'a misspelt list',
      good.replace('solids', 'soilds'),
      'Line 2: unknown key "soilds". Did you mean "solids"?',
    ],
    ['two lists', withTop('"solids":[]'), 'Line 3: the key "solids" is repeated.'],
    ['a solid that is not an object', levelText('7'), 'Line 3: a solid must be an object, not 7.'],
    [
      'a comma after the last solid',
      levelText(block('a'), ''),
      'Line 3: there is a trailing comma before "]".',
    ],
    ['no comma between solids', good.replace('},\n', '}\n'), 'Line 3: a comma is missing.'],
    [
      'a merge conflict',
      good.replace('{"id":"b"', '<<<<<<< HEAD\n$&'),
      'Line 4: there is a merge conflict marker.',
    ],
    ['a comment', `// draft\n${good}`, 'Line 1: JSON has no comments.'],
    ['a pasted code block', `\`\`\`json\n${good}`, 'Line 1: there is a Markdown code fence.'],
    ['a null name', withTop('"name":null'), 'Line 2: "name" must be text, not null. Leave the key out.'],
    ['two levels', good + good, 'Line 6: expected the end of the file but found "{".'],
    [
      'a bad colour',
      withTop('"materials":[{"id":"m","color":"red"}]'),
      'Line 2: "color" must be like "#c25b4e"',
    ],
    [
      'a repeated material',
      withTop('"materials":[{"id":"m","color":"#000000"},\n{"id":"m","color":"#ffffff"}]'),
      'Line 3: the material id "m" is repeated.',
    ],
  ])('%s', (_, text, message) => {
    expect(messageOf(text)).toContain(message);
  });

  test('cut off at any point', () => {
    const text = levelText(
      block('a', ',"hidden":true,"position":[-1.5,0,1e3],"name":"\\"\\u00e9"'),
      block('b'),
    ).trim();
    for (let length = 1; length < text.length; length++) {
      const start = text.slice(0, length);
      expect(problemOf(start), start).toMatchObject({
        line: start.trim().split('\n').length,
        cause: expect.stringContaining('cut off'),
      });
    }
  });

  test.each([
    levelText('{"id":"a","kind":"teapot"}').replace(':1,', ':7,'),
    levelText('// now allowed', '{').replace(':1,', ':7,'),
    '{"solids":[{"id":1,"id":2},],"lights":[],"version":7,"format":"formwork-level"}',
  ])('a newer version comes before any other complaint: %j', (text) => {
    expect(messageOf(text)).toMatch(/^Line 1: this level is version 7, newer than/);
  });

  test.each([
    ['lists', '['.repeat(100_000), 'cut off'],
    [
      'a size',
      levelText(`{"id":"a","kind":"block","size":${'['.repeat(50_000)}${']'.repeat(50_000)}}`),
      'three numbers',
    ],
    ['properties', withProperties(nested(50_000)), 'too deep'],
    ["the level's properties", withTop(`"properties":${nested(50_000)}`), 'too deep'],
  ])('bottomless nesting in %s', (_, text, message) => {
    expect(messageOf(text)).toContain(message);
  });

  test('one solid too many', () => {
    const text = levelText(`${block('a')},\n`.repeat(MOST_SOLIDS) + block('last'));
    expect(problemOf(text)).toMatchObject({
      line: MOST_SOLIDS + 3,
      cause: 'a level holds at most 2,000,000 solids',
    });
  });
});

describe('properties', () => {
  test('may be 64 deep and no deeper', () => {
    expect(writeLevel(documentOf(withProperties(nested(64))))).toContain(nested(64));
    expect(messageOf(withProperties(nested(65)))).toContain(
      'Line 3, solid "a": "properties" is nested too deep.',
    );
  });

  test.each([
    '{"__proto__":{"admin":true},"toJSON":1}',
    '{"id":9007199254740993,"pi":3.14159265358979323846,"tiny":1e-999}',
    '{"url":"a\\":b",":":{"solids":[{},{}]}}',
  ])('%s is written back as it was', (json) => {
    for (const text of [withProperties(json), withTop(`"properties":${json}`)]) {
      expect(writeLevel(documentOf(text))).toContain(json);
    }
  });

  test('hold plain numbers wherever a double is exact, and can be sent to a worker', () => {
    const solid = documentOf(withProperties('{"a":1.50e2,"b":0.30000000000000004,"c":9007199254740993}')).get(
      'a',
    );
    expect(structuredClone(solid)?.properties).toMatchObject({ a: 150, b: 0.1 + 0.2 });
  });

  test('do not turn the long numbers of other fields into digits', () => {
    const text = levelText(block('a', ',"position":[0.10000000000000000001,0,0],"properties":{}'));
    expect(documentOf(text).get('a')?.position).toEqual([0.1, 0, 0]);
  });
});

test.each([
  ['one a line', (index: number) => block(`s${index}`)],
  [
    'with lists of objects',
    (index: number) => block(`s${index}`, ',"properties":{"a":[{},{},{},{},{},{},{},{}]}'),
  ],
])('a large level, %s, is read in small steps whose progress rises', (_, solid) => {
  const text = levelText(...Array.from({ length: 20_000 }, (_unused, index) => solid(index)));
  const fractions = [0, ...readLevelSteps(text), 1];
  const strides = fractions.slice(1).map((fraction, index) => fraction - fractions[index]);
  expect(Math.min(...strides)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...strides)).toBeLessThan(0.1);
});
