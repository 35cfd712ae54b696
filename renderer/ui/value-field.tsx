import { useId, useLayoutEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { messageOf, notify } from '../editor/notices.ts';
import type { FocusTarget } from '../editor/panel-state.ts';
import { setPendingField, settlePendingField } from '../editor/pending-field.ts';
import { useRefresh } from '../editor/refresh.ts';
import { useFocusRequest } from './use-focus-request.ts';

interface ValueFieldProps {
  readonly label: string;
  readonly prefix?: ReactNode;
  readonly suffix?: ReactNode;
  /** It grows with its text, and Shift+Enter begins a new line. */
  readonly multiline?: boolean;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly focusTarget?: FocusTarget;
  /** The value as it is now. Panels render late, so a value passed down could be an old one. */
  read(): string;
  /** Throws to refuse the text. The message is shown, and the value stays as it was. */
  apply(text: string): void;
  /** What takes the focus once Enter has applied the text. */
  next?(): HTMLElement | undefined;
}

/** Typed text is applied on Enter, on leaving the field, and before any command or click elsewhere. */
export function ValueField({
  label,
  prefix,
  suffix,
  multiline,
  placeholder,
  disabled,
  focusTarget,
  read,
  apply,
  next,
}: ValueFieldProps): ReactNode {
  const value = useRefresh(read);
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const input = useFocusRequest<HTMLInputElement & HTMLTextAreaElement>(focusTarget);
  const Input = multiline ? 'textarea' : 'input';
  const problemId = useId();

  // A new value ends the selection, and what is typed next would be added to it, not replace it.
  useLayoutEffect(() => {
    if (typed === undefined && input.current === document.activeElement) input.current?.select();
  }, [value, typed, input]);

  function drop(): void {
    setPendingField();
    setTyped(undefined);
    setProblem(undefined);
  }

  function refusalOf(text: string): string | undefined {
    try {
      apply(text);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  function type(text: string): void {
    setTyped(text);
    setProblem(undefined);
    setPendingField(() => {
      const refusal = refusalOf(text);
      if (refusal) notify(`${label} was not changed. ${refusal}`, 'error');
      drop();
    });
  }

  function finishOnKey(event: KeyboardEvent<HTMLElement>): void {
    const { key, shiftKey, currentTarget, nativeEvent } = event;
    if (event.altKey && event.code === 'KeyK') {
      const button = currentTarget.parentElement!.querySelector<HTMLElement>('[aria-keyshortcuts="Alt+K"]');
      if (button) event.preventDefault();
      return button?.click();
    }
    if (nativeEvent.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    if (multiline && shiftKey) return;
    if (multiline) event.preventDefault();
    const refusal = key === 'Enter' && typed !== undefined ? refusalOf(typed) : undefined;
    if (refusal) return setProblem(refusal);
    drop();
    currentTarget.blur();
    if (key === 'Enter' && typed) next?.()?.focus();
  }

  return (
    <>
      <label className="input">
        {prefix}
        <Input
          ref={input}
          aria-label={label}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && problemId}
          data-settled={typed === undefined ? '' : undefined}
          value={typed ?? value}
          placeholder={placeholder}
          disabled={disabled}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={settlePendingField}
          onKeyDown={finishOnKey}
        />
        {suffix}
      </label>
      {problem && (
        <p id={problemId} className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
