import type { ReactNode } from 'react';
import { parseAngle } from '../../../shared/level/typed-number.ts';
import { AXES } from '../../../shared/math/vector.ts';
import { hasSurface } from '../../../shared/solids/kinds.ts';
import { FARTHEST_POSITION, LARGEST_SIZE, SMALLEST_SIZE } from '../../../shared/solids/parameter.ts';
import { componentOf, setComponent, type VectorKey } from '../../editor/axis-edits.ts';
import { foundIn } from '../../editor/selected-values.ts';
import { AXIS_NAMES } from '../../tools/marks.ts';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { channelsOf, KeyButton } from './key-button.tsx';
import { ParameterFields } from './parameter-fields.tsx';
import { SharedField } from './shared-fields.tsx';
import { accepted, acceptedLength } from './typed-values.ts';

interface VectorField {
  readonly key: VectorKey;
  readonly label: string;
  readonly unit: string;
  parse(text: string): number;
}

const VECTOR_FIELDS: readonly VectorField[] = [
  {
    key: 'position',
    label: 'Position',
    unit: 'm',
    parse: (text) => acceptedLength(text, -FARTHEST_POSITION, FARTHEST_POSITION),
  },
  { key: 'rotation', label: 'Rotation', unit: '°', parse: (text) => accepted(parseAngle(text)) },
  {
    key: 'size',
    label: 'Size',
    unit: 'm',
    parse: (text) => acceptedLength(text, SMALLEST_SIZE, LARGEST_SIZE),
  },
];

/** The numbers that place and shape the selection. */
export function FormFields({ ids }: Inspected): ReactNode {
  const hasSize = foundIn(ids, 'has size', (records) => records.some(hasSurface));
  return (
    <div className="section">
      {VECTOR_FIELDS.filter(({ key }) => hasSize || key !== 'size').map(({ key, label, unit, parse }) => (
        <FieldRow key={key} label={label} unit={unit}>
          {AXES.map((axis) => (
            <SharedField
              key={axis}
              ids={ids}
              label={`${label} ${AXIS_NAMES[axis]}`}
              prefix={<span className="axis" data-axis={AXIS_NAMES[axis]} aria-hidden />}
              suffix={
                <KeyButton
                  label={`${label} ${AXIS_NAMES[axis]}`}
                  channels={channelsOf(ids, `${key}.${axis}`)}
                />
              }
              valueOf={(record) => componentOf(record, key, axis)}
              apply={(text) => setComponent(ids, key, axis, parse(text))}
            />
          ))}
        </FieldRow>
      ))}
      <ParameterFields ids={ids} />
    </div>
  );
}
