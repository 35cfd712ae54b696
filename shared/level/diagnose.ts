import type { Steps } from '../work/steps.ts';
import { FORMAT, VERSION } from './format/level.ts';
import { lineAt, scanJson, type SoundRun, type Visitor } from './json/scan.ts';
import { tryParse } from './json/slices.ts';
import type { Fault, JsonPath, LevelProblem } from './problem.ts';

/**
 * Explains text that the fast reader gave up on, which tracks no lines. A newer version comes before
 * all else, as it may be the reason for all else; then bad syntax; then the reader's own fault.
 */
export function* diagnose(
  text: string,
  fault: Fault | undefined,
  skipped: readonly SoundRun[],
): Steps<LevelProblem> {
  if (text.trim() === '') return { cause: 'the file is empty' };
  if (/^\uFFFD{0,2}[^\0]?\0[^\0]\0/.test(text)) {
    return { line: 1, cause: 'the file is encoded as UTF-16', fix: 'Save it as UTF-8.' };
  }

  let faultOffset = 0;
  let format: unknown;
  let newer: { version: number; offset: number } | undefined;
  const idTokens = new Map<unknown, string>();
  const visit: Visitor = (path, offset, token) => {
    if (fault && isSamePath(path, fault.path)) faultOffset = offset;
    if (isSamePath(path, ['format'])) format = tryParse(token)?.value;
    if (isSamePath(path, ['version']) && Number(token) > VERSION) newer = { version: Number(token), offset };
    if (isSamePath(path, ['solids', path[1], 'id'])) idTokens.set(path[1], token);
  };
  const syntax = yield* scanJson(text, visit, skipped);

  if (newer && format === FORMAT) {
    return {
      line: lineAt(text, newer.offset),
      cause: `this level is version ${newer.version}, newer than the version ${VERSION} that this Formwork reads`,
      fix: 'Update Formwork to open it.',
    };
  }
  if (syntax) {
    const isInSolid = syntax.path.length > 2 && syntax.path[0] === 'solids';
    const id = isInSolid && tryParse(idTokens.get(syntax.path[1]) ?? '')?.value;
    const solid = typeof id === 'string' ? id : undefined;
    return { line: lineAt(text, syntax.offset), solid, cause: syntax.cause, fix: syntax.fix };
  }
  if (!fault) throw new Error('The scan found no fault in text that did not parse');
  return {
    line: lineAt(text, faultOffset),
    solid: fault.solid,
    marker: fault.marker,
    cause: fault.cause,
    fix: fault.fix,
  };
}

const isSamePath = (a: JsonPath, b: JsonPath): boolean =>
  a.length === b.length && a.every((step, index) => step === b[index]);
