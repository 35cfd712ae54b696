import { memo, type MouseEvent, type ReactNode } from 'react';
import { chooseCommand, findCommand, isEnabled } from '../commands/command-list.ts';
import { keyOf } from '../editor/key-bindings.ts';
import { useRefresh } from '../editor/refresh.ts';
import { Tip } from './tip.tsx';

interface CommandButtonProps {
  readonly id: string;
  /** Shown beside the icon. Without one, the title is in the tooltip alone. */
  readonly label?: string;
  readonly className?: string;
}

/** A click leaves the focus where it was, so that Space and Enter do not press the button again. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

export const CommandButton = memo(function CommandButton({
  id,
  label,
  className = '',
}: CommandButtonProps): ReactNode {
  const command = findCommand(id)!;
  const enabled = useRefresh(() => isEnabled(command));
  const checked = useRefresh(() => command.checked?.());
  const keys = useRefresh(() => keyOf(id));
  return (
    <Tip text={command.title} keys={keys}>
      <button
        type="button"
        className={`button ${label ? '' : 'icon-only'} ${className}`}
        aria-label={label ?? command.title}
        aria-pressed={checked}
        aria-disabled={!enabled}
        onMouseDown={keepFocus}
        onClick={() => chooseCommand(id)}
      >
        {command.icon && <command.icon />}
        {label && <span>{label}</span>}
      </button>
    </Tip>
  );
});
