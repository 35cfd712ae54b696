import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf } from '../residency/testing/worlds.ts';
import type { JsonValue } from '../solids/solid.ts';
import {
  addProperty,
  removeProperty,
  renameProperty,
  setProperty,
  type PropertiesEdit,
} from './edits/properties.ts';
import { documentOf, levelText } from './testing/level-text.ts';
import { sortOf, typedFormOf, valueOfTyped } from './typed-value.ts';
import { writeLevel } from './write.ts';

test.each([
  ['12', 12, 'number'],
  ['"12"', '12', 'text'],
  ['true', true, 'flag'],
  ['True', 'True', 'text'],
  ['007', '007', 'text'],
  ['[1, 2]', [1, 2], 'list'],
  ['[1, 2', '[1, 2', 'text'],
  ['{"a":null}', { a: null }, 'object'],
  ['null', null, 'null'],
  ['', '', 'text'],
])('typing %s', (text, value, sort) => {
  expect([valueOfTyped(text), sortOf(valueOfTyped(text))]).toEqual([value, sort]);
});

test('any value that is shown reads back as itself', () => {
  const lookalikes = fc.json().map((text): unknown => text);
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.string(), lookalikes), (value) => {
      expect(JSON.stringify(valueOfTyped(typedFormOf(value as JsonValue)))).toBe(JSON.stringify(value));
    }),
    { seed: 4 },
  );
});

test('what a level cannot hold is refused', () => {
  expect(() => valueOfTyped('1e999')).toThrow('not finite');
  expect(() => valueOfTyped('['.repeat(64) + ']'.repeat(64))).toThrow('too deep');
  expect(sortOf(valueOfTyped('['.repeat(63) + ']'.repeat(63)))).toBe('list');
});

test('edits keep the order of keys and every digit, and `__proto__` is a key like any other', () => {
  const document = documentOf(
    levelText('{"id":"a","kind":"block","size":[1,1,1],"properties":{"guid":12345678901234567891,"hp":1}}'),
  );
  const edited = (edit: PropertiesEdit) => {
    historyOf(document).transact('Edit', (draft) => {
      const solid = draft.get('a')!;
      draft.put({ ...solid, properties: edit(solid.properties) });
    });
    return /"properties":(.*)\}/.exec(writeLevel(documentOf(writeLevel(document))))?.[1];
  };
  expect(edited(renameProperty('guid', 'id'))).toBe('{"id":12345678901234567891,"hp":1}');
  expect(edited(setProperty('id', valueOfTyped('98765432109876543211')))).toBe(
    '{"id":98765432109876543211,"hp":1}',
  );
  expect(() => edited(renameProperty('id', 'hp'))).toThrow('"hp" is taken');
  expect(edited(removeProperty('id'))).toBe('{"hp":1}');
  expect(edited(addProperty('hp'))).toBe('{"hp":1}');
  expect(edited(addProperty('__proto__'))).toBe('{"hp":1,"__proto__":""}');
  expect(edited(setProperty('__proto__', {}))).toBe('{"hp":1,"__proto__":{}}');
  expect(edited(removeProperty('__proto__'))).toBe('{"hp":1}');
  expect(edited(removeProperty('hp'))).toBeUndefined();
});
