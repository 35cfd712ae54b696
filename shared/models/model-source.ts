import type { Bytes } from '../host/calls.ts';
import { isModelName, isRelativePath, maxFileBytes, tooLarge } from '../host/files.ts';
import { failure, type HostResult } from '../host/result.ts';
import type { Executor } from '../work/jobs.ts';
import { splitContainer, type GltfSource } from './gltf/container.ts';
import { besideModel } from './source-path.ts';

/** The files around one level. Paths are relative to it. */
export interface ModelFiles {
  read(path: string): Promise<HostResult<Bytes>>;
  /** Writes `<modelPath>.meshlets`, atomically. */
  writeSidecar(modelPath: string, bytes: Bytes): Promise<HostResult<null>>;
}

/** For a level that lies nowhere. */
export const NO_MODEL_FILES: ModelFiles = {
  read: async (path) => failure('not-found', `${path} was not found.`),
  writeSidecar: async (path) => failure('not-found', `${path} was not found.`),
};

export function requireModelPath(path: string): void {
  requireRelative(path);
  if (!isModelName(path)) throw new Error(`${path} is not a .glb or .gltf model.`);
}

/** Reads a model and the side files that hold its geometry. Textures are never read. */
export async function readSource(
  path: string,
  files: ModelFiles,
  executor: Executor,
  signal?: AbortSignal,
): Promise<GltfSource> {
  const bytes = await readFile(path, files);
  const sideFiles = new Map<string, Bytes>();
  let total = bytes.length;
  const uris = await namingFile(path, () =>
    executor.run('listSideFiles', new Uint8Array(splitContainer(bytes).text), { signal }),
  );
  for (const uri of uris) {
    const side = await readFile(besideModel(path, pathOfUri(uri)), files);
    total += side.length;
    if (total > maxFileBytes) throw new Error(tooLarge(`${path} with its side files`).message);
    sideFiles.set(uri, side);
  }
  return { bytes, sideFiles };
}

/** The glTF reader's messages say what is wrong with "it". This says which file that is. */
export async function namingFile<Result>(path: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw new Error(`${path} cannot be used: ${error instanceof Error ? error.message : String(error)}`, {
      cause: error,
    });
  }
}

function requireRelative(path: string): void {
  if (!isRelativePath(path)) {
    throw new Error(
      `${path} is not a relative path. Models are read from beside the level, never from a network.`,
    );
  }
}

async function readFile(path: string, files: ModelFiles): Promise<Bytes> {
  requireRelative(path);
  const read = await files.read(path);
  if (!read.ok) throw new Error(read.problem.message);
  return read.value;
}

/** Many exporters leave a `%` in a file name as it is. */
function pathOfUri(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
