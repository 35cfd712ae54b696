import type { Written } from '../../shared/formats/format.ts';
import { LevelDocument } from '../../shared/level/document.ts';
import { isCut } from '../../shared/level/edits/cuts.ts';
import { EditRefused } from '../../shared/level/edits/limits.ts';
import { extractWithTracks, type Excerpt } from '../../shared/level/extract.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Steps } from '../../shared/work/steps.ts';
import { executor } from './executor.ts';
import { formatIn, type ExportSettings } from './export-settings.ts';
import { modelFilesBeside } from './model-files.ts';
import { openLevel, useLevel } from './open-level.ts';
import { settlePendingField } from './pending-field.ts';
import { selectedRecords } from './selected-units.ts';
import { runSliced, showTask } from './tasks.ts';

const RECORDS_PER_STEP = 2048;

/** A selected cut is a hole, and nothing to export. */
export const exportableSelection = (): Solid[] =>
  selectedRecords().filter((record) => !isCut(openLevel().document, record));

/** The files that the level makes as it is at this call: edits made meanwhile do not reach them. */
export async function exportContents(
  settings: ExportSettings,
  name: string,
  control = new AbortController(),
): Promise<Written> {
  settlePendingField();
  openLevel().history.open?.cancel();
  const [{ file }, label] = [useLevel.getState(), `Exporting ${name}`];
  const document = await runSliced(label, copyOf(excerptFor(settings)), control);
  const { engine, merged, scale, tolerance } = settings;
  const { signal } = control;
  const files = modelFilesBeside(() => file);
  const cancel = (): void => control.abort();
  const hideBar = (): void => showTask(cancel, undefined);
  // A model that is being read may be slow to notice.
  signal.addEventListener('abort', hideBar);
  showTask(cancel, { label, fraction: 0 });
  const steps = await formatIn(settings)
    .write({ document, name, engine, merged, scale, tolerance, files, executor, signal })
    .finally(() => {
      hideBar();
      signal.throwIfAborted();
    });
  const written = await runSliced(label, steps, control);
  signal.throwIfAborted();
  return written;
}

function excerptFor({ selection }: ExportSettings): Excerpt {
  const { document } = openLevel();
  if (!selection) return { settings: document.settings, records: document.records() };
  const chosen = exportableSelection();
  if (chosen.length === 0)
    throw new EditRefused('Nothing was exported: select what you want to export first.');
  const { settings, records } = extractWithTracks(document.settings, chosen);
  const { materials, groups, prefabs, timeline } = settings;
  return { settings: { ...document.settings, materials, groups, prefabs, timeline }, records };
}

function* copyOf({ settings, records }: Excerpt): Steps<LevelDocument> {
  const document = new LevelDocument(settings);
  for (const [index, record] of records.entries()) {
    document.load(record);
    if (index % RECORDS_PER_STEP === 0) yield 0;
  }
  return document;
}
