import type { ReactNode } from 'react';
import { keyLabel } from '../editor/key-notation.ts';

/** A binding in tinykeys' notation. It is left out of the accessible name of the control that holds it. */
export function Keys({ keys, className }: { keys: string | undefined; className?: string }): ReactNode {
  return (
    keys && (
      <kbd className={className} aria-hidden>
        {keyLabel(keys)}
      </kbd>
    )
  );
}
