import { AXES, type Vec3 } from '../math/vector.ts';
import type { JsonObject } from '../solids/solid.ts';
import { ExactNumber } from './json/exact-numbers.ts';
import { show, suggest, under, type Fault } from './problem.ts';

/** What a field may hold, said twice: as a check, and as JSON Schema. */
export interface ValueType {
  readonly schema: JsonObject;
  /** The fault's path is relative to the value. A good value costs no allocation. */
  check(value: unknown, key: string): Fault | undefined;
  /** From a value that has passed the check to the one that is kept, and back. The same, if absent. */
  read?(value: never): unknown;
  write?(value: never): unknown;
}

export const DEEPEST_PROPERTIES = 64;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const mustBe = (key: string, expected: string, value: unknown, fix?: string): Fault => ({
  path: [],
  cause: `"${key}" must be ${expected}, not ${show(value)}`,
  fix,
});

function quotingFix(value: unknown, wanted: 'string' | 'number' | 'boolean'): string | undefined {
  if (wanted === 'string') return typeof value === 'number' ? 'Put it in quotes.' : undefined;
  const literal = wanted === 'number' ? /^-?\d+(?:\.\d+)?$/ : /^(?:true|false)$/;
  return typeof value === 'string' && literal.test(value) ? 'Remove the quotes.' : undefined;
}

export const TEXT: ValueType = {
  schema: { type: 'string' },
  check: (value, key) =>
    typeof value === 'string' ? undefined : mustBe(key, 'text', value, quotingFix(value, 'string')),
};

export const IDENTIFIER: ValueType = {
  schema: { type: 'string', minLength: 1 },
  check: (value, key) => (value === '' ? { path: [], cause: `"${key}" is empty` } : TEXT.check(value, key)),
};

/** Joins the id of a part to that of its owner, and so is in no id of a file. */
export const PART_MARK = '\u001f';

export const RECORD_ID: ValueType = {
  schema: { ...IDENTIFIER.schema, pattern: '^[^\\u001f]*$' },
  check: (value, key) =>
    typeof value === 'string' && value.includes(PART_MARK)
      ? { path: [], cause: `"${key}" holds the control character U+001F` }
      : IDENTIFIER.check(value, key),
};

export const oneOf = (choices: readonly string[]): ValueType => ({
  schema: { enum: choices },
  check: (value, key) =>
    choices.includes(value as string)
      ? undefined
      : {
          path: [],
          cause: `unknown ${key} ${show(value)}`,
          fix: suggest(typeof value === 'string' ? value : '', choices),
        },
});

export const FLAG: ValueType = {
  schema: { type: 'boolean' },
  check: (value, key) =>
    typeof value === 'boolean'
      ? undefined
      : mustBe(key, 'true or false', value, quotingFix(value, 'boolean')),
};

const HEX_COLOR = /^#[0-9a-fA-F]{6}$/;

export const COLOR: ValueType = {
  schema: { type: 'string', pattern: HEX_COLOR.source },
  check: (value, key) =>
    typeof value === 'string' && HEX_COLOR.test(value) ? undefined : mustBe(key, 'like "#c25b4e"', value),
};

export const constant = (only: string | number): ValueType => ({
  schema: { const: only },
  check: (value, key) =>
    value === only ? undefined : mustBe(key, show(only), value, quotingFix(value, typeof only as 'number')),
});

export const integer = (min: number, max: number): ValueType => ({
  schema: { type: 'integer', minimum: min, maximum: max },
  check: (value, key) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
      ? undefined
      : mustBe(key, `a whole number from ${min} to ${max}`, value, quotingFix(value, 'number')),
});

export interface Range {
  readonly min: number;
  readonly max: number;
  /** Completes "must be …". */
  readonly text: string;
}

export const number = ({ min, max, text }: Range): ValueType => ({
  schema: { type: 'number', minimum: min, maximum: max },
  check: (value, key) =>
    typeof value === 'number' && value >= min && value <= max
      ? undefined
      : mustBe(key, Number.isFinite(value) ? text : 'a finite number', value, quotingFix(value, 'number')),
});

