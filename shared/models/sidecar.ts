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

// A sidecar is the SHA-256 of all that follows, its version, the length of a JSON header, the header, and
// the shape's arrays. The header holds the key and the shape, with a stand-in for each array.

const SIDECAR_VERSION = 1;
const CHECKSUM_BYTES = 32;
const VERSION_AT = CHECKSUM_BYTES;
const HEADER_LENGTH_AT = VERSION_AT + 4;
const HEADER_START = HEADER_LENGTH_AT + 4;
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
    versions: [MODEL_READER_VERSION, MESHLET_BUILDER_VERSION, HIERARCHY_BUILDER_VERSION],
    limits: [MOST_MESHLET_VERTICES, MOST_MESHLET_TRIANGLES],
    sources: digests.map((digest) =>
      Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    ),
  });
}

export async function encodeSidecar(key: string, shape: Shape): Promise<Bytes> {
  const arrays: [start: number, bytes: Uint8Array][] = [];
  let end = 0;
  const stored = { ...shape, vertices: withoutEdges(shape.vertices) };
  const text = JSON.stringify({ key, shape: stored }, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const start = end;
    arrays.push([start, new Uint8Array(value.buffer, value.byteOffset, value.byteLength)]);
    end += value.byteLength;
    return { array: value.constructor.name, start, end };
  });
  const header = new TextEncoder().encode(text);
  const bytes = new Uint8Array(HEADER_START + header.length + end);
  const view = new DataView(bytes.buffer);
  view.setUint32(VERSION_AT, SIDECAR_VERSION, true);
  view.setUint32(HEADER_LENGTH_AT, header.length, true);
  bytes.set(header, HEADER_START);
  for (const [start, array] of arrays) bytes.set(array, HEADER_START + header.length + start);
  bytes.set(await digestOf(bytes.subarray(CHECKSUM_BYTES)));
  return bytes;
}

/** Nothing, if the sidecar is damaged or laid out by another version. */
export async function decodeSidecar(bytes: Bytes): Promise<{ key: string; shape: Shape } | undefined> {
  if (bytes.length < HEADER_START) return undefined;
  const checksum = await digestOf(bytes.subarray(CHECKSUM_BYTES));
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (checksum.some((byte, at) => byte !== bytes[at])) return undefined;
  if (view.getUint32(VERSION_AT, true) !== SIDECAR_VERSION) return undefined;
  try {
    return contentsOf(bytes, HEADER_START + view.getUint32(HEADER_LENGTH_AT, true));
  } catch {
    // Its checksum holds, but it was not written by `encodeSidecar`. The model is simply built again.
    return undefined;
  }
}

function contentsOf(bytes: Bytes, headerEnd: number): { key: string; shape: Shape } {
  const header = new TextDecoder().decode(bytes.subarray(HEADER_START, headerEnd));
  const { key, shape } = JSON.parse(header, (_, value: StoredArray | null) => {
    if (!value?.array) return value;
    const copy = new Uint8Array(bytes.subarray(headerEnd + value.start, headerEnd + value.end));
    return new ARRAY_TYPES[value.array](copy.buffer);
  }) as { key: string; shape: Shape };
  return { key, shape: { ...shape, vertices: withEdges(shape.vertices) } };
}

function withoutEdges(vertices: Uint32Array): Uint32Array {
  const stored = new Uint32Array((vertices.length / VERTEX_WORDS) * EDGES_WORD);
  for (let from = 0, to = 0; from < vertices.length; from += VERTEX_WORDS, to += EDGES_WORD) {
    for (let word = 0; word < EDGES_WORD; word++) stored[to + word] = vertices[from + word];
  }
  return stored;
}

function withEdges(stored: Uint32Array): Uint32Array {
  const vertices = new Uint32Array((stored.length / EDGES_WORD) * VERTEX_WORDS);
  for (let from = 0, to = 0; from < stored.length; from += EDGES_WORD, to += VERTEX_WORDS) {
    for (let word = 0; word < EDGES_WORD; word++) vertices[to + word] = stored[from + word];
    vertices[to + EDGES_WORD] = vertices[to + EDGES_WORD + 1] = NO_EDGES_WORD;
  }
  return vertices;
}
