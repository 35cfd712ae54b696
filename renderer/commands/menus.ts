import type { Menu, MenuCommand, MenuItem } from '../../shared/host/menu.ts';
import { keyOf } from '../editor/key-bindings.ts';
import { currentCommands, isEnabled } from './command-list.ts';
import { MENUS, type Command } from './command.ts';

/** The menu as it is now, for the in-page menu bar and the native one alike. */
export function menuNamed(label: (typeof MENUS)[number]): Menu {
  const commands = currentCommands().filter(({ place }) => place?.menu === label);
  const sections = [...Map.groupBy(commands, ({ place }) => place!.section).values()];
  const items = sections.flatMap((section): MenuItem[] => [{ kind: 'separator' }, ...itemsOf(section)]);
  return { kind: 'menu', label, items: items.slice(1) };
}

export const menus = (): Menu[] => MENUS.map(menuNamed);

function itemsOf(section: readonly Command[]): MenuItem[] {
  return [...Map.groupBy(section, (command) => command.place!.submenu ?? command)].map(([key, commands]) =>
    typeof key === 'string' ? { kind: 'menu', label: key, items: commands.map(itemOf) } : itemOf(key),
  );
}

export const itemOf = (command: Command): MenuCommand => ({
  kind: 'command',
  id: command.id,
  label: command.title,
  keys: keyOf(command.id),
  enabled: isEnabled(command),
  checked: command.checked?.(),
});
