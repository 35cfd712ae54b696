import { useEffect, useRef, useState } from 'react';
import { applyRebinding, rebindingByPress, type Rebinding } from '../../../commands/rebinding.ts';
import type { Listening } from './key-row.tsx';

interface State {
  readonly listening?: Listening;
  /** Why the last key pressed was not taken. */
  readonly refusal?: string;
  /** Waits for the user to say whether other actions may lose their keys. */
  readonly contested?: Rebinding;
}

export interface KeyRecorder extends State {
  listen(listening: Listening): void;
  propose(rebinding: Rebinding): void;
  stop(): void;
}

function afterProposing(rebinding: Rebinding): State {
  if (rebinding.conflicts.length > 0) return { contested: rebinding };
  applyRebinding(rebinding);
  return {};
}

export function useKeyRecorder(): KeyRecorder {
  const [state, setState] = useState<State>({});
  const asker = useRef<Element | null>(null);
  useEffect(() => {
    // The buttons that settle a conflict take the focus, and then go.
    if (!state.listening && !state.contested && asker.current instanceof HTMLElement) asker.current.focus();
  }, [state]);
  function begin(next: State): void {
    asker.current = document.activeElement?.closest('li')?.lastElementChild ?? null;
    setState(next);
  }
  useEffect(() => {
    const { listening, contested } = state;
    if (!listening && !contested) return undefined;
    function take(event: KeyboardEvent): void {
      const cancels = event.key === 'Escape' && !event.shiftKey;
      if (!listening && !cancels) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (cancels) return setState({});
      const outcome = event.repeat
        ? undefined
        : rebindingByPress(listening!.action, event, listening!.replaced);
      if (typeof outcome === 'string') setState({ listening, refusal: outcome });
      else if (outcome) setState(afterProposing(outcome));
    }
    addEventListener('keydown', take, true);
    return () => removeEventListener('keydown', take, true);
  }, [state]);
  return {
    ...state,
    listen: (listening) => begin({ listening }),
    propose: (rebinding) => begin(afterProposing(rebinding)),
    stop: () => setState((now) => (now.listening || now.contested ? {} : now)),
  };
}
