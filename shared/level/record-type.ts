import type { JsonObject, JsonValue } from '../solids/solid.ts';
import { isSame } from './json/same.ts';
import { show, suggest, under, type Fault } from './problem.ts';
import { isObject, mustBe, type ValueType } from './value-types.ts';

export interface Field {
  readonly key: string;
  readonly type: ValueType;
  readonly description: string;
  readonly required?: boolean;
  /** What its absence means. The writer leaves this value out. */
  readonly default?: JsonValue;
}

/** An object with known keys. Its fields are in the order in which they are written. */
export interface RecordType extends ValueType {
  readonly fields: readonly Field[];
  /** With its defaults filled in. */
  read(record: object): Record<string, unknown>;
  /** Its fields in their order, without those that have their default. */
  write(record: object): Record<string, unknown>;
}

const LEAVE_OUT = 'Leave the key out.';

export const missingKey = (key: string): Fault => ({ path: [], cause: `"${key}" is missing` });

export function recordType(fields: readonly Field[]): RecordType {
  const byKey = new Map(fields.map((field) => [field.key, field]));
  const required = fields.filter((field) => field.required);

  const unknownKey = (key: string): Fault => ({
    path: [key],
    cause: `unknown key ${show(key)}`,
    fix: suggest(
      key,
      [...byKey.keys()],
      byKey.has('properties') ? '; your own data goes under "properties"' : '',
    ),
  });

  return {
    fields,
    schema: {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.key, schemaOf(field)])),
      required: required.map(({ key }) => key),
      additionalProperties: false,
    },
    read(record) {
      const kept: Record<string, unknown> = {};
      for (const { key, type, default: usual } of fields) {
        const value = record[key as keyof object];
        kept[key] = value === undefined ? usual : type.read ? type.read(value) : value;
      }
      return kept;
    },
    write(record) {
      const kept: Record<string, unknown> = {};
      for (const field of fields) {
        const value = record[field.key as keyof object];
        if (value === undefined || isDefault(field, value)) continue;
        kept[field.key] = field.type.write ? field.type.write(value) : value;
      }
      return kept;
    },
    check(record, name) {
      if (!isObject(record)) return mustBe(name, 'an object', record);
      let requiredSeen = 0;
      for (const key in record) {
        const value = record[key];
        if (value === undefined) continue;
        const field = byKey.get(key);
        if (!field) return unknownKey(key);
        const fault = field.type.check(value, key);
        if (fault)
          return under([key], value === null && !field.required ? { ...fault, fix: LEAVE_OUT } : fault);
        if (field.required) requiredSeen++;
      }
      if (requiredSeen === required.length) return undefined;
      const absent = required.find(({ key }) => record[key] === undefined);
      return (
        absent && {
          ...missingKey(absent.key),
          fix: `Add it (${absent.description[0].toLowerCase()}${absent.description.slice(1, -1)}).`,
        }
      );
    },
  };
}

const schemaOf = (field: Field): JsonObject => ({
  description: field.description,
  ...field.type.schema,
  ...(field.default !== undefined && { default: field.default }),
});

function isDefault({ default: usual }: Field, value: unknown): boolean {
  if (value === usual) return true;
  if (isObject(usual)) return isSame(usual, value);
  if (!Array.isArray(usual) || !Array.isArray(value) || value.length !== usual.length) return false;
  return value.every((item, index) => item === usual[index]);
}
