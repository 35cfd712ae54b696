import { WriteRefused, type OutputFile } from '../../shared/formats/format.ts';
import type { TerrainFormat } from '../../shared/formats/terrain/terrain-formats.ts';
import type { LevelFile } from '../../shared/host/files.ts';
import { UnusableSolids } from '../../shared/inspect/check-models.ts';
import { slugOf } from '../../shared/level/free-id.ts';
import { isTerrain, type Terrain } from '../../shared/solids/terrain.ts';
import { inBrief } from './arrival.ts';
import { chooseExportTarget, levelStem } from './choose-file.ts';
import { exportableSelection, exportContents } from './export-contents.ts';
import {
  formatIn,
  lastExport,
  rememberExport,
  startingSettings,
  type ExportSettings,
} from './export-settings.ts';
import { Failure } from './failure.ts';
import { host } from './host.ts';
import { ask, showModal } from './modals.ts';
import { notify } from './notices.ts';
import { openLevel, useLevel } from './open-level.ts';
import { runSliced } from './tasks.ts';

const NOT_EXPORTED = 'Nothing was exported';

export async function exportWithDialog(): Promise<void> {
  const selected = exportableSelection().length;
  const first = startingSettings();
  let settings = { ...first, selection: first.selection && selected > 0 };
  const change = (next: ExportSettings): void => void (settings = next);
  const hasTerrain = openLevel().document.solids().some(isTerrain);
  if (await showModal({ kind: 'export', first: settings, selected, hasTerrain, change }))
    await exportToChosen(settings);
}

/** Asks only for what it does not know: everything the first time, and the target if its folder has gone. */
export async function exportAgain(): Promise<void> {
  const last = lastExport();
  if (!last) return exportWithDialog();
  const target = await host.recallExportTarget(last.target);
  if (!target.ok) throw new Failure(NOT_EXPORTED, target.problem.message);
  if (!target.value) return exportToChosen(last.settings);
  const { headline, notes } = await exportTo(target.value, last.settings);
  notify(notes.length > 0 ? `${headline}. ${inBrief(notes)}` : headline);
}

async function exportToChosen(settings: ExportSettings): Promise<void> {
  const level = openLevel();
  const wording = { title: 'Export To', failure: NOT_EXPORTED };
  const target = await chooseExportTarget(levelStem() + settings.extension, formatIn(settings), wording);
  if (!target) return;
  // A native dialog is not closed with its level.
  if (openLevel() !== level) throw new Failure(NOT_EXPORTED, 'Another level was opened in the meantime.');
  const { headline, notes } = await exportTo(target, settings);
  report(headline, notes);
}

export async function exportTerrain(terrain: Terrain, format: TerrainFormat): Promise<void> {
  const suggested = `${levelStem()}-${slugOf(terrain.name ?? terrain.id) ?? 'terrain'}${format.extension}`;
  const target = await chooseExportTarget(suggested, format, { title: 'Export To', failure: NOT_EXPORTED });
  if (!target) return;
  const { name } = target;
  const { files, notes } = await runSliced(
    `Exporting ${name}`,
    await format.write({ terrain, name }),
    takeOver(target),
  );
  await save(target, files);
  report(`Exported ${name}`, notes);
}

function report(headline: string, notes: readonly string[]): void {
  if (notes.length > 0) void ask(headline, notes.join('\n\n'), ['OK']);
  else notify(headline);
}

/** By the path of the target. A newer export to it takes over, or the older could land last. */
const running = new Map<string, AbortController>();
let lastWrite: Promise<unknown> = Promise.resolve();

function takeOver({ path }: LevelFile): AbortController {
  const control = new AbortController();
  running.get(path)?.abort();
  running.set(path, control);
  return control;
}

async function save(target: LevelFile, files: readonly OutputFile[]): Promise<void> {
  const writing = lastWrite.then(() => host.writeExport(target, files));
  lastWrite = writing.catch(() => undefined);
  const written = await writing;
  if (!written.ok) throw new Failure(NOT_EXPORTED, written.problem.message);
}

async function exportTo(
  target: LevelFile,
  settings: ExportSettings,
): Promise<{ headline: string; notes: readonly string[] }> {
  const { level, file } = useLevel.getState();
  const control = takeOver(target);
  const { files, notes } = await exportContents(settings, target.name, control).catch((error: unknown) => {
    const isRefusal = error instanceof UnusableSolids || error instanceof WriteRefused;
    throw isRefusal ? new Failure(NOT_EXPORTED, error.message) : error;
  });
  await save(target, files);
  rememberExport(level, { level: file?.path, target: target.path, settings });
  const names = new Intl.ListFormat('en').format(files.map(({ name }) => name));
  return { headline: `Exported ${settings.selection ? 'the selection to ' : ''}${names}`, notes };
}
