import type { AssetSort, Autosave, FileState, FolderListing, LevelFile, NamedFile } from './files.ts';
import type { Menu } from './menu.ts';
import type { HostResult } from './result.ts';

/** No call rejects: whatever goes wrong comes back as a problem. */
type Answer<Value> = Promise<HostResult<Value>>;
type Unsubscribe = () => void;

/** A `File` from a drop event. Pass the object itself: the desktop finds its path by identity. */
export interface DroppedFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export interface DocumentState {
  /** The file's name, or what to call an untitled level. */
  readonly name: string;
  readonly dirty: boolean;
}

export interface FileSort {
  readonly title: string;
  /** In lower case, with its dot. */
  readonly extension: string;
}

/** The desktop's own dialogs. A cancelled dialog gives null. */
export interface DialogPicker {
  readonly kind: 'dialogs';
  chooseLevel(current: LevelFile | null): Answer<LevelFile | null>;
  chooseSaveTarget(current: LevelFile | null, suggestedName: string): Answer<LevelFile | null>;
  chooseExportTarget(
    current: LevelFile | null,
    suggestedName: string,
    sort: FileSort,
  ): Answer<LevelFile | null>;
  /** Gives the file's path relative to the level. */
  chooseAsset(level: LevelFile | null, sort: AssetSort): Answer<string | null>;
}

/** What the editor builds its in-page picker from. Paths run from the served folder, which is ''. */
export interface ListingPicker {
  readonly kind: 'listing';
  list(folder: string): Answer<FolderListing>;
  /** `known` carries over what a handle knew of the file, from a server that has since been restarted. */
  chooseLevel(path: string, known?: string | null): Answer<LevelFile>;
  /** Adds `.level.json` if it is missing. Without `replace`, a taken name is the problem `exists`. */
  chooseSaveTarget(path: string, options?: { readonly replace?: boolean }): Answer<LevelFile>;
  /** Likewise, with that extension. */
  chooseExportTarget(path: string, extension: string, replace: boolean): Answer<LevelFile>;
  /** Gives the file's path relative to the level. */
  chooseAsset(level: LevelFile | null, path: string): Answer<string>;
}

export interface LevelAccess {
  /** The file named on the command line. */
  initialFile(): Answer<LevelFile | null>;
  read(file: LevelFile): Answer<string>;
  /** Atomic. Without `overwrite`, a file that changed since it was read is `changed-on-disk`. */
  save(file: LevelFile, text: string, options?: { readonly overwrite?: boolean }): Answer<null>;
  /** Cheap to repeat while the file is left alone. */
  checkFile(file: LevelFile): Answer<FileState>;
  /** Another handle to the same file. Reading through it leaves what this one knows as it is. */
  chooseAgain(file: LevelFile): Answer<LevelFile>;
  /** Newest first. Reading and saving add to the list. */
  recentFiles(): Answer<readonly NamedFile[]>;
  chooseRecent(path: string): Answer<LevelFile>;
  /** A browser does not tell where a dropped file lies, so there the level comes without a file. */
  readDropped(dropped: DroppedFile): Answer<{ readonly file: LevelFile | null; readonly text: string }>;
}

/** Paths are relative to the level, with `/`; for an untitled level (null), to the starting folder. */
export interface AssetAccess {
  /** Where the level's paths start, with `/`: absolute on the desktop, from the served folder in the browser. */
  folderOf(level: LevelFile | null): Answer<string>;
  /** A model, a side file of one, or its `<model>.meshlets`. Never a URL. */
  readAsset(level: LevelFile | null, path: string): Answer<Uint8Array<ArrayBuffer>>;
  /** Writes `<modelPath>.meshlets`, atomically. A read-only folder is `not-permitted`. */
  writeSidecar(level: LevelFile | null, modelPath: string, bytes: Uint8Array<ArrayBuffer>): Answer<null>;
  /**
   * Takes an image, or one model with any side files, and gives its path. The desktop leaves the files
   * where they are; the browser copies them into the level's folder and overwrites nothing.
   */
  adoptDroppedAsset(level: LevelFile | null, dropped: readonly DroppedFile[]): Answer<string>;
}

/** An export's handle is good for nothing else, and a level's is not good here. */
export interface ExportAccess {
  /** A target that the user chose before, even in an earlier run. Null if they did not, or its folder is gone. */
  recallExportTarget(path: string): Answer<LevelFile | null>;
  /** The first file is the target, and the rest go beside it. All are written, or none. */
  writeExport(
    target: LevelFile,
    files: readonly { readonly name: string; readonly contents: string | Uint8Array<ArrayBuffer> }[],
  ): Answer<null>;
}

/** Copies of unsaved work, in the user's data folder. Each page has one of its own, or none. */
export interface AutosaveAccess {
  /** `text` is a `Blob`. No other window is offered the copy while this page lives. */
  writeAutosave(level: LevelFile | null, text: Omit<DroppedFile, 'name'>): Answer<null>;
  /** Without an id, this page's own. */
  removeAutosave(id?: string): Answer<null>;
  /** Newest first. */
  listAutosaves(): Answer<readonly Autosave[]>;
  /** The handle knows the file as the page that wrote the copy did, so a later change is not saved over. */
  readAutosave(id: string): Answer<{ readonly file: LevelFile | null; readonly text: string }>;
}

/** What the editor remembers for this user, in every level and in both hosts. */
export interface PreferenceAccess {
  /** None, if their file is missing or damaged. */
  readPreferences(): Answer<Readonly<Record<string, unknown>>>;
  /** Takes any JSON value, and leaves the other keys as they are on disk. */
  writePreference(key: string, value: unknown): Answer<null>;
}

export interface WindowAccess {
  /** In the browser the editor draws the menu bar itself, and has no Quit. */
  readonly kind: 'desktop' | 'browser';
  /** Sets the title, and whether closing the window asks first. */
  setDocument(state: DocumentState): void;
  /** Cheap to repeat: a menu of the same shape is updated in place. */
  setMenu(menus: readonly Menu[]): void;
  onCommand(listener: (id: string) => void): Unsubscribe;
  /** The system asks for a file to be opened. Requests wait until there is a listener. */
  onOpenRequest(listener: (file: LevelFile) => void): Unsubscribe;
  /** The user answered Save when closing the window, which closes if `save` resolves to true. */
  onSaveBeforeClose(save: () => Promise<boolean>): Unsubscribe;
  /** Asks about unsaved changes itself. */
  quit(): void;
}

/** All that the editor knows of the world outside its page. */
export interface Host
  extends LevelAccess, AutosaveAccess, AssetAccess, ExportAccess, PreferenceAccess, WindowAccess {
  readonly picker: DialogPicker | ListingPicker;
}
