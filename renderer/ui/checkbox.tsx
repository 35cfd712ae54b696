import { useReducer, type ReactNode } from 'react';
import { attempt } from '../editor/failure.ts';
import { useRefresh } from '../editor/refresh.ts';
import { Keys } from './keys.tsx';

interface CheckboxProps {
  readonly label: string;
  readonly keys?: string;
  read(): boolean | 'mixed';
  apply(checked: boolean): void;
}

export function Checkbox({ label, keys, read, apply }: CheckboxProps): ReactNode {
  useRefresh(read);
  // Its own click shows at once, without waiting for the panels' next refresh.
  const [, renderNow] = useReducer((count: number) => count + 1, 0);
  return (
    <label className="check">
      <input
        type="checkbox"
        ref={(input) => void (input && (input.indeterminate = read() === 'mixed'))}
        checked={read() === true}
        onChange={(event) => {
          void attempt(() => apply(event.target.checked));
          renderNow();
        }}
      />
      {label}
      <Keys keys={keys} />
    </label>
  );
}
