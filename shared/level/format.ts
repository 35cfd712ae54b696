import { ZERO } from '../math/vector.ts';
import type { Kind } from '../solids/kind.ts';
import { LEVEL_KINDS } from '../solids/kinds.ts';
import { mesh } from '../solids/mesh.ts';
import { FARTHEST_POSITION, LARGEST_SIZE, SMALLEST_SIZE, type Parameter } from '../solids/parameter.ts';
import { DEFAULT_MATERIAL } from './materials.ts';
import { recordType, type Field, type RecordType } from './record-type.ts';
import {
  COLOR,
  constant,
  FLAG,
  IDENTIFIER,
  integer,
  listOf,
  TEXT,
  USER_DATA,
  vector,
  type Range,
  type ValueType,
} from './value-types.ts';

// The fields of the level file. The reader, the writer and the JSON Schema all work from these tables.

export const FORMAT = 'formwork-level';
export const VERSION = 1;
export const MOST_SOLIDS = 2_000_000;

const metres = (min: number, max: number): Range => ({ min, max, text: `from ${min} to ${max} metres` });
const COORDINATE = metres(-FARTHEST_POSITION, FARTHEST_POSITION);
const EXTENT = metres(SMALLEST_SIZE, LARGEST_SIZE);
/** A model may be flat along any axis. */
const MODEL_EXTENT = metres(0, LARGEST_SIZE);
const NO_THICKNESS: Range = { min: 0, max: 0, text: '0, as this kind is flat' };
const ANGLE: Range = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE, text: 'in degrees' };

const NAME: Field = { key: 'name', type: TEXT, description: 'Free text, which need not be unique.' };
const PROPERTIES: Field = {
  key: 'properties',
  type: USER_DATA,
  description: 'Your own data, kept as it is.',
};

/** The reader has matched the kind before it picks a table, so only the schema needs to say this. */
const kindName = ({ id }: Kind): ValueType => ({
  schema: {
    type: 'string',
    pattern: `^${id.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)}$`,
    examples: [id],
  },
  check: () => undefined,
});

const parameterField = (parameter: Parameter): Field => ({
  key: parameter.key,
  type: integer(parameter.min, parameter.max),
  description: parameter.description,
  default: parameter.default,
  required: parameter.default === undefined,
});

const sizeField = (kind: Kind): Field => ({
  key: 'size',
  type: vector([EXTENT, kind.sheet ? NO_THICKNESS : EXTENT, EXTENT]),
  required: true,
  description: 'The full extents of its box in metres, as [x, y, z].',
});

const MODEL_FIELDS: readonly Field[] = [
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

const solidFields = (kind: Kind): Field[] => [
  { key: 'id', type: IDENTIFIER, required: true, description: 'Text that no other solid has as its id.' },
  { key: 'kind', type: kindName(kind), required: true, description: kind.description },
  NAME,
  {
    key: 'position',
    type: vector([COORDINATE, COORDINATE, COORDINATE]),
    default: ZERO,
    description: kind === mesh ? "The model's own origin, in metres." : 'The centre of its box, in metres.',
  },
  {
    key: 'rotation',
    type: vector([ANGLE, ANGLE, ANGLE]),
    default: ZERO,
    description: 'Degrees about X, Y and Z, composed in the order YXZ.',
  },
  ...(kind === mesh ? MODEL_FIELDS : [sizeField(kind)]),
  ...kind.parameters.map(parameterField),
  { key: 'material', type: IDENTIFIER, default: DEFAULT_MATERIAL, description: 'The id of a material.' },
  { key: 'hidden', type: FLAG, default: false, description: 'Whether the editor leaves it undrawn.' },
  PROPERTIES,
];

export interface SolidType extends RecordType {
  readonly kind: Kind;
}

/** By kind. */
export const SOLID_TYPES: ReadonlyMap<string, SolidType> = new Map(
  LEVEL_KINDS.map((kind) => [kind.id, { ...recordType(solidFields(kind)), kind }]),
);

export const MATERIAL_TYPE = recordType([
  { key: 'id', type: IDENTIFIER, required: true, description: 'The text by which solids name it.' },
  NAME,
  { key: 'color', type: COLOR, required: true, description: 'An sRGB colour, as "#rrggbb".' },
  { key: 'detail', type: FLAG, default: true, description: 'Whether its surfaces may get Einstein detail.' },
]);

/** Solids are checked as they are parsed, a slice at a time. */
const SOLID: ValueType = {
  schema: { anyOf: LEVEL_KINDS.map(({ id }) => ({ $ref: `#/$defs/${id}` })) },
  check: () => undefined,
};

export const LEVEL_TYPE = recordType([
  { key: '$schema', type: TEXT, description: 'Where a text editor finds this schema.' },
  { key: 'format', type: constant(FORMAT), required: true, description: `Always "${FORMAT}".` },
  { key: 'version', type: constant(VERSION), required: true, description: `The number ${VERSION}.` },
  NAME,
  PROPERTIES,
  {
    key: 'materials',
    type: listOf(MATERIAL_TYPE),
    default: [],
    description: 'Materials that add to or replace the built-in ones.',
  },
  {
    key: 'solids',
    type: listOf(SOLID),
    required: true,
    description: 'The list of solids, which may be empty.',
  },
]);
