import { failure, success, type HostProblem, type HostResult } from './result.ts';

export const levelExtension = '.level.json';
export const mapExtension = '.map';

/** For levels and models alike. A level of a million solids is about 120 MB. */
export const maxFileBytes = 400_000_000;

export function tooLarge(name: string): HostProblem {
  return { kind: 'too-large', message: `${name} is larger than the limit of ${maxFileBytes / 1e6} MB.` };
}

export function isMapName(name: string): boolean {
  return name.toLowerCase().endsWith(mapExtension);
}

export function isLevelName(name: string): boolean {
  return name.toLowerCase().endsWith(levelExtension);
}

/** The files that a level names by their paths. */
export const ASSET_EXTENSIONS = { model: ['glb', 'gltf'], image: ['png', 'jpg', 'jpeg', 'webp'] } as const;
export type AssetSort = keyof typeof ASSET_EXTENSIONS;
export const ASSET_SORTS = Object.keys(ASSET_EXTENSIONS) as AssetSort[];

export const assetSortOf = (name: string): AssetSort | undefined =>
  ASSET_SORTS.find((sort) =>
    ASSET_EXTENSIONS[sort].some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );

export const isModelName = (name: string): boolean => assetSortOf(name) === 'model';

/** All that the editor may export to, and write beside that. */
export const EXPORT_EXTENSIONS = ['.glb', '.gltf', '.obj', '.map', '.exr', '.png', '.glsl', '.hlsl', '.wgsl'];
export const SIDE_FILE_EXTENSIONS = ['.mtl'];

export const endsInOneOf = (name: string, extensions: readonly string[]): boolean =>
  extensions.some((extension) => name.toLowerCase().endsWith(extension));

/** Not a URL, a drive letter, a network share or a rooted path, on any system. */
export function isRelativePath(path: string): boolean {
  return !/^([a-z][a-z\d+.-]*:|[/\\])/i.test(path);
}

/** A lone image, or the one model in a drop, whose other files are its side files. */
export function droppedAssetOf<File extends { readonly name: string }>(
  files: readonly File[],
): HostResult<File> {
  const assets = files.filter(({ name }) => (files.length === 1 ? assetSortOf(name) : isModelName(name)));
  return assets.length === 1
    ? success(assets[0])
    : failure('bad-request', 'Drop one .glb or .gltf model at a time, or one image.');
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

/** Fingerprints of a level file's contents. They differ if something else has written to it. */
export interface FileState {
  /** As the handle last read or wrote it. */
  readonly known: string | null;
  /** As it is now. Null if it is gone. */
  readonly found: string | null;
}

/** Unsaved work that no window holds any more. */
export interface Autosave {
  readonly id: string;
  /** Null for an untitled level. */
  readonly file: NamedFile | null;
  /** Where its paths start, as `folderOf` gives it. */
  readonly folder: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly fileHasChanged: boolean;
}

export interface FolderEntry extends NamedFile {
  readonly kind: 'folder' | 'level' | 'map' | AssetSort | 'export';
}

export interface FolderListing extends NamedFile {
  /** Null in the served folder itself, whose path is ''. */
  readonly parent: string | null;
  /** Folders first, then files, each in natural order. */
  readonly entries: readonly FolderEntry[];
}
