import { parseKeybinding } from 'tinykeys';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

const LABELS: Readonly<Record<string, string>> = {
  Control: 'Ctrl',
  Meta: 'Cmd',
  Alt: IS_APPLE ? 'Option' : 'Alt',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  BracketLeft: '[',
  BracketRight: ']',
};

/** A binding in tinykeys' notation as people write it: `$mod+KeyS` is `Ctrl+S`. */
export function keyLabel(keys: string): string {
  const [modifiers, , key] = parseKeybinding(keys)[0];
  const name = String(key).replace(/^(Key|Digit)/, '');
  return [...modifiers, name.length === 1 ? name.toUpperCase() : name]
    .map((part) => LABELS[part] ?? part)
    .join('+');
}
