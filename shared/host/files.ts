import { failure, success, type HostProblem, type HostResult } from './result.ts';

export const levelExtension = '.level.json';

/** For levels and models alike. A level of a million solids is about 120 MB. */
export const maxFileBytes = 400_000_000;

export function tooLarge(name: string): HostProblem {
  return { kind: 'too-large', message: `${name} is larger than the limit of ${maxFileBytes / 1e6} MB.` };
}

export function isLevelName(name: string): boolean {
  return name.toLowerCase().endsWith(levelExtension);
}

export function isModelName(name: string): boolean {
  return /\.(glb|gltf)$/i.test(name);
}

/** Not a URL, a drive letter, a network share or a rooted path, on any system. */
export function isRelativePath(path: string): boolean {
  return !/^([a-z][a-z\d+.-]*:|[/\\])/i.test(path);
}

/** The one model in a drop, whose other files are its side files. */
export function droppedModelOf<File extends { readonly name: string }>(
  files: readonly File[],
): HostResult<File> {
  const models = files.filter(({ name }) => isModelName(name));
  return models.length === 1
    ? success(models[0])
    : failure('bad-request', 'Drop one .glb or .gltf model at a time.');
}

export interface NamedFile {
  readonly name: string;
  /** Absolute on the desktop; from the served folder, with `/`, in the browser. */
  readonly path: string;
}

/** A level file that the user chose. Each choice gets its own handle, which knows what was last on disk. */
export interface LevelFile extends NamedFile {
  readonly handle: string;
}

export interface FolderEntry extends NamedFile {
  readonly kind: 'folder' | 'level' | 'model';
}

export interface FolderListing extends NamedFile {
  /** Null in the served folder itself, whose path is ''. */
  readonly parent: string | null;
  /** Folders first, then files, each in natural order. */
  readonly entries: readonly FolderEntry[];
}
