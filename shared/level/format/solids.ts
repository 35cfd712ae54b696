import { brush } from '../../solids/brush.ts';
import type { Kind } from '../../solids/kind.ts';
import { ANALYTIC_KINDS, LEVEL_KINDS } from '../../solids/kinds.ts';
import { mesh } from '../../solids/mesh.ts';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../solids/parameter.ts';
import { prefab } from '../../solids/prefab.ts';
import { ROLES, type Cut, type Solid } from '../../solids/solid.ts';
import { terrain, type Band } from '../../solids/terrain.ts';
import { DEFAULT_MATERIAL } from '../materials.ts';
import { newSolid, type SolidFields } from '../new-solid.ts';
import { recordType, type Field } from '../record-type.ts';
import {
  IDENTIFIER,
  isObject,
  listOf,
  listOfUnique,
  namedValues,
  numbers,
  oneOf,
  RECORD_ID,
  vector,
  type Range,
  type ValueType,
} from '../value-types.ts';
import { checkByKind, kindField, typeNamed, type KindTypes } from './by-kind.ts';
import { metres, NAME, ORGANISING_FIELDS, parameterField, placeFields, PLANE, PROPERTIES } from './fields.ts';
import { PLANES } from './planes.ts';
import { FORMULA_FIELDS, newBand } from './terrain.ts';

export const MOST_CUTS = 1000;
export const MOST_CLIPS = 256;
export const DEEPEST_CUTS = 8;

const EXTENT = metres(SMALLEST_SIZE, LARGEST_SIZE);
/** A model may be flat along any axis. */
const MODEL_EXTENT = metres(0, LARGEST_SIZE);
const NO_THICKNESS: Range = { min: 0, max: 0, text: '0, as this kind is flat' };

const CUT: ValueType = {
  schema: { $ref: '#/$defs/cut' },
  check: (value) => checkByKind(CUT_TYPES, value, 'cut'),
  read: (cut: Cut) => withoutEmptyLists(typeNamed(CUT_TYPES, cut.kind)!.read(cut)),
  write: (cut: Cut) => CUT_TYPES.get(cut.kind)!.write(cut),
};

function withoutEmptyLists(record: Record<string, unknown>): Record<string, unknown> {
  for (const key of ['cuts', 'clips']) if ((record[key] as unknown[]).length === 0) record[key] = undefined;
  return record;
}

const nestsWithin = (cuts: unknown, depth: number): boolean =>
  !Array.isArray(cuts) ||
  cuts.every((cut) => !isObject(cut) || (depth > 0 && nestsWithin(cut.cuts, depth - 1)));

const CUT_LIST = listOfUnique(CUT, 'cut', MOST_CUTS);

const CUTS: ValueType = {
  ...CUT_LIST,
  check: (value, key) =>
    nestsWithin(value, DEEPEST_CUTS)
      ? CUT_LIST.check(value, key)
      : { path: [], cause: `cuts are nested over ${DEEPEST_CUTS} deep` },
};

const CARVING_FIELDS: readonly Field[] = [
  { key: 'cuts', type: CUTS, default: [], description: 'Solids in its local space, subtracted from it.' },
  {
    key: 'clips',
    type: listOf(PLANE, MOST_CLIPS),
    default: [],
    description: 'Planes in its local space, as [nx, ny, nz, d]. Only what has n·p ≤ d remains.',
  },
];

const MODEL_FIELDS: readonly Field[] = [
  ...placeFields("The model's own origin"),
  {
    key: 'size',
    type: vector([MODEL_EXTENT, MODEL_EXTENT, MODEL_EXTENT]),
    description: 'The extents in metres to which the model is stretched. Its own, if absent.',
  },
  {
    key: 'source',
    type: IDENTIFIER,
    required: true,
    description: 'The path of a .glb or .gltf file, from the level.',
  },
];

const PLACEMENT_FIELDS: readonly Field[] = [
  ...placeFields("The prefab's own origin"),
  { key: 'prefab', type: IDENTIFIER, required: true, description: 'The id of a prefab.' },
];

