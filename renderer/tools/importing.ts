import type { Imported } from '../../shared/formats/format.ts';
import { sourceFormatOf } from '../../shared/formats/formats.ts';
import type { LevelFile } from '../../shared/host/files.ts';
import { holdsModels, rewrittenExcerpt, type Excerpt } from '../../shared/level/extract.ts';
import { mergeLevel } from '../../shared/level/merge.ts';
import { describeProblem } from '../../shared/level/problem.ts';
import { reportImport } from '../editor/arrival.ts';
import { chooseLevelFile } from '../editor/choose-file.ts';
import { Failure } from '../editor/failure.ts';
import { host } from '../editor/host.ts';
import { rewriteForMove } from '../editor/moved-sources.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { runSliced } from '../editor/tasks.ts';
import { editOnce } from './editing.ts';

const NOT_IMPORTED = 'Nothing was imported';

/** Adds a map or a level to the open one, where it stands, as one step. */
export async function importChosen(): Promise<void> {
  const file = await chooseLevelFile({ title: 'Import', failure: NOT_IMPORTED });
  if (!file) return;
  const level = openLevel();
  const { excerpt, document, notes } = await readBesideLevel(file, NOT_IMPORTED);
  if (level !== openLevel()) return;
  level.history.open?.cancel();
  const own = Object.keys(excerpt.settings.properties ?? {}).length;
  const left =
    own > 0
      ? ['Its own keys, such as those of worldspawn, were left out: the open level keeps its own.']
      : [];
  editOnce(
    'Import',
    (draft) => {
      // A level that has been built for another player keeps that one.
      if (level.document.rowCount === 0)
        draft.settings = { ...draft.settings, player: excerpt.settings.player };
      return mergeLevel(draft, excerpt);
    },
    () => reportImport(file.name, document, [...notes, ...left]),
  );
}

/** A level or a map, with the paths of its models as the open level would have them. */
export async function readBesideLevel(
  file: LevelFile,
  failure: string,
): Promise<Imported & { excerpt: Excerpt }> {
  const text = await host.read(file);
  if (!text.ok) throw new Failure(failure, text.problem.message);
  const read = await runSliced(
    `Reading ${file.name}`,
    sourceFormatOf(text.value, file.name).read(text.value, {}),
  );
  if (!read.ok) throw new Failure(failure, `${file.name}: ${describeProblem(read.problem)}`);
  const excerpt = { settings: read.document.settings, records: read.document.records() };
  if (excerpt.records.length === 0)
    throw new Failure(failure, [`${file.name} has nothing in it.`, ...read.notes].join('\n\n'));
  return { ...read, excerpt: await movedExcerpt(excerpt, file, useLevel.getState().file, failure) };
}

export async function movedExcerpt(
  level: Excerpt,
  from: LevelFile | null,
  to: LevelFile | null,
  failure: string,
): Promise<Excerpt> {
  const rewrite = holdsModels(level) ? await rewriteForMove(from, to, true, failure) : undefined;
  return rewrite ? rewrittenExcerpt(level, rewrite) : level;
}
