const [QUOTE, COMMA, BACKSLASH, SPACE] = [...'",\\ '].map((mark) => mark.charCodeAt(0));
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'[]{}'].map((mark) => mark.charCodeAt(0));

/** Some JSON text and its value. */
export interface Parsed<Value = unknown> {
  readonly text: string;
  readonly value: Value;
}

/** A run of a list's items, as a list of their own. */
export interface Slice extends Parsed<unknown[]> {
  /** The offset of the comma that follows it, or of the bracket that ends the whole list. */
  readonly end: number;
}

export function tryParse<Value>(text: string): Parsed<Value> | undefined {
  try {
    return { text, value: JSON.parse(text) as Value };
  } catch {
    return undefined;
  }
}

/** The offset just inside the list that the outermost object has under `key`. */
export function findList(text: string, key: string): number | undefined {
  let at = skipSpace(text, 0);
  if (text[at] !== '{') return undefined;
  do {
    const keyStart = skipSpace(text, at + 1);
    const keyEnd = endOfString(text, keyStart) + 1;
    const valueStart = skipSpace(text, skipSpace(text, keyEnd) + 1);
    if (text[valueStart] === '[' && tryParse(text.slice(keyStart, keyEnd))?.value === key)
      return valueStart + 1;
    at = endOfItems(text, valueStart, valueStart);
  } while (text[at] === ',');
  return undefined;
}

/**
 * Parses about `length` characters of a list, from the start of an item. Undefined means bad syntax.
 * Text that begins where an item does and parses inside brackets must also end where one does, so
 * the end can be guessed. Only a wrong guess costs a walk through every character.
 */
export function parseSlice(text: string, start: number, length: number): Slice | undefined {
  const upTo = (end: number | undefined): Slice | undefined => {
    if (end === undefined) return undefined;
    const parsed = tryParse<unknown[]>(`[${text.slice(start, end)}]`);
    return parsed && { ...parsed, end };
  };
  const target = start + length;
  return upTo(commaBetweenObjects(text, target, target + length)) ?? upTo(endOfItems(text, start, target));
}

function commaBetweenObjects(text: string, from: number, to: number): number | undefined {
  for (let at = from; at < Math.min(to, text.length); at++) {
    if (text.charCodeAt(at) !== CLOSE_OBJECT) continue;
    const comma = skipSpace(text, at + 1);
    if (text[comma] === ',' && text[skipSpace(text, comma + 1)] === '{') return comma;
  }
  return undefined;
}

/** The first comma between items at or past `target`, or else the bracket that closes them. */
function endOfItems(text: string, start: number, target: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && depth-- === 0) return at;
    else if (code === COMMA && depth === 0 && at >= target) return at;
  }
  return text.length;
}

function endOfString(text: string, openingQuote: number): number {
  let at = openingQuote + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

function skipSpace(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= SPACE) at++;
  return at;
}
