import { Plus, RotateCcw, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { rebindingToPreset, removeKey, type Rebinding } from '../../../commands/rebinding.ts';
import { hasChangedKeys, keysOf } from '../../../editor/key-bindings.ts';
import type { Action } from '../../../editor/key-map.ts';
import { keyLabel } from '../../../editor/key-notation.ts';

/** The sheet waits for a key, to put in place of the one with the label `replaced`, or to add. */
export interface Listening {
  readonly action: Action;
  readonly replaced?: string;
}

interface KeyRowProps {
  readonly action: Action;
  readonly listening: Listening | undefined;
  listen(listening: Listening): void;
  propose(rebinding: Rebinding): void;
}

export const labelsOf = ({ id }: Action): string[] => [...new Set(keysOf(id).map(keyLabel))];

export const nameOf = ({ title }: Action): string => title.replace('…', '');

export function KeyRow({ action, listening, listen, propose }: KeyRowProps): ReactNode {
  const name = nameOf(action);
  const row = useRef<HTMLLIElement>(null);
  function remove(label: string): void {
    (row.current!.lastElementChild as HTMLElement).focus();
    removeKey(action, label);
  }
  const awaits = (label?: string): boolean => listening?.action === action && listening.replaced === label;
  const iconButton = (label: string, icon: ReactNode, act: () => void, pressed?: boolean): ReactNode => (
    <button
      type="button"
      className="key-action"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={act}
    >
      {icon}
    </button>
  );
  return (
    <li ref={row} className="key-row" data-changed={hasChangedKeys(action.id) ? '' : undefined}>
      <span className="key-title">{name}</span>
      {labelsOf(action).map((label) => (
        <span key={label} className="key-chip">
          <button
            type="button"
            aria-label={`Change ${label} for ${name}`}
            aria-pressed={awaits(label)}
            onClick={() => listen({ action, replaced: label })}
          >
            {label}
          </button>
          {iconButton(`Remove ${label} from ${name}`, <X />, () => remove(label))}
        </span>
      ))}
      {hasChangedKeys(action.id) &&
        iconButton(`Reset ${name}`, <RotateCcw />, () => propose(rebindingToPreset(action)))}
      {iconButton(`Add a key for ${name}`, <Plus />, () => listen({ action }), awaits())}
    </li>
  );
}
