export type TypedNumber =
  { readonly ok: true; readonly value: number } | { readonly ok: false; readonly reason: string };

type Units = ReadonlyMap<string, number>;

// prettier-ignore
const METRES: Units = new Map([
  ['m', 1], ['cm', 0.01], ['mm', 0.001], ['km', 1000], ['in', 0.0254], ['ft', 0.3048],
]);
// prettier-ignore
const DEGREES: Units = new Map([['°', 1], ['deg', 1], ['rad', 180 / Math.PI]]);

const LONGEST_TEXT = 64;
const NUMBER = String.raw`(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?`;
const QUANTITY = new RegExp(String.raw`^([+-]?${NUMBER})(?:\s*/\s*(${NUMBER}))?\s*([a-z°]*)$`);
/** `1,500` is one and a half in Berlin and fifteen hundred in London. */
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Metres from what a person typed: `1.5`, `1,5`, `150cm` or `3/2`. */
export const parseLength = (text: string): TypedNumber => parse(text, METRES, '1.5, 150cm or 3/2');

/** Degrees from what a person typed: `22.5`, `22,5°` or `360/16`. */
export const parseAngle = (text: string): TypedNumber => parse(text, DEGREES, '45, 22.5° or 360/16');

function parse(typed: string, units: Units, examples: string): TypedNumber {
  const text = typed.trim().toLowerCase().replace('−', '-');
  if (text === '') return refuse(`Type a number, such as ${examples}.`);
  if (text.length > LONGEST_TEXT) return refuse(`That is too long for a number such as ${examples}.`);
  const match = QUANTITY.exec(text);
  if (!match) return refuse(`"${typed.trim()}" is not a number such as ${examples}.`);

  const [, above, below = '1', unit] = match;
  const unclear = [above, below].find((part) => THOUSANDS_OR_DECIMAL.test(part));
  if (unclear) {
    const [whole, decimal] = ['', '.'].map((mark) => unclear.replace(',', mark));
    return refuse(`"${unclear}" could mean ${whole} or ${decimal}. Type one of those.`);
  }
  const factor = unit === '' ? 1 : units.get(unit);
  if (factor === undefined) return refuse(`Unknown unit "${unit}". Use ${[...units.keys()].join(', ')}.`);

  const [numerator, denominator] = [above, below].map((part) => Number(part.replace(',', '.')));
  if (denominator === 0) return refuse(`"${typed.trim()}" divides by zero.`);
  // Fifteen digits drop what binary arithmetic adds: 35cm is 0.35, not 0.35000000000000003.
  const value = Number(((numerator / denominator) * factor).toPrecision(15));
  return Number.isFinite(value) ? { ok: true, value } : refuse(`"${typed.trim()}" is too large.`);
}

const refuse = (reason: string): TypedNumber => ({ ok: false, reason });
