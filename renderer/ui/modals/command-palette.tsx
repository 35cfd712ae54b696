import { Check, Search } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { chooseCommand, currentCommands, isEnabled } from '../../commands/command-list.ts';
import type { Command } from '../../commands/command.ts';
import { keyOf } from '../../editor/key-bindings.ts';
import { Keys } from '../keys.tsx';
import { ModalFrame } from './modal-frame.tsx';
import { usePickList } from './use-pick-list.ts';

const contextOf = ({ place }: Command): string => place?.submenu ?? place?.menu ?? '';

/** Every word must appear. What can be run comes first, and of that, titles that start as typed. */
function matching(query: string): Command[] {
  const typed = query.trim().toLowerCase();
  const words = typed.split(/\s+/);
  const rank = (command: Command): number =>
    (isEnabled(command) ? 0 : 2) + (command.title.toLowerCase().startsWith(typed) ? 0 : 1);
  return currentCommands()
    .filter((command) => {
      const text = `${contextOf(command)} ${command.title}`.toLowerCase();
      return command.id !== 'help.palette' && words.every((word) => text.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
}

export function CommandPalette({ close }: { close(): void }): ReactNode {
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const commands = matching(query);
  const pickList = usePickList(commands.length, active, setActive);

  function choose(command: Command | undefined): void {
    if (!command || !isEnabled(command)) return;
    close();
    chooseCommand(command.id);
  }

  return (
    <ModalFrame title="Command Palette" className="palette" initialFocus={input} dismiss={close}>
      <form
        className="input"
        onSubmit={(event) => {
          event.preventDefault();
          choose(commands[active]);
        }}
      >
        <Search />
        <input
          {...pickList.input}
          ref={input}
          aria-label="Command"
          placeholder="Type a command"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
          }}
        />
      </form>
      <div {...pickList.list} aria-label="Commands">
        {commands.map((command, index) => {
          const Icon = command.checked?.() ? Check : command.icon;
          return (
            <div
              key={command.id}
              {...pickList.option(index)}
              aria-disabled={!isEnabled(command)}
              onClick={() => choose(command)}
            >
              <span className="item-mark">{Icon && <Icon />}</span>
              <span className="clipped">{command.title}</span>
              <span className="faint">{contextOf(command)}</span>
              <Keys keys={keyOf(command.id)} className="item-end" />
            </div>
          );
        })}
        {commands.length === 0 && <p className="empty">No command matches.</p>}
      </div>
    </ModalFrame>
  );
}
