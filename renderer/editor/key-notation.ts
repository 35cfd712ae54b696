import { parseKeybinding } from 'tinykeys';
import { KEY_SYMBOLS } from '../../shared/host/key-symbols.ts';

// A binding is written in tinykeys' notation, such as `$mod+Shift+S`, by a key's character or by its code.

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

const LABELS: Readonly<Record<string, string>> = {
  Control: 'Ctrl',
  Meta: IS_APPLE ? 'Cmd' : 'Meta',
  Alt: IS_APPLE ? 'Option' : 'Alt',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
  ...KEY_SYMBOLS,
};

const MODIFIERS = ['Control', 'Meta', 'Alt', 'Shift'];

/** A binding as people write it: `$mod+KeyS` is `Ctrl+S`. Two that read alike count as the same key. */
export function keyLabel(keys: string): string {
  const [held, , key] = parseKeybinding(keys)[0];
  const name = String(key)
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad/, 'Numpad ');
  return [...MODIFIERS.filter((each) => held.includes(each)), name.length === 1 ? name.toUpperCase() : name]
    .map((part) => LABELS[part] ?? part)
    .join('+');
}

export const isBinding = (value: unknown): value is string =>
  typeof value === 'string' &&
  /^((\$mod|Control|Meta|Alt|Shift|\[Shift\])\+)*(\S|[A-Z][A-Za-z\d]+)$/u.test(value);

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

/** The binding that this press would make. None for a modifier by itself. */
export function bindingOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string | undefined {
  if (/^(Control|Meta|Alt|Shift|CapsLock|NumLock|OS)/.test(code)) return undefined;
  // With Alt, and in the row of digits, what a key types depends on the system and the layout.
  const isCharacter = /^\S$/u.test(key) && !altKey && !/^(Digit|Numpad)/.test(code);
  const isSymbol = isCharacter && key.toLowerCase() === key.toUpperCase();
  const binding = [
    (IS_APPLE ? metaKey : ctrlKey) && '$mod',
    IS_APPLE ? ctrlKey && 'Control' : metaKey && 'Meta',
    altKey && 'Alt',
    shiftKey && (isSymbol ? '[Shift]' : 'Shift'),
    isCharacter ? (/^[a-z]$/.test(key) ? key.toUpperCase() : key) : code,
  ]
    .filter(Boolean)
    .join('+');
  return isBinding(binding) ? binding : undefined;
}

const labelsOf = (...bindings: string[]): ReadonlySet<string> => new Set(bindings.map(keyLabel));

const FOR_CONTROLS = labelsOf('Tab', 'Shift+Tab', 'Enter', 'Space');
const FOR_SYSTEM = labelsOf('Alt+F4', 'Alt+Tab', 'Meta+Tab');
const FOR_BROWSER = labelsOf(
  ...['N', 'T', 'W', 'Q'].flatMap((key) => [`$mod+${key}`, `$mod+Shift+${key}`]),
  ...['Tab', 'Shift+Tab', 'PageUp', 'PageDown', 'F4'].map((key) => `Control+${key}`),
);

/** Why no command can have this key, if none can. */
export function whyReserved(keys: string, inBrowser: boolean): string | undefined {
  const label = keyLabel(keys);
  if (FOR_CONTROLS.has(label)) return `${label} is needed to work buttons and fields.`;
  if (FOR_SYSTEM.has(label)) return `The system keeps ${label} for its windows.`;
  return inBrowser && FOR_BROWSER.has(label)
    ? `A browser keeps ${label} for its tabs and windows. The desktop editor can use it.`
    : undefined;
}
