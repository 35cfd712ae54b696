import { theme, THEMES } from '../editor/theme.ts';
import type { Command } from './command.ts';

const TITLES = { dark: 'Dark Theme', light: 'Light Theme', system: 'System Theme' } as const;

export const THEME_COMMANDS: readonly Command[] = THEMES.map((name) => ({
  id: `view.theme.${name}`,
  title: TITLES[name],
  place: { menu: 'View', submenu: 'Theme', section: 'panels' },
  checked: () => theme.get() === name,
  run: () => theme.set(name),
}));
