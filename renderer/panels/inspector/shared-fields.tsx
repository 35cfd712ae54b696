import type { ComponentProps, ReactNode } from 'react';
import type { Solid } from '../../../shared/solids/solid.ts';
import { MIXED, sharedValue } from '../../editor/selected-values.ts';
import type { Selection } from '../../editor/selection.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { numberText } from './typed-values.ts';

// Controls for one value of many records. Within a selection, a label stands for one `valueOf`.

interface Shared<Value> {
  readonly ids: Selection;
  readonly label: string;
  /** Nothing, for a record that has no such value. */
  valueOf(record: Solid): Value | undefined;
}

type FieldProps = Shared<string | number> & Omit<ComponentProps<typeof ValueField>, 'read'>;

export function SharedField({ ids, valueOf, placeholder, ...field }: FieldProps): ReactNode {
  const now = (): ReturnType<typeof valueOf> | typeof MIXED => sharedValue(ids, field.label, valueOf);
  const read = (): string => {
    const value = now();
    return typeof value === 'number' ? numberText(value) : value === MIXED ? '' : (value ?? '');
  };
  return (
    <ValueField
      {...field}
      read={read}
      disabled={now() === undefined}
      placeholder={now() === MIXED ? 'mixed' : placeholder}
    />
  );
}

/** Shows nothing if no record has the value. */
export function SharedCheckbox({
  ids,
  label,
  valueOf,
  apply,
}: Shared<boolean> & { apply(checked: boolean): void }): ReactNode {
  const now = (): boolean | typeof MIXED | undefined => sharedValue(ids, label, valueOf);
  if (now() === undefined) return null;
  return <Checkbox label={label} read={() => (now() === MIXED ? 'mixed' : now() === true)} apply={apply} />;
}
