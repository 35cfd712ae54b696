// Source text access is in Node 24 and Chromium, but not yet in TypeScript's library.
const json = JSON as unknown as {
  parse(text: string, revive: (key: string, value: unknown, context: { source: string }) => unknown): unknown;
  rawJSON(text: string): unknown;
};

/** A number that no double can hold, such as a 64-bit id. It is written back digit for digit. */
export class ExactNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  /** Made on demand, because a record that held a raw value could not be sent to a worker. */
  toJSON(): unknown {
    return json.rawJSON(this.digits);
  }
}

/** A double holds any number of up to 15 digits whose exponent has at most two. */
export const mayRound = (text: string): boolean => /\d[\d.]{15}|\de-\d{3}/i.test(text);

/** Parses JSON of bounded depth. A number that a double would change stays as its digits. */
export const parseExactly = (text: string): unknown =>
  json.parse(text, (_key, value, { source }) =>
    typeof value === 'number' && significantDigits(source) !== significantDigits(String(value))
      ? new ExactNumber(source)
      : value,
  );

function significantDigits(number: string): string {
  const digits = number.split(/e/i)[0].replace('.', '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end).replace(/^-?0*/, '');
}

/** Gives every `properties` in a valid value, parsed from this text, the digits that parsing rounded away. */
export function restoreDigits(value: unknown, text: string): void {
  const restore = (kept: Record<string, unknown>, exact: Record<string, unknown>): void => {
    for (const [key, child] of Object.entries(exact)) {
      if (key === 'properties') kept[key] = child;
      else if (key !== 'faces' && typeof kept[key] === 'object')
        restore(kept[key] as typeof kept, child as typeof kept);
    }
  };
  restore(value as Record<string, unknown>, parseExactly(text) as Record<string, unknown>);
}
