import type { ReactNode } from 'react';
import { parseAngle } from '../../../shared/level/typed-number.ts';
import { scale, type Vec3 } from '../../../shared/math/vector.ts';
import { kindOf } from '../../../shared/solids/kinds.ts';
import { isMesh } from '../../../shared/solids/mesh.ts';
import {
  FARTHEST_POSITION,
  isNumeric,
  LARGEST_SIZE,
  SMALLEST_SIZE,
} from '../../../shared/solids/parameter.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { attempt } from '../../editor/failure.ts';
import { openLevel } from '../../editor/open-level.ts';
import { solidIn, updateSolid } from '../../editor/solid-edits.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ChoiceMenu } from '../../ui/choice-menu.tsx';
import { ANALYTIC_KIND_CHOICES } from '../../ui/choices.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { FieldRow } from './field-row.tsx';
import type { Inspected } from './inspected.ts';
import { ModelFields } from './model-fields.tsx';
import { accepted, acceptedLength, acceptedParameter, numberText } from './typed-values.ts';

const AXIS_NAMES = ['X', 'Y', 'Z'];

interface VectorField {
  readonly key: 'position' | 'rotation' | 'size';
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

/** A model without a size shows its own. */
const vectorOf = (solid: Solid | undefined, key: VectorField['key']): Vec3 | undefined =>
  solid && (solid[key] ?? scale(openLevel().world.boxOf(solid).halfSize, 2));

export function SolidFields({ only: solid }: Inspected): ReactNode {
  if (!solid) return null;
  const { id } = solid;
  const kind = kindOf(solid);
  const now = (): Solid | undefined => openLevel().document.get(id);

  function setComponent({ key, parse }: VectorField, axis: number, text: string): void {
    updateSolid(id, { [key]: vectorOf(solidIn(openLevel().document, id), key)?.with(axis, parse(text)) });
  }

  return (
    <>
      <div className="section">
        <FieldRow label="Name">
          <ValueField
            label="Name"
            placeholder={id}
            focusTarget="name"
            read={() => now()?.name ?? ''}
            apply={(text) => updateSolid(id, { name: text || undefined })}
          />
        </FieldRow>
        <FieldRow label="Kind">
          {isMesh(solid) ? (
            kind.title
          ) : (
            <ChoiceMenu
              label="Kind"
              value={solid.kind}
              choices={ANALYTIC_KIND_CHOICES}
              onChoose={(chosen) => void attempt(() => updateSolid(id, { kind: chosen }))}
            />
          )}
        </FieldRow>
        <FieldRow label="">
          <Checkbox
            label="Hidden"
            read={() => now()?.hidden === true}
            apply={(hidden) => updateSolid(id, { hidden })}
          />
        </FieldRow>
      </div>
      {isMesh(solid) && <ModelFields solid={solid} />}
      <div className="section">
        {VECTOR_FIELDS.map((field) => (
          <FieldRow key={field.key} label={field.label} unit={field.unit}>
            {AXIS_NAMES.map((name, axis) => (
              <ValueField
                key={name}
                label={`${field.label} ${name}`}
                prefix={<span className="axis" data-axis={name} aria-hidden />}
                disabled={field.key === 'size' && axis === 1 && kind.sheet}
                read={() => numberText(vectorOf(now(), field.key)?.[axis])}
                apply={(text) => setComponent(field, axis, text)}
              />
            ))}
          </FieldRow>
        ))}
        {kind.parameters.filter(isNumeric).map((parameter) => (
          <FieldRow key={parameter.key} label={parameter.label}>
            <ValueField
              label={parameter.label}
              read={() => String(now()?.[parameter.key] ?? '')}
              apply={(text) => updateSolid(id, { [parameter.key]: acceptedParameter(text, parameter) })}
            />
          </FieldRow>
        ))}
      </div>
    </>
  );
}
