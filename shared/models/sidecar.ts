import { HIERARCHY_BUILDER_VERSION } from '../geometry/hierarchy.ts';
import {
  MESHLET_BUILDER_VERSION,
  MOST_MESHLET_TRIANGLES,
  MOST_MESHLET_VERTICES,
} from '../geometry/meshlets.ts';
import type { Shape } from '../geometry/shape.ts';
import { EDGES_WORD, VERTEX_WORDS } from '../geometry/vertex.ts';
import type { Bytes } from '../host/calls.ts';
import type { GltfSource } from './gltf/container.ts';
import { MODEL_READER_VERSION } from './limits.ts';

// A sidecar is the SHA-256 of all that follows, the length of a JSON header, the header, and the shape's
// arrays one after another. The header holds the key and the shape, with a stand-in for each array.

const SIDECAR_VERSION = 1;
const CHECKSUM_BYTES = 32;
const HEADER_START = CHECKSUM_BYTES + 4;
const ARRAY_TYPES = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array };
/** Two half floats of 1. A model has no edges to draw, so its vertices are stored without these words. */
const NO_EDGES_WORD = 0x3c003c00;

interface StoredArray {
  readonly array: keyof typeof ARRAY_TYPES;
  readonly start: number;
  readonly end: number;
}

const digestOf = async (bytes: Bytes): Promise<Uint8Array> =>
  new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));

/** Stands for everything that a model's shape depends on. */
export async function sidecarKeyOf({ bytes, sideFiles }: GltfSource): Promise<string> {
  const digests = await Promise.all([bytes, ...sideFiles.values()].map(digestOf));
  return JSON.stringify({
    versions: [SIDECAR_VERSION, MODEL_READER_VERSION, MESHLET_BUILDER_VERSION, HIERARCHY_BUILDER_VERSION],
    limits: [MOST_MESHLET_VERTICES, MOST_MESHLET_TRIANGLES],
    sources: digests.map((digest) =>
      Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    ),
  });
}

export async function encodeSidecar(key: string, shape: Shape): Promise<Bytes> {
  const arrays: [start: number, bytes: Uint8Array][] = [];
  let end = 0;
  const stored = { ...shape, vertices: restrided(shape.vertices, VERTEX_WORDS, EDGES_WORD) };
  const text = JSON.stringify({ key, shape: stored }, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const start = end;
    arrays.push([start, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)]);
    end += value.byteLength;
    return { array: value.constructor.name, start, end };
  });
  const header = new TextEncoder().encode(text);
  const bytes = new Uint8Array(HEADER_START + header.length + end);
  new DataView(bytes.buffer).setUint32(CHECKSUM_BYTES, header.length, true);
  bytes.set(header, HEADER_START);
  for (const [start, array] of arrays) bytes.set(array, HEADER_START + header.length + start);
  bytes.set(await digestOf(bytes.subarray(CHECKSUM_BYTES)));
  return bytes;
}

/** Nothing, if the sidecar is damaged or was made for another key. The key is worked out meanwhile. */
export async function decodeSidecar(key: Promise<string>, bytes: Bytes): Promise<Shape | undefined> {
  if (bytes.length < HEADER_START) return undefined;
  const checksum = await digestOf(bytes.subarray(CHECKSUM_BYTES));
  if (checksum.some((byte, at) => byte !== bytes[at])) return undefined;
  const headerEnd =
    HEADER_START + new DataView(bytes.buffer, bytes.byteOffset).getUint32(CHECKSUM_BYTES, true);
  const header = new TextDecoder().decode(bytes.subarray(HEADER_START, headerEnd));
  if (!header.startsWith(`{"key":${JSON.stringify(await key)},`)) return undefined;
  const { shape } = JSON.parse(header, (_, value: StoredArray | null) => {
    if (!value?.array) return value;
    const copy = new Uint8Array(bytes.subarray(headerEnd + value.start, headerEnd + value.end));
    return new ARRAY_TYPES[value.array](copy.buffer);
  }) as { shape: Shape };
  const vertices = restrided(shape.vertices, EDGES_WORD, VERTEX_WORDS);
  for (let at = EDGES_WORD; at < vertices.length; at += VERTEX_WORDS)
    vertices[at] = vertices[at + 1] = NO_EDGES_WORD;
  return { ...shape, vertices };
}

/** Copies the words before each vertex's edges into vertices of another width. */
function restrided(words: Uint32Array, fromWords: number, toWords: number): Uint32Array {
  const copy = new Uint32Array((words.length / fromWords) * toWords);
  for (let from = 0, to = 0; from < words.length; from += fromWords, to += toWords) {
    for (let word = 0; word < EDGES_WORD; word++) copy[to + word] = words[from + word];
  }
  return copy;
}
