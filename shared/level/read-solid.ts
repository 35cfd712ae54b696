import { isMarker, MARKER_KINDS, type Marker } from '../solids/marker.ts';
import type { Solid } from '../solids/solid.ts';
import type { LevelSettings } from './change.ts';
import { withoutStrayFaces } from './faces.ts';
import { MARKER_VALUE } from './format/markers.ts';
import { SOLID_VALUE } from './format/solids.ts';
import { ExactNumber } from './json/exact-numbers.ts';
import type { SolidFields } from './new-solid.ts';
import { splitPartId } from './parts.ts';
import type { Fault, Refusal } from './problem.ts';
import { checkReferences, namesIn } from './references.ts';
import { isObject } from './value-types.ts';

export type SolidResult = { readonly ok: true; readonly solid: Solid } | Refusal;

type Fields = Readonly<Record<string, unknown>>;

/**
 * Checks a record from a script as the reader checks one in a file. The result shares nothing with it.
 * It is a marker if its kind is one of the built-in markers'.
 */
export function readSolid(value: unknown, settings: LevelSettings): SolidResult {
  const kind = isObject(value) && typeof value.kind === 'string' ? value.kind.toLowerCase() : '';
  return read(
    value,
    settings,
    MARKER_KINDS.some(({ id }) => id === kind),
  );
}

/** A record as the file would hold it. */
export const writtenForm = (record: Solid): Record<string, unknown> =>
  isMarker(record) ? MARKER_VALUE.write(record as Marker) : SOLID_VALUE.write(record);

/** Checks new fields, spelt as in a file, for a record or a part. One set to undefined takes its default. */
export function reviseSolid(record: Solid, fields: Fields, settings: LevelSettings): SolidResult {
  const { id, owner } = record;
  const result = read(
    { ...writtenForm(record), ...fields, id: splitPartId(id)?.key ?? id },
    settings,
    isMarker(record),
    // Settings that were not given now may be for faces that the new fields take away.
    'faces' in fields ? undefined : withoutStrayFaces,
  );
  return result.ok && owner !== undefined ? { ok: true, solid: { ...result.solid, id, owner } } : result;
}

function read(
  value: unknown,
  settings: LevelSettings,
  asMarker: boolean,
  fit = (solid: Solid): Solid => solid,
): SolidResult {
  const type = asMarker ? MARKER_VALUE : SOLID_VALUE;
  const given = isObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined))
    : value;
  let fault: Fault | undefined = type.check(given);
  if (!fault) {
    const solid = fit(type.read(copyOf(given as SolidFields)));
    fault = checkReferences(solid, namesIn(settings));
    if (!fault) return { ok: true, solid };
  }
  const { solid, marker, cause, fix } = fault;
  return { ok: false, problem: { solid, marker, cause, fix } };
}

/** Checks all but what it names, and adds the record, which takes over the value's arrays, to `records`. */
export function collectSolid(value: unknown, records: Solid[]): Fault | undefined {
  const fault = SOLID_VALUE.check(value);
  if (!fault) records.push(SOLID_VALUE.read(value as SolidFields));
  return fault;
}

/** Unlike `structuredClone`, this keeps numbers that are held as their digits. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return Array.from(value, copyOf) as Value;
  if (!isObject(value) || value instanceof ExactNumber) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copyOf(child)])) as Value;
}
