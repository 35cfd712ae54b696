import { ZERO } from '../../math/vector.ts';
import { FARTHEST_POSITION, type Parameter } from '../../solids/parameter.ts';
import type { PlaneEquation } from '../../solids/solid.ts';
import { under } from '../problem.ts';
import type { Field } from '../record-type.ts';
import {
  COLOR,
  FLAG,
  IDENTIFIER,
  integer,
  mustBe,
  number,
  TEXT,
  USER_DATA,
  vector,
  type Range,
  type ValueType,
} from '../value-types.ts';

// The fields of the level file are tables, from which the reader, the writer and the JSON Schema all work.
// These are the ones that several sorts of record share.

export const metres = (min: number, max: number): Range => ({
  min,
  max,
  text: `from ${min} to ${max} metres`,
});

const COORDINATE = metres(-FARTHEST_POSITION, FARTHEST_POSITION);
const ANGLE: Range = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE, text: 'in degrees' };

export const POINT = vector([COORDINATE, COORDINATE, COORDINATE]);

export const NAME: Field = { key: 'name', type: TEXT, description: 'Free text, which need not be unique.' };

export const PROPERTIES: Field = {
  key: 'properties',
  type: USER_DATA,
  description: 'Your own data, kept as it is.',
};

export const placeFields = (positionIs: string): Field[] => [
  { key: 'position', type: POINT, default: ZERO, description: `${positionIs}, in metres.` },
  {
    key: 'rotation',
    type: vector([ANGLE, ANGLE, ANGLE]),
    default: ZERO,
    description: 'Degrees about X, Y and Z, composed in the order YXZ.',
  },
];

/** Those of every record that has a row of its own in the outliner. */
export const ORGANISING_FIELDS: readonly Field[] = [
  { key: 'group', type: IDENTIFIER, description: 'The id of the group that it is in.' },
  { key: 'hidden', type: FLAG, default: false, description: 'Whether the editor leaves it undrawn.' },
  { key: 'locked', type: FLAG, default: false, description: 'Whether the viewport refuses to select it.' },
];

const PLANE_PART = number({ min: -1e12, max: 1e12, text: 'from −10¹² to 10¹²' });

export const PLANE: ValueType = {
  schema: { type: 'array', items: PLANE_PART.schema, minItems: 4, maxItems: 4 },
  check(value, key) {
    if (!Array.isArray(value) || value.length !== 4)
      return mustBe(key, 'four numbers, [nx, ny, nz, d]', value);
    for (let part = 0; part < 4; part++) {
      const fault = PLANE_PART.check(value[part], key);
      if (fault) return under([part], fault);
    }
    const [x, y, z] = value as unknown as PlaneEquation;
    return Math.hypot(x, y, z) < 1e-12
      ? { path: [], cause: `the normal of "${key}" has no length` }
      : undefined;
  },
};

function typeOfParameter(parameter: Parameter): ValueType {
  switch (parameter.type) {
    case 'flag':
      return FLAG;
    case 'text':
      return TEXT;
    case 'color':
      return COLOR;
    case 'integer':
      return integer(parameter.min, parameter.max);
    default: {
      const { type, min, max } = parameter;
      const unit = { length: ' metres', angle: ' degrees', number: '' }[type];
      return number({ min, max, text: `from ${min} to ${max}${unit}` });
    }
  }
}

export const parameterField = (parameter: Parameter): Field => ({
  key: parameter.key,
  type: typeOfParameter(parameter),
  description: parameter.description,
  default: parameter.default,
});
