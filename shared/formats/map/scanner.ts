import { show } from '../../level/problem.ts';

/** Text that is not what the format has at this place. */
export class Unexpected extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

const code = (character: string): number => character.charCodeAt(0);

export const END = -1;
export const [OPEN_BRACE, CLOSE_BRACE, OPEN_ROUND, CLOSE_ROUND] = Array.from('{}()', code);
export const [OPEN_SQUARE, CLOSE_SQUARE, QUOTE] = Array.from('[]"', code);
const [LF, CR, SPACE, SLASH, STAR, SEMICOLON, BACKSLASH] = Array.from('\n\r /*;\\', code);
const [PLUS, MINUS, POINT, ZERO, NINE, BYTE_ORDER_MARK] = Array.from('+-.09\uFEFF', code);

/** Up to this many digits make a whole number that a double holds exactly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\w.#,+-])/iy;
/** As C libraries print them. */
const NOT_A_NUMBER = /[-+]?(?:nan(?:\(\w*\))?|inf|1\.#\w+)(?!\w)/iy;
const WORD = /[^\s(){}[\]"]+/y;
const REST_OF_LINE = /[^\r\n]{0,8192}/y;

/** A cursor in a map's text, which knows its line. */
export class Scanner {
  line = 1;
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get fraction(): number {
    return this.#at / this.#text.length;
  }

  /** The next character that means anything. Control characters, a final NUL or Ctrl-Z too, are space. */
  peek(): number {
    const text = this.#text;
    for (let at = this.#at; at < text.length; at++) {
      const next = text.charCodeAt(at);
      if (next <= SPACE || next === BYTE_ORDER_MARK) {
        if (next === LF || (next === CR && text.charCodeAt(at + 1) !== LF)) this.line++;
      } else if (next === SEMICOLON || (next === SLASH && text.charCodeAt(at + 1) === SLASH)) {
        while (at + 1 < text.length && text.charCodeAt(at + 1) !== LF && text.charCodeAt(at + 1) !== CR) at++;
      } else if (next === SLASH && text.charCodeAt(at + 1) === STAR) {
        const end = text.indexOf('*/', at + 2);
        this.#countLines(text.slice(at, end < 0 ? undefined : end));
        at = end < 0 ? text.length : end + 1;
      } else {
        this.#at = at;
        return next;
      }
    }
    this.#at = text.length;
    return END;
  }

  takes(character: number): boolean {
    if (this.peek() !== character) return false;
    this.#at++;
    return true;
  }

  expect(character: number): void {
    if (!this.takes(character)) throw this.unexpected(show(String.fromCharCode(character)));
  }

  unexpected(wanted: string): Unexpected {
    const found = this.#match(WORD) ?? this.#text.charAt(this.#at);
    return new Unexpected(this.line, `expected ${wanted}, but found ${show(found)}`);
  }

  /** Whether two round brackets come next, as they do before a texture matrix and never in a name. */
  hasMatrix(): boolean {
    return this.peek() === OPEN_ROUND && /^\(\s*\(/.test(this.#text.slice(this.#at, this.#at + 32));
  }

  hasNumber(): boolean {
    const next = this.peek();
    return (next >= ZERO && next <= NINE) || next === MINUS || next === PLUS || next === POINT;
  }

  /** Never −0. Nearly all of a map is numbers, so short ones are read without making a string. */
  number(): number {
    const text = this.#text;
    const isNegative = this.peek() === MINUS;
    let at = isNegative ? this.#at + 1 : this.#at;
    let value = 0;
    let digits = 0;
    let wholeDigits = -1;
    let next = 0;
    for (; at < text.length; at++) {
      next = text.charCodeAt(at);
      if (next >= ZERO && next <= NINE) {
        value = value * 10 + (next - ZERO);
        digits++;
      } else if (next === POINT && wholeDigits < 0) wholeDigits = digits;
      else break;
    }
    if (digits === 0 || next > SPACE) return this.#unusualNumber();
    const start = this.#at;
    this.#at = at;
    if (digits > EXACT_DIGITS) return Number(text.slice(start, at)) + 0;
    if (wholeDigits >= 0) value /= POWERS_OF_TEN[digits - wholeDigits];
    return isNegative ? 0 - value : value;
  }

  word(): string | undefined {
    this.peek();
    return this.#take(WORD);
  }

  /** Whatever stands here, up to the next space. */
  name(): string {
    if (this.peek() === QUOTE) return this.quoted();
    const text = this.#text;
    const start = this.#at;
    let at = start;
    while (at < text.length && text.charCodeAt(at) > SPACE) at++;
    this.#at = at;
    return text.slice(start, at);
  }

  /** `\"` is a quote within it, unless nothing else could end it. Other backslashes are just text. */
  quoted(): string {
    this.expect(QUOTE);
    const text = this.#text;
    const start = this.#at;
    let hasEscapes = false;
    for (;;) {
      const end = text.indexOf('"', this.#at);
      if (end < 0) {
        this.#at = text.length;
        throw new Unexpected(this.line, 'a quote is never closed');
      }
      this.#at = end + 1;
      if (text.charCodeAt(end - 1) === BACKSLASH && this.#isClosedLater()) {
        hasEscapes = true;
        continue;
      }
      const value = text.slice(start, end);
      this.#countLines(value);
      return hasEscapes ? value.replaceAll('\\"', '"') : value;
    }
  }

  /** Passes the brace that closes the last of `depth` open blocks. `{fence` opens none. */
  skipBlocks(depth: number): void {
    while (depth > 0) {
      const next = this.peek();
      if (next === END) throw this.unexpected('"}"');
      if (next === CLOSE_BRACE) depth--;
      else if (next === OPEN_BRACE && /[\s({}]/.test(this.#text.charAt(this.#at + 1))) depth++;
      else if (this.#take(WORD) !== undefined) continue;
      this.#at++;
    }
  }

  #unusualNumber(): number {
    const digits = this.#take(NUMBER);
    if (digits !== undefined) return Number(digits) + 0;
    if (this.#take(NOT_A_NUMBER) !== undefined) return NaN;
    throw this.unexpected('a number');
  }

  /** Quotes come in pairs, so an odd one on the rest of the line closes the text that is open. */
  #isClosedLater(): boolean {
    const quotes = this.#match(REST_OF_LINE)!.match(/(?<!\\)"|"(?=\s*$)/g);
    return quotes !== null && quotes.length % 2 === 1;
  }

  #countLines(passed: string): void {
    this.line += passed.match(/\r\n?|\n/g)?.length ?? 0;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text)?.[0];
  }

  #take(pattern: RegExp): string | undefined {
    const found = this.#match(pattern);
    this.#at += found?.length ?? 0;
    return found;
  }
}
