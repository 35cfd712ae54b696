import type { Format } from './format.ts';

const gltfFormatOf = (container: 'glb' | 'gltf', title: string): Format => ({
  extension: `.${container}`,
  title,
  options: ['engine', 'merged', 'tolerance'],
  write: async (request) => (await import('./gltf/write-gltf.ts')).writeGltf(request, container),
});

export const glbFormat = gltfFormatOf('glb', 'glTF binary');
export const gltfFormat = gltfFormatOf('gltf', 'glTF text');

export const objFormat: Format = {
  extension: '.obj',
  title: 'Wavefront OBJ',
  options: ['merged', 'tolerance'],
  write: async (request) => (await import('./obj/write-obj.ts')).writeObj(request),
};
