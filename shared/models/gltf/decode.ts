import { BufferUtils, Logger, WebIO, type Document, type GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import type { Bytes } from '../../host/calls.ts';
import { GltfFault, isDataUri, isFallback, type GltfSource } from './container.ts';
import { requireDataInRange } from './survey.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
];
/** Extensions that change no triangle, so a model is read without them even if it calls them required. */
const ABOUT_LOOKS = /^[A-Z]+_(materials?|texture|lights|techniques|animation|xmp)_/;

/** Decodes the meshes and nodes. The library is handed every byte, so it has nothing to fetch. */
export async function decodeGltf(
  json: GLTF.IGLTF,
  binary: Bytes | undefined,
  sideFiles: GltfSource['sideFiles'],
): Promise<Document> {
  const { extensionsUsed = [], extensionsRequired = [], buffers = [], materials = [] } = json;
  const needed = extensionsRequired.filter((name) => !ABOUT_LOOKS.test(name));
  const unknown = needed.find((name) => !EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name));
  if (unknown) throw new GltfFault(`it needs the extension ${unknown}, which Formwork does not read.`);

  const data = buffers.map((buffer, index) => {
    if (isFallback(buffer)) return undefined;
    if (!buffer.uri) return index === 0 ? binary : undefined;
    return isDataUri(buffer.uri)
      ? BufferUtils.createBufferFromDataURI(buffer.uri)
      : sideFiles.get(buffer.uri);
  });
  requireDataInRange(json, data);

  const used = [...extensionsUsed, ...needed];
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(EXTENSIONS);
  return io.registerDependencies(await decodersFor(used)).readJSON({
    json: {
      asset: { version: '2.0' },
      extensionsUsed: used,
      extensionsRequired: needed,
      buffers: buffers.map((buffer, index) => ({ ...buffer, uri: data[index] && `buffer-${index}` })),
      bufferViews: json.bufferViews,
      accessors: json.accessors,
      materials: materials.map(() => ({})),
      meshes: json.meshes,
      // The caller walks the tree itself, from the JSON.
      nodes: json.nodes?.map((node) => ({
        ...node,
        children: undefined,
        camera: undefined,
        skin: undefined,
      })),
    },
    resources: Object.fromEntries(
      data.flatMap((bytes, index) => (bytes ? [[`buffer-${index}`, bytes]] : [])),
    ),
  });
}

async function decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensions.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  if (extensions.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    decoders['draco3d.decoder'] = await (await import('./draco.ts')).newDracoDecoder();
  }
  return decoders;
}