const BRUSH_FIELDS: readonly Field[] = [
  ...placeFields('The origin of its planes'),
  {
    key: 'planes',
    type: PLANES,
    required: true,
    description: 'Planes in its local space, as [nx, ny, nz, d], with n·p ≤ d inside.',
  },
  ...CARVING_FIELDS,
];

function formFields(kind: Kind): readonly Field[] {
  if (kind === brush) return BRUSH_FIELDS;
  if (kind === mesh) return MODEL_FIELDS;
  if (kind === prefab) return PLACEMENT_FIELDS;
  return [
    ...placeFields(kind === terrain ? 'The middle of its rectangle, at height 0' : 'The centre of its box'),
    {
      key: 'size',
      type: vector([EXTENT, kind.sheet ? NO_THICKNESS : EXTENT, EXTENT]),
      required: true,
      description: 'The full extents of its box in metres, as [x, y, z].',
    },
    ...kind.parameters.map(parameterField),
    ...(kind === terrain ? FORMULA_FIELDS : []),
    ...(kind.sheet ? [] : CARVING_FIELDS),
  ];
}

const FACE_TYPE = recordType([
  { key: 'material', type: IDENTIFIER, description: "The id of a material, in place of the solid's." },
  {
    key: 'alignment',
    type: numbers([5, 11]),
    description: 'How a .map lays its texture: the numbers of Standard or of Valve 220.',
  },
  {
    key: 'flags',
    type: numbers([1, 2, 3, 4, 5, 6]),
    description: 'The numbers that follow the alignment in a .map.',
  },
]);

const SURFACE_FIELDS: readonly Field[] = [
  { key: 'material', type: IDENTIFIER, default: DEFAULT_MATERIAL, description: 'The id of a material.' },
  {
    key: 'faces',
    type: namedValues(FACE_TYPE),
    description: 'What is set for single faces, by their names.',
  },
  {
    key: 'role',
    type: oneOf(ROLES),
    default: ROLES[0],
    description: 'Whether the player sees it and meets it.',
  },
];

const typesOf = (kinds: readonly Kind[], fieldsOf: (kind: Kind) => Field[]): KindTypes =>
  new Map(kinds.map((kind) => [kind.id, { ...recordType(fieldsOf(kind)), kind }]));

export const SOLID_TYPES = typesOf(LEVEL_KINDS, (kind) => [
  { key: 'id', type: RECORD_ID, required: true, description: 'Text that no other solid has as its id.' },
  kindField(kind),
  NAME,
  ...formFields(kind),
  ...(kind === prefab ? [] : SURFACE_FIELDS),
  ...ORGANISING_FIELDS,
  PROPERTIES,
]);

export const CUT_TYPES = typesOf(
  ANALYTIC_KINDS.filter(({ sheet }) => !sheet),
  (kind) => [
    { key: 'id', type: RECORD_ID, description: 'Text that no other cut of this solid has as its id.' },
    kindField(kind),
    NAME,
    ...formFields(kind),
    PROPERTIES,
  ],
);

export const SOLID_VALUE = {
  schema: { $ref: '#/$defs/solid' },
  check(value) {
    const fault = checkByKind(SOLID_TYPES, value, 'solid');
    return (
      fault && { ...fault, solid: isObject(value) && typeof value.id === 'string' ? value.id : undefined }
    );
  },
  /** The record takes over the value's arrays. */
  read(fields: SolidFields): Solid {
    const kind = typeNamed(SOLID_TYPES, fields.kind)!.kind.id;
    if (fields.bands) return newSolid(kind, { ...fields, bands: (fields.bands as Band[]).map(newBand) });
    return newSolid(
      kind,
      fields.cuts ? { ...fields, cuts: CUTS.read!(fields.cuts as never) as Cut[] } : fields,
    );
  },
  write: (solid: Solid): Record<string, unknown> => SOLID_TYPES.get(solid.kind)!.write(solid),
} satisfies ValueType;
