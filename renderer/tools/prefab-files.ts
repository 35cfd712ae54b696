import { levelExtension } from '../../shared/host/files.ts';
import type { Prefab } from '../../shared/level/change.ts';
import { admitPrefab, levelAsPrefab, prefabAsLevel } from '../../shared/level/edits/prefab-edits.ts';
import { slugOf } from '../../shared/level/free-id.ts';
import { titleOfPrefab } from '../../shared/level/prefabs.ts';
import { writeRecords } from '../../shared/level/write.ts';
import { reportNotes } from '../editor/arrival.ts';
import { chooseLevelFile, chooseSaveTarget } from '../editor/choose-file.ts';
import { Failure } from '../editor/failure.ts';
import { host } from '../editor/host.ts';
import { ask } from '../editor/modals.ts';
import { notify } from '../editor/notices.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { runSliced } from '../editor/tasks.ts';
import { counted } from '../ui/figures.ts';
import { movedExcerpt, readBesideLevel } from './importing.ts';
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
  const { settings, records } = await movedExcerpt(excerpt, own, file, NOT_SAVED);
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
  const level = openLevel();
  const { excerpt, notes } = await readBesideLevel(file, NOT_PLACED);
  const stem = file.name.replace(/(\.level)?\.json$|\.map$/i, '');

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
  reportNotes(file.name, notes);
}
