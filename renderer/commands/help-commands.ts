import { Keyboard, Search } from 'lucide-react';
import { showModal } from '../editor/modals.ts';
import type { Command } from './command.ts';

export const HELP_COMMANDS: readonly Command[] = [
  {
    id: 'help.palette',
    title: 'Command Palette…',
    icon: Search,
    keys: ['$mod+P'],
    place: { menu: 'Help', section: 'help' },
    run: () => void showModal({ kind: 'palette' }),
  },
  {
    id: 'help.keys',
    title: 'Keys and Gestures',
    icon: Keyboard,
    keys: ['[Shift]+?', 'F1'],
    place: { menu: 'Help', section: 'help' },
    run: () => void showModal({ kind: 'keys' }),
  },
];
