import type { MenuItemConstructorOptions } from 'electron';
import { z } from 'zod';
import { textActions } from '../shared/host/calls.ts';
import type { Menu, MenuCommand, MenuItem } from '../shared/host/menu.ts';
import { acceleratorFor } from './accelerator.ts';

export const menuSchema: z.ZodType<Menu> = z.object({
  kind: z.literal('menu'),
  label: z.string(),
  items: z.array(
    z.union([
      z.object({ kind: z.literal('separator') }),
      z.object({
        kind: z.literal('command'),
        id: z.string(),
        label: z.string(),
        keys: z.string().optional(),
        enabled: z.boolean(),
        checked: z.boolean().optional(),
      }),
      z.lazy(() => menuSchema),
    ]),
  ),
});

export function commandsIn(items: readonly MenuItem[]): MenuCommand[] {
  return items.flatMap((item) => {
    if (item.kind === 'menu') return commandsIn(item.items);
    return item.kind === 'command' ? item : [];
  });
}

/** On macOS a text field gets Undo and the like only through the menu, so those items are never disabled. */
export function isEnabled({ id, enabled }: MenuCommand): boolean {
  return enabled || (process.platform === 'darwin' && textActions.some((action) => id === `edit.${action}`));
}

const textKeys: Readonly<Record<(typeof textActions)[number], string>> = {
  undo: 'CmdOrCtrl+Z',
  redo: 'CmdOrCtrl+Shift+Z',
  cut: 'CmdOrCtrl+X',
  copy: 'CmdOrCtrl+C',
  paste: 'CmdOrCtrl+V',
  selectAll: 'CmdOrCtrl+A',
};

/** macOS runs the item of any key that the page leaves to a text field, so no other command may show a text key. */
function shownKeys({ id, keys }: MenuCommand): string | undefined {
  const accelerator = keys === undefined ? undefined : acceleratorFor(keys);
  const isTaken = textActions.some((action) => textKeys[action] === accelerator && id !== `edit.${action}`);
  return process.platform === 'darwin' && isTaken ? undefined : accelerator;
}

export function menuTemplate(
  menus: readonly Menu[],
  choose: (id: string) => void,
): MenuItemConstructorOptions[] {
  function describe(item: MenuItem): MenuItemConstructorOptions {
    if (item.kind === 'separator') return { type: 'separator' };
    // A single & would vanish from a file's name and underline the next letter.
    const label = item.label.replaceAll('&', '&&');
    if (item.kind === 'menu') return { label, submenu: [...item.items.map(describe), ...textRolesFor(item)] };
    return {
      id: item.id,
      label,
      type: item.checked === undefined ? 'normal' : 'checkbox',
      checked: item.checked ?? false,
      enabled: isEnabled(item),
      accelerator: shownKeys(item),
      registerAccelerator: false,
      click: () => choose(item.id),
    };
  }
  const template = menus.map(describe);
  if (process.platform !== 'darwin') return template;
  const help = menus.findIndex(({ label }) => label === 'Help');
  return [
    { role: 'appMenu' },
    ...template.toSpliced(help < 0 ? menus.length : help, 0, { role: 'windowMenu' }),
  ];
}

/** On macOS a text field gets its keys only through the menu. These stand in for commands that were given others. */
function textRolesFor(menu: Menu): MenuItemConstructorOptions[] {
  if (process.platform !== 'darwin' || menu.label !== 'Edit') return [];
  const shown = new Set(commandsIn(menu.items).map(shownKeys));
  return textActions
    .filter((action) => !shown.has(textKeys[action]))
    .map((role) => ({ role, visible: false, acceleratorWorksWhenHidden: true }));
}
