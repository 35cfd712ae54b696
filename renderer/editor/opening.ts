import type { LevelFile } from '../../shared/host/files.ts';
import type { DroppedFile } from '../../shared/host/host.ts';
import type { HostResult } from '../../shared/host/result.ts';
import { chooseLevelFile } from './choose-file.ts';
import { Failure } from './failure.ts';
import { reportImport, showOpened } from './arrival.ts';
import { HOME_CAMERA, setCamera } from './camera.ts';
import { host } from './host.ts';
import { ask } from './modals.ts';
import { isAbort, messageOf } from './notices.ts';
import { openEmpty, openLevel, openText, useLevel } from './open-level.ts';
import { settlePendingField } from './pending-field.ts';
import { refreshRecentFiles } from './recent-files.ts';
import { documentState, save, savesFinished } from './saving.ts';

interface Source {
  readonly name: string;
  read(): Promise<{ readonly file: LevelFile | null; readonly text: string }>;
}

export async function newLevel(): Promise<void> {
  if (!(await mayDiscard())) return;
  openEmpty();
  setCamera(HOME_CAMERA);
}

export async function openChosen(): Promise<void> {
  const file = await chooseLevelFile({ title: 'Open Level', failure: 'The level could not be opened' });
  if (file) await openFile(file);
}

export async function openInitialFile(): Promise<void> {
  const file = await chosen(host.initialFile());
  await (file ? openFile(file) : refreshRecentFiles());
}

export async function openRecent(path: string): Promise<void> {
  await openFile(await chosen(host.chooseRecent(path)));
}

export async function openFile(file: LevelFile): Promise<void> {
  await openSource({ name: file.name, read: async () => ({ file, text: valueOf(await host.read(file)) }) });
}

export async function openDropped(files: readonly DroppedFile[]): Promise<void> {
  if (files.length > 1) throw new Failure('Nothing was opened', 'Drop one level at a time.');
  await openSource({ name: files[0].name, read: async () => valueOf(await host.readDropped(files[0])) });
}

/** Resolves to false if the user backed out. */
export async function openSource({ name, read }: Source): Promise<boolean> {
  // Asked before the file is read, as the answer Save may write that very file.
  if (!(await mayDiscard())) return false;
  const answeredFor = useLevel.getState().version;
  // A large level takes a while to open, and the old one can be edited meanwhile.
  const mayStillDiscard = async (): Promise<boolean> => {
    settlePendingField();
    return useLevel.getState().version === answeredFor || mayDiscard();
  };
  try {
    const { file, text } = await read();
    const opened = await openText(text, file, mayStillDiscard, name);
    showOpened(opened);
    if (opened.isMap) reportImport(name, openLevel().document, opened.notes);
    return true;
  } catch (error) {
    if (isAbort(error) || error instanceof Failure) throw error;
    throw new Failure(`${name} could not be opened`, messageOf(error));
  } finally {
    void refreshRecentFiles();
  }
}

async function mayDiscard(): Promise<boolean> {
  settlePendingField();
  await savesFinished();
  // Edits made while it saves leave the level dirty again.
  while (documentState().dirty) {
    const choice = await ask(
      `Save the changes to ${documentState().name}?`,
      'They will be lost if you do not save them.',
      ["Don't Save", 'Cancel', 'Save'],
    );
    if (choice !== 'Save') return choice === "Don't Save";
    if (!(await save())) return false;
  }
  return true;
}

function valueOf<Value>(result: HostResult<Value>): Value {
  if (!result.ok) throw new Failure('The level could not be opened', result.problem.message);
  return result.value;
}

const chosen = <Value>(answer: Promise<HostResult<Value>>): Promise<Value> => answer.then(valueOf);
