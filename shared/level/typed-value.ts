import type { JsonValue } from '../solids/solid.ts';
import { ExactNumber, parseExactly } from './json/exact-numbers.ts';
import { describeProblem } from './problem.ts';
import { USER_DATA } from './value-types.ts';

// How the value of a free property is typed and shown. Showing a value and reading that back gives the value.

export type ValueSort = 'text' | 'number' | 'flag' | 'list' | 'object' | 'null';

function jsonOf(text: string): { readonly value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** JSON if it reads as that, and otherwise the text itself. Throws for JSON that a level cannot hold. */
export function valueOfTyped(text: string): JsonValue {
  const json = jsonOf(text);
  if (!json) return text;
  const fault = USER_DATA.check(json, 'value');
  if (fault) throw new Error(describeProblem(fault));
  return parseExactly(text) as JsonValue;
}

/** Text is in quotes only where it would read as something else, or would not fit on a line. */
export const typedFormOf = (value: JsonValue): string =>
  typeof value === 'string' && !/[\n\r]/.test(value) && !jsonOf(value) ? value : JSON.stringify(value);

export function sortOf(value: JsonValue): ValueSort {
  if (value === null) return 'null';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'flag';
  if (typeof value === 'number' || value instanceof ExactNumber) return 'number';
  return Array.isArray(value) ? 'list' : 'object';
}
