import type { Kind } from '../../solids/kind.ts';
import { show, suggest, under, type Fault } from '../problem.ts';
import { missingKey, type Field, type RecordType } from '../record-type.ts';
import { isObject, mustBe } from '../value-types.ts';

export interface KindType extends RecordType {
  readonly kind: Kind;
}

/** By the kind's id. */
export type KindTypes = ReadonlyMap<string, KindType>;

/** The reader has matched the kind before it picks a table, so only the schema needs to say this. */
export const kindField = ({ id, description }: Kind): Field => ({
  key: 'kind',
  required: true,
  description,
  type: {
    schema: {
      type: 'string',
      pattern: `^${id.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)}$`,
      examples: [id],
    },
    check: () => undefined,
    read: () => id,
  },
});

export const typeNamed = (types: KindTypes, kind: unknown): KindType | undefined =>
  typeof kind === 'string' ? (types.get(kind) ?? types.get(kind.toLowerCase())) : undefined;

/** Checks a record against the table of its own kind. `noun` says what it is. */
export function checkByKind(types: KindTypes, value: unknown, noun: string): Fault | undefined {
  if (!isObject(value)) return { path: [], cause: `a ${noun} must be an object, not ${show(value)}` };
  const type = typeNamed(types, value.kind);
  if (!type) return kindFault(types, value);
  const fault = type.check(value, noun);
  return fault && (strayParameter(types, fault, type) ?? fault);
}

function kindFault(types: KindTypes, record: Record<string, unknown>): Fault {
  const { kind } = record;
  const fix = suggest(typeof kind === 'string' ? kind : '', [...types.keys()]);
  if (typeof kind === 'string') return { path: ['kind'], cause: `unknown kind ${show(kind)}`, fix };
  if (kind !== undefined) return under(['kind'], mustBe('kind', 'text', kind, fix));
  const misnamed = Object.keys(record).find(
    (key) => typeNamed(types, record[key]) && key !== 'id' && key !== 'name',
  );
  if (misnamed === undefined) return { ...missingKey('kind'), fix };
  return { path: [misnamed], cause: `unknown key ${show(misnamed)}`, fix: 'Did you mean "kind"?' };
}

/** A parameter of some other kind is no misspelling, however like a key of this one it looks. */
function strayParameter(types: KindTypes, { path }: Fault, type: KindType): Fault | undefined {
  const takes = ({ fields }: KindType): boolean => fields.some(({ key }) => key === path[0]);
  if (takes(type) || !types.values().some(takes)) return undefined;
  return { path, cause: `${show(path[0])} does not apply to a ${type.kind.id}`, fix: 'Remove it.' };
}
