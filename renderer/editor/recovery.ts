import type { Autosave } from '../../shared/host/files.ts';
import { autosaveNow } from './autosave.ts';
import { attempt, Failure } from './failure.ts';
import { host } from './host.ts';
import { ask } from './modals.ts';
import { folderOf, rewriteBetween } from './moved-sources.ts';
import { notify } from './notices.ts';
import { markUnsaved, openLevel } from './open-level.ts';
import { openSource } from './opening.ts';

const NOT_RECOVERED = 'The work could not be recovered';
const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** Resolves once the first question is on show, if there is any: nothing waits for the answers. */
export async function offerRecoveryAtStart(): Promise<void> {
  const listed = await host.listAutosaves();
  if (listed.ok) void attempt(() => offer(listed.value));
}

export async function offerRecovery(): Promise<void> {
  const listed = await host.listAutosaves();
  if (!listed.ok) throw new Failure(NOT_RECOVERED, listed.problem.message);
  if (listed.value.length === 0) notify('There is no unsaved work to recover');
  await offer(listed.value);
}

async function offer(autosaves: readonly Autosave[]): Promise<void> {
  for (let at = 0; at < autosaves.length;) {
    const autosave = autosaves[at];
    const name = autosave.file?.name ?? 'an untitled level';
    const count = autosaves.length > 1 ? ` (${at + 1} of ${autosaves.length})` : '';
    const choice = await ask(`Recover unsaved work on ${name}?${count}`, describe(autosave), [
      'Discard…',
      'Later',
      'Recover',
    ]);
    if (choice === undefined) return;
    if (choice === 'Recover') return recover(autosave);
    if (choice === 'Discard…') {
      const sure = await ask(`Discard the unsaved work on ${name}?`, 'This cannot be undone.', [
        'Discard',
        'Keep',
      ]);
      if (sure === undefined) return;
      if (sure === 'Keep') continue;
      const removed = await host.removeAutosave(autosave.id);
      if (!removed.ok) throw new Failure('The work was not discarded', removed.problem.message);
    }
    at++;
  }
}

function describe({ file, savedAt, fileHasChanged }: Autosave): string {
  return [
    `The editor stopped before this work was saved. The copy is from ${WHEN.format(savedAt)}.`,
    file && file.path !== file.name && `It belongs to ${file.path}.`,
    fileHasChanged && 'The file has changed since, and will not be saved over unless you say so.',
    'If you choose Later, it stays under File ▸ Recover Unsaved Work.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function recover({ id, file, folder }: Autosave): Promise<void> {
  // An untitled level's paths start from the folder that Formwork was started in, which may now be another.
  const folderNow = file ? folder : await folderOf(null, NOT_RECOVERED);
  const isOpen = await openSource({
    name: `${file?.name ?? 'Untitled'} (recovered)`,
    async read() {
      const read = await host.readAutosave(id);
      if (!read.ok) throw new Failure(NOT_RECOVERED, read.problem.message);
      return read.value;
    },
  });
  if (!isOpen) return;
  if (folderNow !== folder) openLevel().history.rewrite(rewriteBetween(folder, folderNow));
  markUnsaved();
  // The old copy goes only when this window has one of its own, or the work is saved or given up.
  if (await autosaveNow()) await host.removeAutosave(id);
}
