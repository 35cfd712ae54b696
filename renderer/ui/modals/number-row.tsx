import type { ReactNode } from 'react';

interface NumberRowProps {
  readonly label: string;
  readonly text: string;
  readonly hint: string;
  readonly placeholder?: string;
  /** Shown in place of the hint while the text is wrong. */
  readonly problem: string | false;
  onType(text: string): void;
}

export function NumberRow({ label, text, hint, placeholder, problem, onType }: NumberRowProps): ReactNode {
  return (
    <div className="option-row">
      <span aria-hidden>{label}</span>
      <label className="input">
        <input
          aria-label={label}
          aria-invalid={problem !== false}
          inputMode="decimal"
          autoComplete="off"
          placeholder={placeholder}
          value={text}
          onChange={(event) => onType(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <p className={problem ? 'problem' : undefined} role={problem ? 'alert' : undefined}>
        {problem || hint}
      </p>
    </div>
  );
}
