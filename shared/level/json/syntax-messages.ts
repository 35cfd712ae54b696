import { show } from '../problem.ts';

export interface Explanation {
  readonly cause: string;
  readonly fix?: string;
}

const EXPECTED = {
  value: 'a value',
  key: 'a key in double quotes',
  ':': 'a colon',
  ', or }': 'a comma or "}"',
  ', or ]': 'a comma or "]"',
  end: 'the end of the file',
};

export type Expectation = keyof typeof EXPECTED;

export const CUT_OFF: Explanation = {
  cause: 'the file ends too soon, so it may have been cut off',
  fix: 'Restore a complete copy, or close the brackets that are still open.',
};

const BAD_NUMBER: Explanation = {
  cause: 'a number is malformed or not finite',
  fix: 'Write it like 2, 0.5 or -1.25.',
};

/** Mistakes that a token gives away wherever it stands. */
const TELLTALES: readonly (Explanation & { readonly pattern: RegExp })[] = [
  {
    pattern: /^(?:<{7}|={7}|>{7}|\|{7})/,
    cause: 'there is a merge conflict marker',
    fix: 'Keep the lines that you want and remove the markers.',
  },
  { pattern: /^[“”„‘’]/, cause: 'there is a curly quote', fix: 'Use straight double quotes (").' },
  { pattern: /^```/, cause: 'there is a Markdown code fence', fix: 'Remove the lines with ```.' },
  { pattern: /^'/, cause: 'there is a single quote', fix: 'Use double quotes (").' },
  { pattern: /^(?:nan|inf|infinity)$/i, cause: 'a number is not finite', fix: 'Write an ordinary number.' },
  { pattern: /^−/, cause: 'there is a typographic minus sign', fix: 'Use the hyphen (-).' },
];

/** Why a token that JSON does not allow in its place is wrong. */
export function explainToken(token: string, expected: Expectation): Explanation {
  const telltale = TELLTALES.find(({ pattern }) => pattern.test(token));
  if (telltale) return { cause: telltale.cause, fix: telltale.fix };
  if (token[0] === '"' && (expected === 'key' || expected === 'value')) return explainString(token);
  if (/^[\s\p{C}]/u.test(token)) {
    const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return { cause: `there is an invisible character (U+${code})`, fix: 'Remove it.' };
  }
  if (expected === 'value' && /^[-+.\d]/.test(token)) return BAD_NUMBER;
  return { cause: `expected ${EXPECTED[expected]} but found ${show(token)}` };
}

export function explainMissingComma(before: string, token: string): Explanation {
  const hasLeadingZero = /^-?0$/.test(before) && /^\d/.test(token);
  if (hasLeadingZero) return { cause: 'a number has a leading zero, or a comma is missing after 0' };
  return { cause: 'a comma is missing', fix: `Add one before ${show(token.replaceAll('"', ''))}.` };
}

function explainString(token: string): Explanation {
  if (token.length === 1 || !token.endsWith('"')) {
    return { cause: 'a string has no closing quote', fix: 'End it with a straight double quote (").' };
  }
  return {
    cause: 'a string holds a bare backslash or control character',
    fix: String.raw`Write a backslash as \\ and a tab as \t.`,
  };
}
