export interface Key {
  /** What it types. */
  readonly key: string;
  /** Where it is on the keyboard. */
  readonly code: string;
}

const STARTS_NUMBER = /^[\d.,-]$/;
const CONTINUES_NUMBER = /^[\d.,/a-z° -]$/i;

/** The text typed during a drag after one more key, or undefined if the key is no part of it. */
export function typedAfter(typed: string, { key, code }: Key): string | undefined {
  if (key === 'Backspace') return typed.replace(/ x $|.$/, '');
  if (key === 'Tab' || key.toLowerCase() === 'x') return `${typed.trimEnd()} x `;
  // Shift is often still down from the press, and must not turn 2.5 into @>%.
  const unshifted = code === 'Period' ? '.' : /^Digit(\d)$/.exec(code)?.[1];
  const character = (typed === '' ? STARTS_NUMBER : CONTINUES_NUMBER).test(key) ? key : unshifted;
  return character && typed + character;
}
