import type { ReadOptions } from '../../shared/formats/format.ts';
import { sourceFormatOf } from '../../shared/formats/formats.ts';
import { checkModels, UnusableSolids } from '../../shared/inspect/check-models.ts';
import type { LevelDocument } from '../../shared/level/document.ts';
import { describeProblem } from '../../shared/level/read.ts';
import type { ModelFiles } from '../../shared/models/model-source.ts';
import { runNow } from '../../shared/work/steps.ts';
import { readUtf8 } from '../files/read-file.ts';
import { Refusal } from '../refusal.ts';
import { modelFilesBeside } from './model-files.ts';

/** What is left out of a map goes to standard error. */
export async function loadLevel(path: string, options: ReadOptions = {}): Promise<LevelDocument> {
  const text = new TextDecoder().decode(await readUtf8(path, path));
  const result = runNow(sourceFormatOf(text, path).read(text, options));
  if (!result.ok) throw new Refusal('bad-request', `${path}: ${describeProblem(result.problem)}`);
  for (const note of result.notes) console.error(`${path}: ${note}`);
  return result.document;
}

/** Reads the level's models as well. Nothing is built or written. */
export async function validateLevel(path: string): Promise<LevelDocument> {
  const document = await loadLevel(path);
  await withModelsOf(path, (files) => checkModels(document, files));
  return document;
}

/** Runs work on a level's models, and refuses the level if any of them cannot be used. */
export async function withModelsOf<Result>(
  path: string,
  work: (files: ModelFiles) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(modelFilesBeside(path));
  } catch (error) {
    if (!(error instanceof UnusableSolids)) throw error;
    throw new Refusal('bad-request', error.lines.map((line) => `${path}: ${line}`).join('\n'));
  }
}