export const vector = (ranges: readonly [Range, Range, Range]): ValueType => ({
  schema: {
    type: 'array',
    prefixItems: ranges.map(({ min, max }) => ({ type: 'number', minimum: min, maximum: max })),
    minItems: AXES.length,
    maxItems: AXES.length,
  },
  check(value, key) {
    if (!Array.isArray(value) || value.length !== AXES.length)
      return mustBe(key, 'three numbers, [x, y, z]', value);
    for (let axis = 0; axis < AXES.length; axis++) {
      const part: unknown = (value as unknown as Vec3)[axis];
      const range = ranges[axis];
      if (typeof part === 'number' && part >= range.min && part <= range.max) continue;
      const expected = Number.isFinite(part) ? range.text : 'a finite number';
      return under([axis], mustBe(`${key}[${axis}]`, expected, part, quotingFix(part, 'number')));
    }
    return undefined;
  },
});

/** A list of finite numbers, with one of these lengths. */
export const numbers = (lengths: readonly number[]): ValueType => ({
  schema: {
    type: 'array',
    items: { type: 'number' },
    anyOf: lengths.map((length) => ({ minItems: length, maxItems: length })),
  },
  check: (value, key) =>
    Array.isArray(value) && lengths.includes(value.length) && value.every(Number.isFinite)
      ? undefined
      : mustBe(key, `a list of ${lengths.slice(0, -1).join(', ')} or ${lengths.at(-1)} numbers`, value),
});

export const listOf = (item: ValueType, most = Infinity): ValueType => ({
  schema: { type: 'array', items: item.schema, ...(most < Infinity && { maxItems: most }) },
  check(value, key) {
    if (!Array.isArray(value)) return mustBe(key, 'a list', value);
    if (value.length > most) return mustBe(key, `a list of at most ${most.toLocaleString('en')}`, value);
    for (const [index, entry] of value.entries()) {
      const fault = item.check(entry, `${key}[${index}]`);
      if (fault) return under([index], fault);
    }
    return undefined;
  },
  read: item.read && ((list: never[]) => list.map((entry) => item.read!(entry))),
  write: item.write && ((list: never[]) => list.map((entry) => item.write!(entry))),
});

/** A list of records, no two of which have the same `id`. `noun` names one of them. */
export function listOfUnique(item: ValueType, noun: string, most?: number): ValueType {
  const list = listOf(item, most);
  return {
    ...list,
    check: (value, key) => list.check(value, key) ?? repeatedId(value as Identified[], noun),
  };
}

interface Identified {
  readonly id?: string;
}

export function repeatedId(records: readonly Identified[], noun: string): Fault | undefined {
  const ids = new Set<string>();
  for (const [index, { id }] of records.entries()) {
    if (id === undefined) continue;
    if (ids.has(id)) {
      const cause = `the ${noun} id ${show(id)} is repeated`;
      return { path: [index, 'id'], cause, fix: `Give each ${noun} its own id.` };
    }
    ids.add(id);
  }
  return undefined;
}

/** An object whose keys are names of the user's choosing. */
export const namedValues = (item: ValueType): ValueType => ({
  schema: { type: 'object', additionalProperties: item.schema },
  check(value, key) {
    if (!isObject(value)) return mustBe(key, 'an object', value);
    for (const [name, entry] of Object.entries(value)) {
      const fault = item.check(entry, name);
      if (fault) return under([name], fault);
    }
    return undefined;
  },
});

export const USER_DATA: ValueType = {
  schema: { type: 'object' },
  check: (value, key) => (isObject(value) ? checkJson(value, key, 1) : mustBe(key, 'an object', value)),
};

/** Scripts can pass what no file holds: cycles, which count as too deep, dates, functions and the like. */
function checkJson(value: unknown, key: string, depth: number): Fault | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (Number.isFinite(value) || value instanceof ExactNumber) return undefined;
  if (typeof value === 'number') return { path: [], cause: `"${key}" holds a number that is not finite` };
  const isList = Array.isArray(value);
  if (!isList && Object.prototype.toString.call(value) !== '[object Object]') {
    return { path: [], cause: `"${key}" holds ${show(value)} that JSON cannot store` };
  }
  if (depth > DEEPEST_PROPERTIES) {
    return {
      path: [],
      cause: `"${key}" is nested too deep`,
      fix: `Keep it within ${DEEPEST_PROPERTIES} levels.`,
    };
  }
  for (const [step, child] of isList ? value.entries() : Object.entries(value as object)) {
    const fault = checkJson(child, key, depth + 1);
    if (fault) return under([step], fault);
  }
  return undefined;
}
