import type { ComponentProps, ReactNode } from 'react';
import { parseAngle } from '../../../shared/level/typed-number.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { accepted, numberText } from '../inspector/typed-values.ts';

interface NumberFieldProps extends Pick<ComponentProps<typeof ValueField>, 'label' | 'placeholder' | 'next'> {
  readonly before?: string;
  readonly unit?: string;
  read(): number | undefined;
  apply(value: number): void;
}

const faint = (text: string | undefined): ReactNode => text && <span className="faint">{text}</span>;

/** A field for a bar, where a refusal floats since there is no room under it. */
export function NumberField({ before, unit, read, apply, ...field }: NumberFieldProps): ReactNode {
  return (
    <div className="bar-field" title={field.label}>
      <ValueField
        {...field}
        prefix={faint(before)}
        suffix={faint(unit)}
        read={() => numberText(read())}
        apply={(text) => apply(accepted(parseAngle(text)))}
      />
    </div>
  );
}
