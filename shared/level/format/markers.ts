import type { Kind } from '../../solids/kind.ts';
import { CUSTOM_MARKER, MARKER, MARKER_KINDS, markerKindOf, type Marker } from '../../solids/marker.ts';
import { newSolid, type SolidFields } from '../new-solid.ts';
import { recordType } from '../record-type.ts';
import { IDENTIFIER, isObject, RECORD_ID, type ValueType } from '../value-types.ts';
import { checkByKind, kindField, type KindType, type KindTypes } from './by-kind.ts';
import { NAME, ORGANISING_FIELDS, parameterField, placeFields, PROPERTIES } from './fields.ts';

const markerType = (kind: Kind): KindType => ({
  kind,
  ...recordType([
    {
      key: 'id',
      type: RECORD_ID,
      required: true,
      description: 'Text that no other marker or solid has as its id.',
    },
    kind === CUSTOM_MARKER ? { ...kindField(kind), type: IDENTIFIER } : kindField(kind),
    NAME,
    ...placeFields("Where the player's feet would be"),
    ...kind.parameters.map(parameterField),
    ...ORGANISING_FIELDS,
    PROPERTIES,
  ]),
});

const MARKER_TYPES: KindTypes = new Map(
  [...MARKER_KINDS, CUSTOM_MARKER].map((kind) => [kind.id, markerType(kind)]),
);

/** A marker of the kind that the file would name, with its defaults filled in. The fields must be valid. */
export function newMarker(name: string, fields: SolidFields): Marker {
  const kind = markerKindOf(name);
  return newSolid(MARKER, { ...fields, marker: kind === CUSTOM_MARKER ? name : kind.id }) as Marker;
}

export const MARKER_VALUE = {
  schema: { anyOf: [...MARKER_TYPES.values()].map(({ schema }) => schema) },
  check(value) {
    const isCustom = isObject(value) && typeof value.kind === 'string' && value.kind !== '';
    const kind = isCustom ? markerKindOf(value.kind as string).id : undefined;
    const fault = checkByKind(MARKER_TYPES, kind ? { ...(value as object), kind } : value, 'marker');
    return (
      fault && { ...fault, marker: isObject(value) && typeof value.id === 'string' ? value.id : undefined }
    );
  },
  read: (fields: SolidFields): Marker => newMarker(fields.kind!, fields),
  write: (marker: Marker): Record<string, unknown> =>
    MARKER_TYPES.get(markerKindOf(marker.marker).id)!.write({ ...marker, kind: marker.marker }),
} satisfies ValueType;
