import { ClipboardCopy, ClipboardPaste, Scissors } from 'lucide-react';
import { selection } from '../editor/selection.ts';
import { copy, cut, paste } from '../tools/clipboard.ts';
import type { Command, MenuPlace } from './command.ts';

const place: MenuPlace = { menu: 'Edit', section: 'clipboard' };
const enabled = (): boolean => selection().size > 0;

export const CLIPBOARD_COMMANDS: readonly Command[] = [
  { id: 'edit.cut', title: 'Cut', icon: Scissors, keys: ['$mod+X'], place, enabled, run: cut },
  { id: 'edit.copy', title: 'Copy', icon: ClipboardCopy, keys: ['$mod+C'], place, enabled, run: copy },
  {
    id: 'edit.paste',
    title: 'Paste',
    icon: ClipboardPaste,
    keys: ['$mod+V'],
    place,
    run: () => paste({ inPlace: false }),
  },
  {
    id: 'edit.pasteInPlace',
    title: 'Paste in Place',
    keys: ['$mod+Shift+V'],
    place,
    run: () => paste({ inPlace: true }),
  },
];
