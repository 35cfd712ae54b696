import { expect, test } from 'vitest';
import { EMPTY_SETTINGS } from './format/level.ts';
import { newSolid } from './new-solid.ts';
import { describeProblem } from './problem.ts';
import { readSolid } from './read-solid.ts';
import { documentOf, levelText } from './testing/level-text.ts';

const settings = {
  ...EMPTY_SETTINGS,
  materials: [{ id: 'moss', color: '#3a5f0b', detail: true, emissive: 0 }],
};
const block = { id: 'a', kind: 'block', size: [1, 1, 1] };

function solidOf(value: unknown) {
  const result = readSolid(value, settings);
  if (!result.ok) throw new Error(describeProblem(result.problem));
  return result.solid;
}

test('defaults are filled in, and an undefined field counts as absent', () => {
  const expected = {
    id: 'a',
    kind: 'cylinder',
    position: [0, 0, 0],
    rotation: [0, 0, 0],
    size: [1, 1, 1],
    material: 'grey',
    role: 'solid',
    sides: 32,
  };
  expect(solidOf({ ...block, kind: 'Cylinder', position: undefined })).toEqual(expected);
  expect(newSolid('cylinder', { id: 'a', size: [1, 1, 1] })).toEqual(expected);
});

test("later changes to the caller's arrays and objects do not reach the record", () => {
  const given = {
    ...block,
    position: [1, 2, 3],
    size: [4, 5, 6],
    material: 'moss',
    properties: { tags: ['x'] },
  };
  const original = structuredClone(given);
  const solid = solidOf(given);
  given.position[0] = given.size[0] = NaN;
  given.properties.tags.push('y');
  expect(solid).toMatchObject(original);
});

test('a record from a file passes unchanged', () => {
  const properties = '{"__proto__":1,"id":9007199254740993}';
  const solid = documentOf(
    levelText(`{"id":"a","kind":"sphere","size":[1,1,1],"properties":${properties}}`),
  ).get('a');
  expect(JSON.stringify(solidOf(solid))).toBe(JSON.stringify(solid));
  expect(JSON.stringify(solidOf(solid))).toContain(properties);
});

const cycle: Record<string, unknown> = {};
cycle.self = cycle;

test.each([
  [null, 'A solid must be an object, not null.'],
  [{ ...block, id: '' }, '"id" is empty.'],
  [{ ...block, size: [1, NaN, 1] }, 'Solid "a": "size[1]" must be a finite number, not NaN.'],
  [{ ...block, size: Array.from({ length: 3 }) }, '"size[0]" must be a finite number, not undefined.'],
  [{ ...block, material: 'mos' }, 'unknown material "mos". Did you mean "moss"?'],
  [{ ...block, properties: cycle }, '"properties" is nested too deep.'],
  [{ ...block, properties: { made: new Date(0) } }, 'that JSON cannot store'],
  [{ ...block, properties: new Map() }, 'that JSON cannot store'],
  [{ ...block, properties: { run: () => 1 } }, 'holds a function that JSON cannot store'],
  [{ ...block, properties: { id: 1n } }, 'holds 1n that JSON cannot store'],
])('what a file could not hold is refused: %#', (value, message) => {
  expect(() => solidOf(value)).toThrow(message);
});
