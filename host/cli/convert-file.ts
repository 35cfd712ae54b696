import { basename, dirname, join } from 'node:path';
import { WriteRefused, type Engine, type Format } from '../../shared/formats/format.ts';
import { formatOf, FORMATS } from '../../shared/formats/formats.ts';
import { mapFormat } from '../../shared/formats/map/map-format.ts';
import { inlineExecutor } from '../../shared/work/jobs.ts';
import { runNow } from '../../shared/work/steps.ts';
import { saveTogether } from '../files/atomic-save.ts';
import { Refusal } from '../refusal.ts';
import { loadLevel, withModelsOf } from './load-level.ts';

export interface ConvertOptions {
  readonly engine?: Engine;
  readonly merged?: boolean;
  readonly scale?: number;
  readonly tolerance?: number;
}

const listed = (formats: readonly Format[]): string =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(formats.map(({ extension }) => extension));

/** What is wrong with the call itself, before any file is touched. */
export function wrongCall(from: string, to: string, options: ConvertOptions): string | undefined {
  const [source, target] = [formatOf(from), formatOf(to)];
  if (!source?.read)
    return `cannot read ${from}: IN must end in ${listed(FORMATS.filter(({ read }) => read))}`;
  if (!target) return `cannot write ${to}: OUT must end in ${listed(FORMATS)}`;
  if (options.scale && source !== mapFormat && target !== mapFormat)
    return '--scale is for reading or writing a .map, and other formats are in metres';
  const idle = (['engine', 'merged', 'tolerance'] as const).find(
    (key) => options[key] && !target.options.includes(key),
  );
  return idle && `--${idle} means nothing to a ${target.extension}`;
}

export async function convertFile(from: string, to: string, options: ConvertOptions): Promise<void> {
  const document = await loadLevel(from, options);
  const { files, notes } = await withModelsOf(from, async (modelFiles) => {
    const request = { ...options, document, name: basename(to), files: modelFiles, executor: inlineExecutor };
    return runNow(await formatOf(to)!.write(request));
  }).catch((error: unknown) => {
    throw error instanceof WriteRefused ? new Refusal('bad-request', `${to}: ${error.message}`) : error;
  });
  await saveTogether(files.map(({ name, contents }) => ({ path: join(dirname(to), name), contents })));
  for (const note of notes) console.error(`${to}: ${note}`);
  console.log(`Wrote ${files.map(({ name }) => join(dirname(to), name)).join(', ')}`);
}
