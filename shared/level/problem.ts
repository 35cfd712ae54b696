import { distance } from 'fastest-levenshtein';

/** Why a level or a record was refused. */
export interface LevelProblem {
  /** Counted from 1. Absent where the input was not text. */
  readonly line?: number;
  /** The id of the solid, or of the marker, at fault. */
  readonly solid?: string;
  readonly marker?: string;
  readonly cause: string;
  readonly fix?: string;
}

export interface Refusal {
  readonly ok: false;
  readonly problem: LevelProblem;
}

export type JsonPath = readonly (string | number)[];

/** A problem in parsed data, which knows its path but not its line. */
export interface Fault extends LevelProblem {
  readonly path: JsonPath;
}

export const under = (path: JsonPath, fault: Fault): Fault => ({ ...fault, path: [...path, ...fault.path] });

/** The problem on one line, such as `Line 7, solid "wall": unknown key "szie". Did you mean "size"?` */
export function describeProblem({ line, solid, marker, cause, fix }: LevelProblem): string {
  const place = [line && `line ${line}`, solid && `solid ${show(solid)}`, marker && `marker ${show(marker)}`]
    .filter(Boolean)
    .join(', ');
  const sentence = place ? `${place}: ${cause}.` : `${cause}.`;
  return `${sentence[0].toUpperCase()}${sentence.slice(1)}${fix ? ` ${fix}` : ''}`;
}

const LONGEST_QUOTATION = 60;
const LONGEST_LIST_SHOWN = 4;

/** Any value in a few characters and on one line. */
export function show(value: unknown): string {
  if (!Array.isArray(value)) return showFlat(value);
  if (value.length > LONGEST_LIST_SHOWN) return `a list of ${value.length}`;
  return `[${Array.from(value, showFlat).join(', ')}]`;
}

function showFlat(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTATION ? `${value.slice(0, LONGEST_QUOTATION)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || !value) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

const MOST_CHOICES_LISTED = 16;

/** The fix for a word that is not among the choices: the one it resembles, or else the list. */
export function suggest(word: string, choices: readonly string[], advice = ''): string {
  const typed = word.slice(0, LONGEST_QUOTATION).trim().toLowerCase();
  let nearest: string | undefined;
  let least = Math.min(2, typed.length / 2) + 0.5;
  for (const choice of choices) {
    const isShortForm = typed.length > 2 && choice.startsWith(typed);
    const apart = isShortForm ? 1 : distance(typed, choice.toLowerCase());
    if (apart < least) [nearest, least] = [choice, apart];
  }
  if (nearest !== undefined) return `Did you mean ${show(nearest)}?`;
  const listed = choices.slice(0, MOST_CHOICES_LISTED).map(show).join(', ');
  return `Use one of ${listed}${choices.length > MOST_CHOICES_LISTED ? ', …' : ''}${advice}.`;
}
