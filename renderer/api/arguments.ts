import { show, suggest } from '../../shared/level/problem.ts';
import { isObject } from '../../shared/level/value-types.ts';
import type { Vec3 } from '../../shared/math/vector.ts';

// A script is not type-checked. Each of these returns its value, or throws what is wrong with it.

export function refuse(name: string, expected: string, value: unknown): never {
  throw new TypeError(`${name} must be ${expected}, not ${show(value)}.`);
}

export const textArgument = (name: string, value: unknown): string =>
  typeof value === 'string' ? value : refuse(name, 'text', value);

export const flagArgument = (name: string, value: unknown): boolean =>
  typeof value === 'boolean' ? value : refuse(name, 'true or false', value);

export const numberArgument = (name: string, value: unknown): number =>
  typeof value === 'number' && Number.isFinite(value) ? value : refuse(name, 'a number', value);

export const listArgument = (name: string, value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : refuse(name, 'a list', value);

export function pointArgument(name: string, value: unknown): Vec3 {
  const [x, y, z, ...more] = listArgument(name, value) as number[];
  return more.length === 0 && [x, y, z].every(Number.isFinite)
    ? [x, y, z]
    : refuse(name, 'three numbers', value);
}

export function choiceArgument<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const word = textArgument(`The ${name}`, value);
  if (choices.includes(word as Choice)) return word as Choice;
  throw new RangeError(`Unknown ${name} ${show(word)}. ${suggest(word, choices)}`);
}

export function objectArgument(
  name: string,
  value: unknown,
  keys?: readonly string[],
): Record<string, unknown> {
  if (!isObject(value)) refuse(name, 'an object', value);
  if (keys) for (const key of Object.keys(value)) choiceArgument('key', key, keys);
  return value;
}
