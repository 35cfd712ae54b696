import type { FileState, LevelFile } from '../../shared/host/files.ts';
import { host } from './host.ts';
import { ask, isModalShown } from './modals.ts';
import { isAbort, messageOf, notify } from './notices.ts';
import { isDirty, isOpening, markUnsaved, openLevel, openText, useLevel } from './open-level.ts';
import { hasPendingField } from './pending-field.ts';
import { isPlaying } from './play-state.ts';
import { select, selection } from './selection.ts';
import { useViewSettings } from './view-settings.ts';
import { reachedHost, warn } from './warnings.ts';

/** Asking works where a system's file events do not: on network disks, in containers, after a rename. */
const POLL_MS = 1000;
/** A change must stand this long, since some programs empty a file before they write it. */
const SETTLE_MS = 200;

/** The fingerprints of the change that was seen last, and of the one that the user has heard of. */
let seen: string | null | undefined;
let told: string | undefined;
/** What the open file's handle knows, kept here since that ends with its server. */
let lastKnown: FileState['known'] = null;

/** From now on, a change to the open level's file is loaded, or asked about if there is unsaved work. */
export function watchDisk(): void {
  useLevel.subscribe((now, before) => {
    if (now.file === before.file && now.savedVersion === before.savedVersion) return;
    if (now.file?.path !== before.file?.path) lastKnown = null;
    if (now.file) void noteKnown(now.file);
    [seen, told] = [undefined, undefined];
    warn('file', undefined);
  });
  const poll = async (): Promise<void> => {
    let isSettling = false;
    try {
      isSettling = !document.hidden && (await look());
    } finally {
      setTimeout(() => void poll(), isSettling ? SETTLE_MS : POLL_MS);
    }
  };
  void poll();
}

const isOpen = (file: LevelFile): boolean => useLevel.getState().file === file;

const handsAreBusy = (): boolean =>
  openLevel().history.open !== undefined || hasPendingField() || isModalShown() || isPlaying();

/** Resolves to whether there is a new change, to be looked at again shortly. */
async function look(): Promise<boolean> {
  const { file } = useLevel.getState();
  if (!file) return false;
  const state = await host.checkFile(file);
  if (!reachedHost(state) || !isOpen(file)) return false;
  if (!state.ok) {
    if (state.problem.kind === 'bad-request') await chooseOnNewServer(file);
    return false;
  }
  const { known, found } = state.value;
  const isNews = found !== known && found !== seen;
  seen = found;
  if (isNews) return true;
  if (found === known || found === null) {
    told = undefined;
    warn(
      'file',
      found === null ? `${file.name} has been moved or deleted. Save writes it again.` : undefined,
    );
  } else if (found !== told && !handsAreBusy() && !isOpening()) {
    warn('file', undefined);
    const isDealtWith = await takeChange(file);
    if (isDealtWith && isOpen(file)) told = found;
  }
  return false;
}

async function noteKnown(file: LevelFile): Promise<void> {
  const state = await host.checkFile(file);
  if (state.ok && isOpen(file)) lastKnown = state.value.known;
}

/** A server that has been restarted knows none of the old handles. */
async function chooseOnNewServer(file: LevelFile): Promise<void> {
  if (host.picker.kind !== 'listing') return;
  const chosen = await host.picker.chooseLevel(file.path, lastKnown);
  if (chosen.ok && isOpen(file)) useLevel.setState({ file: chosen.value });
}

/** Resolves to false if something came between, and the change is still to be dealt with. */
async function takeChange(file: LevelFile): Promise<boolean> {
  if (isDirty()) {
    const choice = await ask(
      `${file.name} has changed on disk`,
      'Reloading it loses your unsaved changes. If you keep them, Save asks before it overwrites the file.',
      ['Reload', 'Keep My Changes'],
    );
    if (!isOpen(file)) return false;
    if (choice !== 'Reload') {
      // Undoing every edit would no longer give what the file holds.
      markUnsaved();
      return true;
    }
  }
  try {
    return await reload(file);
  } catch (error) {
    if (isAbort(error)) return false;
    const why = messageOf(error);
    if (isOpen(file))
      warn('file', `${file.name} has changed on disk and cannot be read, so the open level stays. ${why}`);
    return true;
  }
}

async function reload(file: LevelFile): Promise<boolean> {
  const { version } = useLevel.getState();
  // The old handle must not learn of a text that then fails to open, or Save would overwrite it unasked.
  const fresh = await host.chooseAgain(file);
  if (!fresh.ok) return false;
  const text = await host.read(fresh.value);
  if (!reachedHost(text) || !isOpen(file) || isOpening()) return false;
  if (!text.ok) throw new Error(text.problem.message);

  let [ids, { veils }] = [selection(), useViewSettings.getState()];
  await openText(text.value, fresh.value, async () => {
    [ids, { veils }] = [selection(), useViewSettings.getState()];
    return isOpen(file) && useLevel.getState().version === version && !handsAreBusy();
  });
  select([...ids].filter((id) => openLevel().document.get(id)));
  useViewSettings.setState({ veils });
  notify(`Reloaded ${file.name}, which changed on disk`);
  return true;
}
