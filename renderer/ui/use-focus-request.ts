import { useEffect, useRef, type RefObject } from 'react';
import { usePanelState, type FocusTarget } from '../editor/panel-state.ts';

/** A ref for the input that takes the focus when a command asks for `target`. */
export function useFocusRequest<Input extends HTMLInputElement | HTMLTextAreaElement = HTMLInputElement>(
  target: FocusTarget | undefined,
): RefObject<Input | null> {
  const input = useRef<Input>(null);
  const wanted = usePanelState(({ focus }) => focus !== undefined && focus === target);
  useEffect(() => {
    if (!wanted) return;
    input.current?.focus();
    input.current?.select();
    usePanelState.setState({ focus: undefined });
  }, [wanted]);
  return input;
}
