import type { LevelDocument } from '../document.ts';
import { describeProblem, readLevel, type LevelProblem } from '../read.ts';

/** A level whose first solid is on line 3. */
export const levelText = (...solids: string[]): string =>
  `{"format":"formwork-level","version":1,\n"solids":[\n${solids.join(',\n')}\n]}\n`;

export function documentOf(text: string): LevelDocument {
  const result = readLevel(text);
  if (!result.ok) throw new Error(describeProblem(result.problem));
  return result.document;
}

export function problemOf(text: string): LevelProblem {
  const result = readLevel(text);
  if (result.ok) throw new Error('The level was accepted');
  return result.problem;
}
