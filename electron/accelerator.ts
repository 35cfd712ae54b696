import { KEY_SYMBOLS } from '../shared/host/key-symbols.ts';

const modifiers = new Map([
  ['$mod', 'CmdOrCtrl'],
  ['Shift', 'Shift'],
  ['Alt', 'Alt'],
  ['Control', 'Control'],
  ['Meta', 'Super'],
]);

const namedKeys = new Map(
  Object.entries({
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
    ...KEY_SYMBOLS,
    '+': 'Plus',
    NumpadAdd: 'numadd',
    NumpadDecimal: 'numdec',
    NumpadDivide: 'numdiv',
    NumpadMultiply: 'nummult',
    NumpadSubtract: 'numsub',
  }),
);

const sameInBoth = /^(F\d\d?|Enter|Escape|Space|Tab|Backspace|Delete|Insert|Home|End|PageUp|PageDown)$/;

/**
 * Electron's notation for a tinykeys binding. Only Ctrl or Cmd bindings have one: macOS registers
 * every accelerator it shows, and a bare letter would then fire while the user types.
 */
export function acceleratorFor(keys: string): string | undefined {
  const held = keys.replace('[Shift]+', '').split(/(?<=\w)\+/);
  const key = keyName(held.pop()!);
  const parts = [...held.map((modifier) => modifiers.get(modifier)), key];
  return held.includes('$mod') && parts.every(Boolean) ? parts.join('+') : undefined;
}

function keyName(key: string): string | undefined {
  if (namedKeys.has(key)) return namedKeys.get(key);
  if (/^Numpad\d$/.test(key)) return `num${key.at(-1)}`;
  const character = key.replace(/^(Key|Digit)/, '');
  if (/^[!-~]$/.test(character)) return character.toUpperCase();
  return sameInBoth.test(key) ? key : undefined;
}
