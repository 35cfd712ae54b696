import type { AssetSort, Autosave, FileState, FolderListing, LevelFile, NamedFile } from './files.ts';
import type { DocumentState } from './host.ts';
import type { Menu } from './menu.ts';
import type { HostResult } from './result.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

type NoArguments = object;

/** The handle of the level that a path is relative to; null for an untitled one. */
interface BesideLevel {
  level: string | null;
}

/** `bytes` holds the files one after another. */
export interface PackedFiles {
  files: { name: string; size: number }[];
  bytes: Bytes;
}

// Bulk data travels only as an argument named `bytes` or as a whole result, so never inside JSON.

/** Answered by both hosts. */
export interface FileCalls {
  initialFile(args: NoArguments): LevelFile | null;
  read(args: { handle: string }): Bytes;
  save(args: { handle: string; overwrite: boolean; bytes: Bytes }): null;
  checkFile(args: { handle: string }): FileState;
  chooseAgain(args: { handle: string }): LevelFile;
  recentFiles(args: NoArguments): NamedFile[];
  chooseRecent(args: { path: string }): LevelFile;
  folderOf(args: BesideLevel): string;
  readAsset(args: BesideLevel & { path: string }): Bytes;
  writeSidecar(args: BesideLevel & { modelPath: string; bytes: Bytes }): null;
  recallExportTarget(args: { path: string }): LevelFile | null;
  writeExport(args: PackedFiles & { handle: string }): null;
}

/** Answered by both hosts. The bytes are JSON. */
export interface PreferenceCalls {
  readPreferences(args: NoArguments): Readonly<Record<string, unknown>>;
  writePreference(args: { key: string; bytes: Bytes }): null;
}

/** Answered by both hosts. An autosave has the id of the page that writes it. */
export interface AutosaveCalls {
  writeAutosave(args: BesideLevel & { id: string; bytes: Bytes }): null;
  removeAutosave(args: { id: string }): null;
  listAutosaves(args: NoArguments): Autosave[];
  readAutosave(args: { id: string }): Bytes;
  chooseAutosavedFile(args: { id: string }): LevelFile | null;
}

/** Answered by `formwork serve`. */
export interface FolderCalls {
  list(args: { folder: string }): FolderListing;
  chooseLevel(args: { path: string; known?: string | null }): LevelFile;
  chooseSaveTarget(args: { path: string; replace: boolean }): LevelFile;
  chooseAsset(args: BesideLevel & { path: string }): string;
  storeAsset(args: BesideLevel & PackedFiles): string;
  chooseExportTarget(args: { path: string; extension: string; replace: boolean }): LevelFile;
}

/** Answered by Electron's main process. */
export interface DialogCalls {
  showOpenDialog(args: BesideLevel): LevelFile | null;
  showSaveDialog(args: BesideLevel & { suggestedName: string }): LevelFile | null;
  showExportDialog(
    args: BesideLevel & { suggestedName: string; title: string; extension: string },
  ): LevelFile | null;
  showAssetDialog(args: BesideLevel & { sort: AssetSort }): string | null;
}

/** Made by the preload alone, which is where a dropped file's path is known. */
export interface DropCalls {
  /** The path is empty, and the answer null, for a file that is not on a disk, such as a mail attachment. */
  droppedLevel(args: { path: string }): LevelFile | null;
  droppedAsset(args: BesideLevel & { path: string }): string;
}

export const textActions = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

/** Answered by Electron's main process. */
export interface WindowCalls {
  setDocument(args: DocumentState): null;
  setMenu(args: { menus: readonly Menu[] }): null;
  editText(args: { action: (typeof textActions)[number] }): null;
  listenForOpenRequests(args: NoArguments): null;
  finishSaveBeforeClose(args: { saved: boolean }): null;
  holdAutosave(args: { id: string }): null;
  quit(args: NoArguments): null;
}

export type Calls = FileCalls &
  PreferenceCalls &
  AutosaveCalls &
  FolderCalls &
  DialogCalls &
  DropCalls &
  WindowCalls;
export type Method = keyof Calls;
export type ArgumentsOf<Name extends Method> = Parameters<Calls[Name]>[0];
export type ValueOf<Name extends Method> = ReturnType<Calls[Name]>;

export type Call = <Name extends Method>(
  method: Name,
  args: ArgumentsOf<Name>,
) => Promise<HostResult<ValueOf<Name>>>;

/** Over HTTP, a call's method and arguments are one header, and its bytes are the body. */
export const httpCall = {
  route: '/api',
  /** A WebSocket here, with the id after it, holds an autosave for as long as it is open. */
  holdRoute: '/api/hold/',
  callHeader: 'x-formwork-call',
  tokenHeader: 'x-formwork-token',
  bytesType: 'application/octet-stream',
} as const;
