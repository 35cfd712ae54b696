import { ZERO, type Vec3 } from '../math/vector.ts';
import type { Kind } from '../solids/kind.ts';
import { kindOf } from '../solids/kinds.ts';
import { mesh } from '../solids/mesh.ts';
import type { Solid } from '../solids/solid.ts';
import { SOLID_TYPES, type SolidType } from './format.ts';
import { ExactNumber } from './json/exact-numbers.ts';
import { DEFAULT_MATERIAL, type Material } from './materials.ts';
import { show, suggest, under, type Fault, type Refusal } from './problem.ts';
import { missingKey } from './record-type.ts';
import { isObject, mustBe } from './value-types.ts';

export type SolidResult = { readonly ok: true; readonly solid: Solid } | Refusal;

export type SolidFields = Partial<Solid> & { readonly id: string };

type Palette = ReadonlyMap<string, Material>;

/** Checks a record from a script as the reader checks one in a file. The result shares nothing with it. */
export function readSolid(value: unknown, palette: Palette): SolidResult {
  const records: Solid[] = [];
  const fault = collectSolid(value, records) ?? checkMaterial(records[0], palette);
  if (fault) return { ok: false, problem: { solid: fault.solid, cause: fault.cause, fix: fault.fix } };
  return { ok: true, solid: newSolid(records[0].kind, copyOf(records[0])) };
}

/** A record with its defaults filled in. The fields must be valid; parameters of other kinds are left out. */
export const newSolid = (kind: string, fields: SolidFields): Solid => recordOf(kindOf({ kind }), fields);

/** Checks all but the material, and adds the record, which takes over the value's arrays, to `records`. */
export function collectSolid(value: unknown, records: Solid[]): Fault | undefined {
  if (!isObject(value)) return { path: [], cause: `a solid must be an object, not ${show(value)}` };
  const type = typeNamed(value.kind);
  const fault = type ? type.check(value, 'solid') : kindFault(value);
  if (fault)
    return {
      ...(strayParameter(fault, type) ?? fault),
      solid: typeof value.id === 'string' ? value.id : undefined,
    };
  if (type) records.push(recordOf(type.kind, value as SolidFields));
  return undefined;
}

export function checkMaterial({ id, material }: Solid, palette: Palette): Fault | undefined {
  if (palette.has(material)) return undefined;
  const fix = suggest(material, [...palette.keys()], ', or add it to "materials"');
  return { path: ['material'], solid: id, cause: `unknown material ${show(material)}`, fix };
}

const typeNamed = (kind: unknown): SolidType | undefined =>
  typeof kind === 'string' ? (SOLID_TYPES.get(kind) ?? SOLID_TYPES.get(kind.toLowerCase())) : undefined;

function kindFault(record: Record<string, unknown>): Fault {
  const { kind } = record;
  const fix = suggest(typeof kind === 'string' ? kind : '', [...SOLID_TYPES.keys()]);
  if (typeof kind === 'string') return { path: ['kind'], cause: `unknown kind ${show(kind)}`, fix };
  if (kind !== undefined) return under(['kind'], mustBe('kind', 'text', kind, fix));
  const misnamed = Object.keys(record).find(
    (key) => typeNamed(record[key]) && key !== 'id' && key !== 'name',
  );
  if (misnamed === undefined) return { ...missingKey('kind'), fix };
  return { path: [misnamed], cause: `unknown key ${show(misnamed)}`, fix: 'Did you mean "kind"?' };
}

/** A parameter of some other kind is no misspelling, however like a key of this one it looks. */
function strayParameter({ path }: Fault, type: SolidType | undefined): Fault | undefined {
  const takes = ({ fields }: SolidType): boolean => fields.some(({ key }) => key === path[0]);
  if (!type || takes(type) || !SOLID_TYPES.values().some(takes)) return undefined;
  return { path, cause: `${show(path[0])} does not apply to a ${type.kind.id}`, fix: 'Remove it.' };
}

/** Every key is always set, in one order, so that all records of a kind share a hidden class. */
function recordOf(kind: Kind, fields: SolidFields): Solid {
  const record: Record<string, unknown> & Solid = {
    id: fields.id,
    kind: kind.id,
    name: fields.name,
    position: orZero(fields.position),
    rotation: orZero(fields.rotation),
    size: fields.size,
    material: fields.material ?? DEFAULT_MATERIAL,
    hidden: fields.hidden || undefined,
    properties: fields.properties,
  };
  if (kind === mesh) record.source = fields.source;
  for (const parameter of kind.parameters) record[parameter.key] = fields[parameter.key] ?? parameter.default;
  return record;
}

const orZero = (vector: Vec3 | undefined): Vec3 =>
  !vector || (vector[0] === 0 && vector[1] === 0 && vector[2] === 0) ? ZERO : vector;

/** Unlike `structuredClone`, this keeps numbers that are held as their digits. */
function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return Array.from(value, copyOf) as Value;
  if (!isObject(value) || value instanceof ExactNumber) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copyOf(child)])) as Value;
}
