import { useId, type ReactNode, type Ref } from 'react';

interface OptionRowProps<Value> {
  readonly label: string;
  /** What the chosen option means. */
  readonly hint?: string;
  readonly value: Value;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly disabled?: boolean }[];
  readonly chosenRef?: Ref<HTMLInputElement>;
  onChoose(value: Value): void;
}

export function OptionRow<Value>({
  label,
  hint,
  value,
  options,
  chosenRef,
  onChoose,
}: OptionRowProps<Value>): ReactNode {
  const hintId = useId();
  return (
    <div className="option-row" role="radiogroup" aria-label={label} aria-describedby={hint && hintId}>
      <span aria-hidden>{label}</span>
      <div>
        {options.map((option) => (
          <label key={option.label} className="check">
            <input
              type="radio"
              name={label}
              ref={option.value === value ? chosenRef : undefined}
              autoFocus={chosenRef !== undefined && option.value === value}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChoose(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p id={hintId}>{hint}</p>}
    </div>
  );
}
