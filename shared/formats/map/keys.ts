import { ExactNumber } from '../../level/json/exact-numbers.ts';
import type { JsonObject, JsonValue } from '../../solids/solid.ts';

export type KeyValue = readonly [key: string, value: string];

/** A key that is repeated has a list of its values. */
export function propertiesOf(keys: readonly KeyValue[]): JsonObject | undefined {
  if (keys.length === 0) return undefined;
  const properties = Object.fromEntries(keys);
  if (Object.keys(properties).length === keys.length) return properties;
  return Object.fromEntries(
    Array.from(
      Map.groupBy(keys, ([key]) => key),
      ([key, pairs]) => [key, pairs.length === 1 ? pairs[0][1] : pairs.map(([, value]) => value)],
    ),
  );
}

/** Of a repeated key, the last value counts, as it does in the games. */
export function valueOf(properties: JsonObject | undefined, key: string): string | undefined {
  return properties?.[key] === undefined ? undefined : valuesOf(properties[key]).at(-1);
}

/** None, unless every word of the value is a number. */
export function numbersOf(properties: JsonObject | undefined, key: string): number[] {
  const numbers =
    valueOf(properties, key)
      ?.match(/[^\s,]+/g)
      ?.map(Number) ?? [];
  return numbers.every(Number.isFinite) ? numbers : [];
}

function valuesOf(value: JsonValue): readonly string[] {
  if (typeof value === 'string') return [value];
  if (typeof value === 'boolean') return [value ? '1' : '0'];
  if (Array.isArray(value) && value.length > 0) {
    if (value.every((item) => typeof item === 'string')) return value;
    if (value.every((item) => typeof item === 'number' || item instanceof ExactNumber))
      return [value.map((item) => JSON.stringify(item)).join(' ')];
  }
  return [JSON.stringify(value)];
}

/** Keys to write. One that is undefined is left out. */
export type Keys = Readonly<Record<string, JsonValue | undefined>>;

/** A line break becomes the `\n` that the games show as one. */
const quoted = (text: string): string =>
  `"${text
    .replaceAll('"', '\\"')
    .replaceAll(/\r\n?|\n/g, '\\n')
    .replaceAll(/[^\P{Cc}\t\u0080-\u009f]/gu, ' ')}"`;

export const keyLines = (keys: Keys): string =>
  Object.entries(keys)
    .flatMap(([key, value]) =>
      value === undefined ? [] : valuesOf(value).map((text) => `${quoted(key)} ${quoted(text)}\n`),
    )
    .join('');
