import type { ReactNode } from 'react';

interface FieldRowProps {
  readonly label: string;
  readonly unit?: string;
  /** Shown when the pointer rests on the row. */
  readonly help?: string;
  readonly children: ReactNode;
}

/** The controls carry their own accessible names. */
export function FieldRow({ label, unit, help, children }: FieldRowProps): ReactNode {
  return (
    <div className="field-row" title={help}>
      <span aria-hidden>
        <span>
          {label}
          {unit && <span className="faint"> {unit}</span>}
        </span>
      </span>
      <div>{children}</div>
    </div>
  );
}
