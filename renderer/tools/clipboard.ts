import { isRelativePath } from '../../shared/host/files.ts';
import { EditRefused } from '../../shared/level/edits/limits.ts';
import {
  extractWithTracks,
  holdsModels,
  rewrittenExcerpt,
  type Excerpt,
} from '../../shared/level/extract.ts';
import { mergeLevel } from '../../shared/level/merge.ts';
import { describeProblem } from '../../shared/level/problem.ts';
import { readPastedSteps } from '../../shared/level/read-pasted.ts';
import { writeRecords } from '../../shared/level/write.ts';
import { ZERO } from '../../shared/math/vector.ts';
import { folderOf, rewriteBetween } from '../editor/moved-sources.ts';
import { notify } from '../editor/notices.ts';
import { openLevel, useLevel } from '../editor/open-level.ts';
import { selectedGroups, selectedRecords } from '../editor/selected-units.ts';
import { selection } from '../editor/selection.ts';
import { readClipboard, writeClipboard } from '../editor/system-clipboard.ts';
import { runSliced } from '../editor/tasks.ts';
import { editOnce } from './editing.ts';
import { landingOffset, pointerRay } from './landing.ts';

/** Under this key of its `properties`, copied text with models tells where their paths start. */
const FOLDER_KEY = 'copiedFromFolder';

/** The selection as a level of its own, with the groups that are selected whole. */
export const selectionAsLevel = (): Excerpt =>
  extractWithTracks(openLevel().document.settings, selectedRecords(), selectedGroups().all);

export async function copy(): Promise<void> {
  openLevel().history.open?.cancel();
  const level = selectionAsLevel();
  const properties = holdsModels(level)
    ? { [FOLDER_KEY]: await folderOf(useLevel.getState().file, 'Nothing was copied') }
    : undefined;
  await writeClipboard(
    await runSliced('Copying', writeRecords({ ...level.settings, properties }, level.records)),
  );
}

/** Removes only what is safely on the clipboard. */
export async function cut(): Promise<void> {
  const { document, history } = openLevel();
  history.open?.cancel();
  const [ids, revision] = [selection(), document.revision];
  await copy();
  if (openLevel().document !== document || document.revision !== revision)
    return notify('The level changed meanwhile, so the selection was only copied.', 'error');
  editOnce('Cut', (draft) => {
    for (const id of ids) draft.remove(id);
    return [];
  });
}

export async function paste({ inPlace }: { readonly inPlace: boolean }): Promise<void> {
  const [{ document, history }, ray] = [openLevel(), pointerRay()];
  const read = await runSliced('Pasting', readPastedSteps(await readClipboard(), document.settings));
  if (!read.ok) throw new EditRefused(`Nothing was pasted. ${describeProblem(read.problem)}`);
  if (read.excerpt.records.length === 0) throw new EditRefused('Nothing was pasted. That level is empty.');
  const level = rewrittenExcerpt(read.excerpt, await rewriteFromFolderOf(read.excerpt));
  if (openLevel().document !== document) return;
  history.open?.cancel();
  const offset = inPlace ? ZERO : landingOffset(level, ray);
  const records = level.records.map((record) => (record.locked ? { ...record, locked: undefined } : record));
  editOnce('Paste', (draft) => mergeLevel(draft, { ...level, records }, { ...draft.scope, offset }));
}

async function rewriteFromFolderOf({ settings }: Excerpt): Promise<ReturnType<typeof rewriteBetween>> {
  const from = settings.properties?.[FOLDER_KEY];
  if (typeof from !== 'string') return (solid) => solid;
  const to = await folderOf(useLevel.getState().file, 'Nothing was pasted');
  // The desktop's folders start at the root and a browser's at the served folder: no way leads between them.
  return rewriteBetween(isRelativePath(from) === isRelativePath(to) ? from : to, to);
}
