import { Document, Logger, NodeIO, type GLTF, type Mesh } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import type { Bytes } from '../../host/calls.ts';
import { failure, success } from '../../host/result.ts';
import type { Surface } from '../../solids/surface.ts';
import type { ModelFiles } from '../model-source.ts';

type Triangles = Pick<Surface, 'positions' | 'indices'> & Partial<Surface>;

/** From (0, 0, 0) to (1, 2, 3), without normals. Corner `i` is at the far end of axis `a` if bit `a` is set. */
export const CRATE: Triangles = {
  positions: new Float32Array(24).map((_, at) => ((Math.floor(at / 3) >> (at % 3)) & 1) * ((at % 3) + 1)),
  indices: Uint32Array.from('046062137175015054267273023031457476', Number),
};

/** Two metres square, on the ground and facing up. */
export const TILE: Triangles = {
  positions: Float32Array.of(-1, 0, 1, 1, 0, 1, 1, 0, -1, -1, 0, -1),
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
};

/** A document whose scene places the triangles once. */
export function documentWith({ positions, normals, indices }: Triangles): { document: Document; mesh: Mesh } {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (array: Float32Array | Uint32Array, type: GLTF.AccessorType) =>
    document.createAccessor().setArray(array.slice()).setType(type).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor(positions, 'VEC3'))
    .setIndices(accessor(indices, 'SCALAR'));
  if (normals) primitive.setAttribute('NORMAL', accessor(normals, 'VEC3'));
  const mesh = document.createMesh().addPrimitive(primitive);
  document.createScene().addChild(document.createNode().setMesh(mesh));
  return { document, mesh };
}

export async function glbOfDocument(document: Document): Promise<Bytes> {
  await MeshoptEncoder.ready;
  const encoders = {
    'meshopt.encoder': MeshoptEncoder,
    'draco3d.encoder': await draco.createEncoderModule(),
  };
  return new NodeIO()
    .setLogger(new Logger(Logger.Verbosity.ERROR))
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies(encoders)
    .writeBinary(document);
}

export const glbOf = (triangles: Triangles): Promise<Bytes> =>
  glbOfDocument(documentWith(triangles).document);

/** The JSON of a .gltf, to be edited, and the buffer that it calls `uri`. */
export async function gltfOf(
  triangles: Triangles,
  uri?: string,
): Promise<{ json: GLTF.IGLTF; buffer: Bytes }> {
  const { json, resources } = await new NodeIO().writeJSON(documentWith(triangles).document);
  const [buffer] = Object.values(resources);
  json.buffers![0].uri =
    uri ?? `data:application/octet-stream;base64,${Buffer.from(buffer).toString('base64')}`;
  return { json, buffer };
}

export const jsonBytes = (json: unknown): Bytes => new TextEncoder().encode(JSON.stringify(json));

/** A folder in memory, which notes what is read from it. */
export class MemoryFiles implements ModelFiles {
  readonly contents: Record<string, Bytes>;
  readonly reads: string[] = [];
  isReadOnly = false;

  constructor(contents: Record<string, Bytes>) {
    this.contents = contents;
  }

  async read(path: string) {
    this.reads.push(path);
    return path in this.contents
      ? success(this.contents[path])
      : failure('not-found', `There is no ${path}.`);
  }

  async writeSidecar(path: string, bytes: Bytes) {
    if (this.isReadOnly) return failure('not-permitted', 'The folder is read-only.');
    this.contents[`${path}.meshlets`] = bytes;
    return success(null);
  }
}
