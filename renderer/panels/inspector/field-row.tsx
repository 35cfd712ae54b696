import type { ReactNode } from 'react';

/** The controls carry their own accessible names. */
export function FieldRow({
  label,
  unit,
  children,
}: {
  label: string;
  unit?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="field-row">
      <span aria-hidden>
        {label} <span className="faint">{unit}</span>
      </span>
      <div>{children}</div>
    </div>
  );
}
