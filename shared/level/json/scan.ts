import { createScanner } from 'jsonc-parser';
import type { Steps } from '../../work/steps.ts';
import { show, type JsonPath } from '../problem.ts';
import { tryParse } from './slices.ts';
import {
  CUT_OFF,
  explainMissingComma,
  explainToken,
  type Expectation,
  type Explanation,
} from './syntax-messages.ts';

export interface SyntaxFault extends Explanation {
  readonly offset: number;
  readonly path: JsonPath;
}

/** Told of each value where it starts. `token` is its text, or the bracket that opens it. */
export type Visitor = (path: JsonPath, offset: number, token: string) => void;

/** Items of a list that are known to be sound. */
export interface SoundRun {
  /** Just past the bracket or comma before the first item. */
  readonly start: number;
  /** At the comma or bracket after the last. */
  readonly end: number;
  readonly items: number;
}

const TOKENS_PER_STEP = 10_000;
const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

const isString = (token: string): boolean => token[0] === '"' && tryParse(token) !== undefined;

/**
 * The slow, exact walk that places what `JSON.parse` only refuses or overlooks. It gives the first
 * fault, and keeps its own stack, so any depth is safe. It reads on past faults that leave the
 * structure clear, so that the visitor sees as much as there is to see.
 */
export function* scanJson(
  text: string,
  visit?: Visitor,
  skipped: readonly SoundRun[] = [],
): Steps<SyntaxFault | undefined> {
  const scanner = createScanner(text);
  const runAt = new Map(skipped.map((run) => [run.start, run]));
  const path: (string | number)[] = [];
  /** For each open container, the keys so far of an object, or undefined for a list. */
  const open: (Set<string> | undefined)[] = [];
  let expected = 'value' as Expectation;
  let previous = { token: '', offset: 0 };
  let first: SyntaxFault | undefined;
  const note = (offset: number, explanation: Explanation): SyntaxFault =>
    (first ??= { ...explanation, offset, path: [...path] });
  const afterValue = (): Expectation => (open.length === 0 ? 'end' : open.at(-1) ? ', or }' : ', or ]');

  for (let count = 1; ; count++) {
    if (count % TOKENS_PER_STEP === 0) yield scanner.getPosition() / text.length;
    const run = expected === 'value' && runAt.get(scanner.getPosition());
    if (run) {
      scanner.setPosition(run.end);
      path.push((path.pop() as number) + run.items - 1);
      previous = { token: '', offset: text.slice(0, run.end).trimEnd().length };
      expected = afterValue();
    }
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (offset >= text.length) return expected === 'end' ? first : note(previous.offset, CUT_OFF);
    if (' \t\r\n'.includes(text[offset])) continue;
    const token = text.slice(offset, scanner.getPosition());
    const keys = open.at(-1);
    const closes = open.length > 0 && token === (keys ? '}' : ']');

    if (token.startsWith('//') || token.startsWith('/*')) {
      note(offset, { cause: 'JSON has no comments', fix: 'Remove it, or keep the note under "properties".' });
      continue;
    } else if (closes && expected !== ':' && previous.token !== ':') {
      if (previous.token === ',') {
        note(previous.offset, { cause: `there is a trailing comma before "${token}"`, fix: 'Remove it.' });
      }
      open.pop();
      path.pop();
      expected = afterValue();
    } else if (token === ',' && expected.startsWith(',')) {
      if (!keys) path.push((path.pop() as number) + 1);
      expected = keys ? 'key' : 'value';
    } else if (token === ':' && expected === ':') {
      expected = 'value';
    } else if (keys && expected === 'key' && isString(token)) {
      const key = scanner.getTokenValue();
      path[path.length - 1] = key;
      if (keys.has(key))
        note(offset, { cause: `the key ${show(key)} is repeated`, fix: 'Keep one of the two.' });
      keys.add(key);
      expected = ':';
    } else if (expected === 'value' && (token === '{' || token === '[')) {
      visit?.(path, offset, token);
      open.push(token === '{' ? new Set() : undefined);
      path.push(token === '{' ? '' : 0);
      expected = token === '{' ? 'key' : 'value';
    } else if (expected === 'value' && (isString(token) || LITERAL.test(token))) {
      visit?.(path, offset, token);
      expected = afterValue();
    } else {
      const isLast = text.slice(scanner.getPosition()).trim() === '';
      if (isLast && open.length > 0 && !/^[\]}]/.test(token)) return note(offset, CUT_OFF);
      if (expected.startsWith(',') && /^["{[\d-]/.test(token)) {
        return note(previous.offset, explainMissingComma(previous.token, token));
      }
      return note(offset, explainToken(token, expected));
    }
    previous = { token, offset };
  }
}

/** Counted from 1, for line ends of any system. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (const lineEnd of ['\n', '\r']) {
    for (let at = text.indexOf(lineEnd); at >= 0 && at < offset; at = text.indexOf(lineEnd, at + 1)) {
      if (lineEnd === '\n' || text[at + 1] !== '\n') line++;
    }
  }
  return line;
}
