import type { GLTF } from '@gltf-transform/core';
import type { Bytes } from '../../host/calls.ts';

export interface GltfSource {
  /** A .glb or a .gltf, told apart by content. */
  readonly bytes: Bytes;
  /** By the URI that names each. */
  readonly sideFiles: ReadonlyMap<string, Bytes>;
}

/** A fault in a model. Its message speaks of the file as "it". */
export class GltfFault extends Error {}

const GLB_MAGIC = 0x46546c67;
const GLB_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const BINARY_CHUNK = 0x004e4942;

/** The JSON text, and the binary chunk of a .glb. */
export function splitContainer(bytes: Bytes): { text: Bytes; binary?: Bytes } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wordAt = (at: number): number => (at + 4 <= bytes.length ? view.getUint32(at, true) : Infinity);
  if (wordAt(0) !== GLB_MAGIC) return { text: bytes };
  const textStart = GLB_HEADER_BYTES + CHUNK_HEADER_BYTES;
  const textEnd = textStart + wordAt(GLB_HEADER_BYTES);
  if (wordAt(4) === 1) throw new GltfFault('it is glTF 1, and only glTF 2 is read.');
  if (Math.max(wordAt(8), textEnd) > bytes.length) throw new GltfFault('it has been cut short.');
  const text = bytes.subarray(textStart, textEnd);
  if (wordAt(textEnd + 4) !== BINARY_CHUNK) return { text };
  const binaryStart = textEnd + CHUNK_HEADER_BYTES;
  return { text, binary: bytes.subarray(binaryStart, binaryStart + wordAt(textEnd)) };
}

export function parseGltf(bytes: Uint8Array): GLTF.IGLTF {
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') throw new GltfFault('it is empty.');
  if (text.startsWith('version https://git-lfs')) {
    throw new GltfFault('it is a Git LFS pointer. Run "git lfs pull" to get the model itself.');
  }
  let json: Partial<GLTF.IGLTF> | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    throw new GltfFault(
      `it is neither binary glTF nor JSON in UTF-8 (${(error as Error).message.replace(/\s+/g, ' ')}).`,
    );
  }
  const version = json?.asset?.version;
  if (version === undefined)
    throw new GltfFault('it is JSON, but without the "asset" version of a glTF file.');
  if (!/^2(\.|$)/.test(version)) throw new GltfFault(`it is glTF ${version}, and only glTF 2 is read.`);
  return json as GLTF.IGLTF;
}

export const isDataUri = (uri: string): boolean => /^data:/i.test(uri);

/** A buffer that only readers without the meshopt decoder need. */
export const isFallback = ({ extensions }: GLTF.IBuffer): boolean =>
  (extensions?.EXT_meshopt_compression as { fallback?: boolean } | undefined)?.fallback === true;

/** Runs a reader that trusts the file's structure. Whatever it stumbles on is damage. */
export async function blamingFile<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof GltfFault) throw error;
    throw new GltfFault(`it is damaged (${error instanceof Error ? error.message : String(error)}).`);
  }
}

/** The URIs of the buffers that lie in other files. */
export const listSideFiles = (text: Uint8Array): Promise<string[]> =>
  blamingFile(() => {
    const { buffers = [] } = parseGltf(text);
    const uris = buffers.flatMap((buffer) => (buffer.uri && !isFallback(buffer) ? [String(buffer.uri)] : []));
    return [...new Set(uris)].filter((uri) => !isDataUri(uri));
  });
