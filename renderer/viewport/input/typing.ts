const STARTS_NUMBER = /^[\d.,-]$/;

/** The text typed during a drag after one more key, or undefined if the key is no part of it. */
export function typedAfter(typed: string, key: string): string | undefined {
  if (key === 'Backspace') return typed.replace(/ x $|.$/, '');
  if (key === 'Tab' || key === 'x' || key === 'X' || key === '*') return `${typed.trimEnd()} x `;
  if (typed === '') return STARTS_NUMBER.test(key) ? key : undefined;
  return key.length === 1 ? typed + key : undefined;
}
