import { memo, type ReactNode } from 'react';
import { chooseCommand, findCommand, isEnabled } from '../commands/command-list.ts';
import { keyOf } from '../editor/key-bindings.ts';
import { useRefresh } from '../editor/refresh.ts';
import { Tip } from './tip.tsx';
import { keepFocus } from './keep-focus.ts';

interface CommandButtonProps {
  readonly id: string;
  /** Shown beside the icon. Without one, the title is in the tooltip alone. */
  readonly label?: string;
  readonly className?: string;
}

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
