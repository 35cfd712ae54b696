import type { LevelDocument } from '../../shared/level/document.ts';
import { describeProblem, readLevel } from '../../shared/level/read.ts';
import { readUtf8 } from '../files/read-file.ts';
import { Refusal } from '../refusal.ts';

export async function loadLevel(path: string): Promise<LevelDocument> {
  const result = readLevel(new TextDecoder().decode(await readUtf8(path, path)));
  if (!result.ok) throw new Refusal('bad-request', `${path}: ${describeProblem(result.problem)}`);
  return result.document;
}
