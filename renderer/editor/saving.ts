import { isMapName, levelExtension, type LevelFile } from '../../shared/host/files.ts';
import type { DocumentState } from '../../shared/host/host.ts';
import { holdsModels } from '../../shared/level/extract.ts';
import { writeLevelSteps } from '../../shared/level/write.ts';
import { autosaveNow } from './autosave.ts';
import { chooseSaveTarget, levelStem } from './choose-file.ts';
import { DOWNLOAD } from './download.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';
import { ask } from './modals.ts';
import { rewriteForMove } from './moved-sources.ts';
import { notify } from './notices.ts';
import { isDirty, openLevel, useLevel, type OpenLevel } from './open-level.ts';
import { settlePendingField } from './pending-field.ts';
import { refreshRecentFiles } from './recent-files.ts';
import { runSliced } from './tasks.ts';
import { reachedHost } from './warnings.ts';

const NOT_SAVED = 'The level was not saved';

export function documentState(): DocumentState {
  return { name: useLevel.getState().file?.name ?? 'Untitled', dirty: isDirty() };
}

/** Resolves to false if the user backed out, and rejects with a `Failure` if the file was not written. */
export const save = (): Promise<boolean> =>
  inTurn((level) => {
    const { file } = useLevel.getState();
    return file && !isMapName(file.name) ? writeTo(file, level) : writeToChosen(level);
  });

export const saveAs = (): Promise<boolean> => inTurn(writeToChosen);

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves never overlap, or an older text could land last. */
function inTurn(write: (level: OpenLevel) => Promise<boolean>): Promise<boolean> {
  const level = openLevel();
  const saved = lastSave.then(() => level === openLevel() && write(level));
  // An error would keep the level alive through its stack.
  lastSave = saved.catch(() => undefined);
  return saved;
}

export async function savesFinished(): Promise<void> {
  await lastSave;
}

async function writeToChosen(level: OpenLevel): Promise<boolean> {
  const name = levelStem() + levelExtension;
  const file = await chooseSaveTarget(name, { title: 'Save Level As', failure: NOT_SAVED });
  return file ? writeTo(file, level) : false;
}

async function writeTo(file: LevelFile, level: OpenLevel, overwrite = false): Promise<boolean> {
  const { document, world } = level;
  const hasModels =
    world.models.count > 0 || holdsModels({ settings: document.settings, records: document.markers() });
  const rewrite = await rewriteForMove(useLevel.getState().file, file, hasModels, NOT_SAVED);
  settlePendingField();
  level.history.open?.cancel();
  // The text is of this moment, so edits made while it is written leave the level dirty.
  const { version } = level.history;
  const text = await runSliced(`Saving ${file.name}`, writeLevelSteps(level.document, rewrite));
  const saved = await host.save(file, text, { overwrite });
  if (saved.ok) {
    if (level === openLevel()) useLevel.setState({ file, savedVersion: version });
    if (rewrite) level.history.rewrite(rewrite);
    notify(`Saved ${file.name}`);
    void refreshRecentFiles();
    // A window that closes next must not leave a copy that is older than the file.
    if (!isDirty()) await autosaveNow();
    return true;
  }
  if (saved.problem.kind !== 'changed-on-disk') {
    const wayOut = reachedHost(saved)
      ? 'Save As can put them somewhere else.'
      : 'Keep this tab open, or download a copy.';
    const message = `${saved.problem.message}\n\nYour changes are still here. ${wayOut}`;
    throw new Failure(NOT_SAVED, message, host.kind === 'browser' ? DOWNLOAD : undefined);
  }
  const choice = await ask(
    `${file.name} has changed on disk`,
    'Another program wrote to it since it was opened. Overwriting it loses those changes.',
    ['Overwrite', 'Cancel', 'Save As…'],
  );
  if (choice === 'Overwrite') return writeTo(file, level, true);
  return choice === 'Save As…' && writeToChosen(level);
}
