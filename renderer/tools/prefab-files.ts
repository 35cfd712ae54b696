import { levelExtension, type LevelFile } from '../../shared/host/files.ts';
import type { Prefab } from '../../shared/level/change.ts';
import { admitPrefab, levelAsPrefab, prefabAsLevel } from '../../shared/level/edits/prefab-edits.ts';
import { holdsModels, rewrittenExcerpt, type Excerpt } from '../../shared/level/extract.ts';
import { slugOf } from '../../shared/level/free-id.ts';
import { titleOfPrefab } from '../../shared/level/prefabs.ts';
import { describeProblem } from '../../shared/level/problem.ts';
import { readExcerptSteps } from '../../shared/level/read-pasted.ts';
import { writeRecords } from '../../shared/level/write.ts';
import { chooseLevelFile, chooseSaveTarget } from '../editor/choose-file.ts';
import { Failure } from '../editor/failure.ts';
import { host } from '../editor/host.ts';
import { ask } from '../editor/modals.ts';
import { rewriteForMove } from '../editor/moved-sources.ts';
import { notify } from '../editor/notices.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { runSliced } from '../editor/tasks.ts';
import { counted } from '../ui/figures.ts';
import { countOfCopies, placeAhead } from './prefab-actions.ts';

const NOT_SAVED = 'The prefab was not saved';
const NOT_PLACED = 'The prefab was not placed';

export async function savePrefabToFile(prefab: Prefab): Promise<void> {
  const { level, file: own } = useLevel.getState();
  const excerpt = prefabAsLevel(level.document.settings, prefab);
  const name = (slugOf(titleOfPrefab(prefab)) ?? 'prefab') + levelExtension;
  const file = await chooseSaveTarget(name, { title: 'Save Prefab As', failure: NOT_SAVED });
  if (!file) return;
  if (file.path === own?.path)
    throw new Failure(NOT_SAVED, `${file.name} is the open level. Choose another file for the prefab.`);
  const { settings, records } = await moved(excerpt, own, file, NOT_SAVED);
  const saved = await host.save(
    file,
    await runSliced(`Saving ${file.name}`, writeRecords(settings, records)),
  );
  if (!saved.ok) throw new Failure(NOT_SAVED, saved.problem.message);
  notify(`Saved ${file.name}`);
}

export async function placePrefabFromFile(): Promise<void> {
  const file = await chooseLevelFile({ title: 'Place Prefab', failure: NOT_PLACED });
  if (!file) return;
  const { level, file: own } = useLevel.getState();
  const excerpt = await moved(await readFrom(file), file, own, NOT_PLACED);
  const stem = file.name.replace(/(\.level)?\.json$/i, '');

  const { equal, namesake } = levelAsPrefab(level.document.settings, excerpt, stem);
  const choice =
    namesake && !equal
      ? await ask(
          `${file.name} differs from the prefab ${titleOfPrefab(namesake)}`,
          `Update gives that prefab what the file holds, which changes ${counted(countOfCopies(namesake.id), 'placement')}. Keep Both adds the file as another prefab.`,
          ['Cancel', 'Update', 'Keep Both'],
        )
      : 'Keep Both';
  if (!choice || choice === 'Cancel' || level !== openLevel()) return;
  placeAhead((draft) =>
    admitPrefab(draft, levelAsPrefab(draft.settings, excerpt, stem), choice === 'Update'),
  );
}

async function readFrom(file: LevelFile): Promise<Excerpt> {
  const text = await host.read(file);
  if (!text.ok) throw new Failure(NOT_PLACED, text.problem.message);
  const read = await runSliced(`Reading ${file.name}`, readExcerptSteps(text.value));
  if (!read.ok) throw new Failure(`${file.name} could not be placed`, describeProblem(read.problem));
  if (read.excerpt.records.length === 0) throw new Failure(NOT_PLACED, `${file.name} has nothing in it.`);
  return read.excerpt;
}

async function moved(
  level: Excerpt,
  from: LevelFile | null,
  to: LevelFile | null,
  failure: string,
): Promise<Excerpt> {
  const rewrite = holdsModels(level) ? await rewriteForMove(from, to, true, failure) : undefined;
  return rewrite ? rewrittenExcerpt(level, rewrite) : level;
}
