import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../editor/failure.ts';
import { keepFocus } from './keep-focus.ts';
import { Tip } from './tip.tsx';

interface IconButtonProps {
  readonly label: string;
  readonly icon: LucideIcon;
  /** If it throws, the user is told why. */
  onClick(): void;
}

export function IconButton({ label, icon: Icon, onClick }: IconButtonProps): ReactNode {
  return (
    <Tip text={label}>
      <button
        type="button"
        className="button icon-only"
        aria-label={label}
        onMouseDown={keepFocus}
        onClick={() => void attempt(onClick)}
      >
        <Icon />
      </button>
    </Tip>
  );
}
