import type { ReactNode } from 'react';
import { kindOf } from '../../../shared/solids/kinds.ts';
import { isNumeric, type Parameter } from '../../../shared/solids/parameter.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { attempt } from '../../editor/failure.ts';
import { playhead } from '../../editor/keying.ts';
import { foundIn, sharedValue } from '../../editor/selected-values.ts';
import type { Selection } from '../../editor/selection.ts';
import { updateSolids } from '../../editor/solid-edits.ts';
import { ColorWell } from '../../ui/color-well.tsx';
import { FieldRow } from './field-row.tsx';
import { channelsOf, KeyButton } from './key-button.tsx';
import { SharedCheckbox, SharedField } from './shared-fields.tsx';
import { acceptedColor, acceptedParameter } from './typed-values.ts';

export const UNITS: Partial<Record<Parameter['type'], string>> = { length: 'm', angle: '°' };

function commonParameters(records: readonly Solid[]): readonly Parameter[] {
  const [first, ...others] = new Set(records.map(kindOf));
  return (first?.parameters ?? []).filter(({ key, type }) =>
    others.every(({ parameters }) => parameters.some((other) => other.key === key && other.type === type)),
  );
}

/** Those that all of the selected kinds have. */
export function ParameterFields({ ids }: { ids: Selection }): ReactNode {
  return foundIn(ids, 'parameters', commonParameters).map((parameter) => (
    <FieldRow
      key={parameter.key}
      label={parameter.type === 'flag' ? '' : parameter.label}
      unit={UNITS[parameter.type]}
      help={parameter.description}
    >
      <ParameterControl ids={ids} parameter={parameter} />
    </FieldRow>
  ));
}

function ParameterControl({ ids, parameter }: { ids: Selection; parameter: Parameter }): ReactNode {
  const { key, label, type } = parameter;
  const set = (value: unknown): void => updateSolids(ids, () => ({ [key]: value }), 'Change', playhead());
  if (type === 'flag') {
    return <SharedCheckbox ids={ids} label={label} valueOf={(record) => record[key] === true} apply={set} />;
  }
  const valueOf = (record: Solid): string | number => record[key] as string | number;
  const field = { ids, label, valueOf };
  if (isNumeric(parameter)) {
    const suffix = <KeyButton label={label} channels={channelsOf(ids, key)} />;
    return (
      <SharedField {...field} suffix={suffix} apply={(text) => set(acceptedParameter(text, parameter))} />
    );
  }
  if (type === 'text') return <SharedField {...field} multiline apply={set} />;
  const color = sharedValue(ids, label, valueOf);
  return (
    <>
      <SharedField {...field} apply={(text) => set(acceptedColor(text))} />
      <ColorWell
        label={`${label} picker`}
        color={typeof color === 'string' ? color : parameter.default}
        apply={(chosen) => void attempt(() => set(chosen))}
      />
    </>
  );
}
