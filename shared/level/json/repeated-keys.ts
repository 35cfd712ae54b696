import { runNow } from '../../work/steps.ts';
import { scanJson } from './scan.ts';

const [QUOTE, SPACE] = [...'" '].map((mark) => mark.charCodeAt(0));

/**
 * `JSON.parse` keeps only the last of two equal keys. Every key ends in a quote and a colon, so if
 * valid JSON has no more of those than the keys that were parsed, none was dropped. Too low a count
 * is safe: it only costs an exact scan.
 */
export function repeatsKey(text: string, keysParsed: number): boolean {
  let keyEndings = 0;
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= SPACE) before--;
    if (text.charCodeAt(before) === QUOTE) keyEndings++;
  }
  return keyEndings !== keysParsed && runNow(scanJson(text)) !== undefined;
}

/** At every depth, which must be bounded. */
export function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children = Object.values(value);
  return children.reduce((sum, child) => sum + countKeys(child), Array.isArray(value) ? 0 : children.length);
}
