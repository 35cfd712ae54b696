import { Primitive, type Document, type GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOpenEdgesOf } from '../../geometry/measure.ts';
import { bumpyRing } from '../../geometry/testing/surfaces.ts';
import type { Bytes } from '../../host/calls.ts';
import { boundsOfPositions } from '../../math/bounds.ts';
import { cross, dot, normalise, subtract, vectorAt } from '../../math/vector.ts';
import type { Surface } from '../../solids/surface.ts';
import { CRATE, documentWith, glbOf, glbOfDocument, gltfOf, jsonBytes, TILE } from '../testing/gltf-files.ts';
import { GltfFault } from './container.ts';
import { readGltf } from './read-gltf.ts';

const read = (bytes: Bytes) => readGltf({ bytes, sideFiles: new Map() });
const readDocument = async (document: Document) => read(await glbOfDocument(document));

async function readEdited(edit: (json: GLTF.IGLTF) => unknown, triangles = CRATE) {
  const { json } = await gltfOf(triangles);
  edit(json);
  return read(jsonBytes(json));
}

const trianglesOf = ({ positions, indices }: Surface) =>
  Array.from({ length: indices.length / 3 }, (_, at) =>
    [0, 1, 2].map((corner) => vectorAt(positions, 3 * indices[3 * at + corner])),
  );

/** Negative, if it is inside out. */
const volumeOf = (surface: Surface) =>
  trianglesOf(surface).reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)) / 6, 0);

/** The least cosine between a triangle and the normals at its corners. */
const leastNormalCosine = (surface: Surface) =>
  Math.min(
    ...trianglesOf(surface).flatMap(([a, b, c], at) =>
      [0, 1, 2].map((corner) =>
        dot(
          normalise(cross(subtract(b, a), subtract(c, a))),
          vectorAt(surface.normals, 3 * surface.indices[3 * at + corner]),
        ),
      ),
    ),
  );

describe('the same crate comes from', () => {
  const encodings: Record<string, (document: Document, primitive: Primitive) => unknown> = {
    'plain data': () => undefined,
    Draco: (document) => document.createExtension(KHRDracoMeshCompression).setRequired(true),
    meshopt: (document) => document.createExtension(EXTMeshoptCompression).setRequired(true),
    'a sparse accessor': (_, primitive) => primitive.getAttribute('POSITION')!.setSparse(true),
    'interleaved attributes': (_, primitive) =>
      primitive.setAttribute('COLOR_0', primitive.getAttribute('POSITION')!.clone()),
    'normals that are all zero': (_, primitive) =>
      primitive.setAttribute(
        'NORMAL',
        primitive.getAttribute('POSITION')!.clone().setArray(new Float32Array(24)),
      ),
    'triangles without indices': (_, primitive) =>
      primitive
        .setIndices(null)
        .getAttribute('POSITION')!
        .setArray(
          Float32Array.from([...CRATE.indices].flatMap((corner) => vectorAt(CRATE.positions, 3 * corner))),
        ),
    'quantised positions': (document, primitive) => {
      document.createExtension(KHRMeshQuantization).setRequired(true);
      primitive
        .getAttribute('POSITION')!
        .setArray(Uint8Array.from(CRATE.positions, (value) => 85 * value))
        .setNormalized(true);
      document.getRoot().listNodes()[0].setScale([3, 3, 3]);
    },
  };
  test.each(Object.entries(encodings))('%s', async (_, encode) => {
    const { document, mesh } = documentWith(CRATE);
    encode(document, mesh.listPrimitives()[0]);
    const surface = await readDocument(document);
    expect([surface.triangleFaces.length, countOpenEdgesOf(surface)]).toEqual([12, 0]);
    expect(volumeOf(surface)).toBeCloseTo(6, 2);
    expect(leastNormalCosine(surface)).toBeCloseTo(1);
  });
});

test('any chain of scales, mirrored or not, keeps a crate facing outward', async () => {
  const factor = fc.constantFrom(-2, -1, 0.5, 3);
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(factor, factor, factor),
      fc.tuple(factor, factor, factor),
      async (outer, inner) => {
        const surface = await readEdited((json) => {
          json.nodes = [
            { scale: outer, rotation: [0, 0.6, 0, 0.8], translation: [1, 2, 3], children: [1] },
            { matrix: [inner[0], 0, 0, 0, 0, inner[1], 0, 0, 0, 0, inner[2], 0, 5, 0, 0, 1], mesh: 0 },
          ];
        });
        expect(volumeOf(surface)).toBeCloseTo(Math.abs([...outer, ...inner].reduce((a, b) => a * b, 6)), 1);
        expect(leastNormalCosine(surface)).toBeCloseTo(1);
      },
    ),
    { seed: 3, numRuns: 30 },
  );
});

test("each GPU instance is placed inside its node's space", async () => {
  const { document } = documentWith(CRATE);
  const vectors = (...values: number[]) =>
    document
      .createAccessor()
      .setType('VEC3')
      .setArray(new Float32Array(values))
      .setBuffer(document.getRoot().listBuffers()[0]);
  const instances = document
    .createExtension(EXTMeshGPUInstancing)
    .createInstancedMesh()
    .setAttribute('TRANSLATION', vectors(0, 0, 0, 10, 0, 0))
    .setAttribute('SCALE', vectors(1, 1, 1, 1, -1, 1));
  document.getRoot().listNodes()[0].setScale([2, 1, 1]).setExtension('EXT_mesh_gpu_instancing', instances);
  const surface = await readDocument(document);
  expect(boundsOfPositions(surface.positions)).toEqual({ min: [0, -2, 0], max: [22, 2, 3] });
  expect(volumeOf(surface)).toBeCloseTo(24);
});

test('a skinned mesh stands where its joints put it, not where its node is', async () => {
  const surface = await readEdited((json) => {
    json.nodes = [{ mesh: 0, skin: 0, translation: [50, 0, 0], children: [1] }, { translation: [-50, 4, 0] }];
    json.skins = [{ joints: [1] }];
  });
  expect(boundsOfPositions(surface.positions).min).toEqual([0, 4, 0]);
});

test.each([
  ['strip', Primitive.Mode.TRIANGLE_STRIP, [0, 1, 3, 2]],
  ['fan', Primitive.Mode.TRIANGLE_FAN, [0, 1, 2, 3]],
])('a %s faces one way, and lines beside it are passed over', async (_, mode, corners) => {
  const { document, mesh } = documentWith({ ...TILE, indices: new Uint32Array(corners) });
  mesh.addPrimitive(mesh.listPrimitives()[0].setMode(mode).clone().setMode(Primitive.Mode.LINES));
  const upwardAreas = trianglesOf(await readDocument(document)).map(
    ([a, b, c]) => cross(subtract(b, a), subtract(c, a))[1] / 2,
  );
  expect(upwardAreas).toEqual([2, 2]);
});

test('a smooth surface without normals shares its vertices', async () => {
  const ring = bumpyRing(400, 200);
  const surface = await read(await glbOf({ ...ring, normals: undefined }));
  expect(surface.positions.length).toBeLessThan(1.5 * ring.positions.length);
});

test.each<[string, GLTF.IMaterial | undefined, typeof CRATE, object]>([
  ['no material', undefined, CRATE, { name: 'surface' }],
  [
    'a linear colour',
    { name: 'Rust', pbrMetallicRoughness: { baseColorFactor: [1, 0.2159, 0, 1] } },
    CRATE,
    { name: 'Rust', colour: 0xff8000 },
  ],
  [
    'a texture that is missing',
    { pbrMetallicRoughness: { baseColorTexture: { index: 4 } } },
    CRATE,
    { name: 'surface' },
  ],
  [
    'a double-sided sheet',
    { doubleSided: true },
    TILE,
    { name: 'surface', colour: 0xffffff, twoSided: true },
  ],
  ['a double-sided solid', { doubleSided: true }, CRATE, { name: 'surface', colour: 0xffffff }],
])('the face of %s', async (_, material, triangles, face) => {
  const { faces } = await readEdited((json) => {
    json.extensionsRequired = json.extensionsUsed = ['KHR_texture_basisu'];
    if (!material) return;
    json.materials = [material];
    json.meshes![0].primitives[0].material = 0;
  }, triangles);
  expect(faces).toEqual([face]);
});

describe('it is refused', () => {
  const positionsOf = (json: GLTF.IGLTF) =>
    json.accessors![json.meshes![0].primitives[0].attributes.POSITION];
  test.each<[string, (json: GLTF.IGLTF) => unknown]>([
    ['it is glTF 1.0', (json) => (json.asset.version = '1.0')],
    ['needs the extension ACME_voxels', (json) => (json.extensionsRequired = ['ACME_voxels'])],
    ['node 0 has two parents, or is its own ancestor', (json) => (json.nodes![0].children = [0])],
    ['refers to mesh 7', (json) => (json.nodes![0].mesh = 7)],
    ['the translation of node 0 is not 3 numbers', (json) => (json.nodes![0].translation = [NaN, 0, 0])],
    ['holds no triangles', (json) => (json.nodes![0].mesh = undefined)],
    ['runs past the end of its buffer view', (json) => (positionsOf(json).count = 9)],
    ['uses vertex 7 of a mesh that has only 7', (json) => (positionsOf(json).count = 7)],
    ['buffer 0 is too short', (json) => (json.buffers![0].uri = json.buffers![0].uri!.slice(0, -8))],
    ['not within 1000 km', (json) => (json.nodes![0].scale = [1e9, 1, 1])],
    ['a whole number', (json) => (json.bufferViews![0].byteOffset = -4)],
    [
      'it has 10,000,001 triangles, and the limit is 10,000,000',
      (json) => (json.accessors![json.meshes![0].primitives[0].indices!].count = 30_000_003),
    ],
    [
      'numbers in its accessors',
      (json) => json.accessors!.push({ type: 'MAT4', componentType: 5126, count: 1e9 }),
    ],
  ])('with "%s"', (message, edit) => expect(readEdited(edit)).rejects.toThrow(message));

  test.each([
    ['', 'it is empty'],
    ['version https://git-lfs.github.com/spec/v1', 'Git LFS pointer'],
    ['solid cube', 'neither binary glTF nor JSON'],
    ['[]', 'without the "asset" version'],
  ])('if it holds %j', (text, message) =>
    expect(read(new TextEncoder().encode(text))).rejects.toThrow(message),
  );

  test('when cut short anywhere', async () => {
    const glb = await glbOf(CRATE);
    for (let length = 4; length < glb.length; length += 7) {
      await expect(read(glb.slice(0, length))).rejects.toThrow('cut short');
    }
  });
});

test('any damaged byte gives a fault or a sound surface', async () => {
  const glb = await glbOf(CRATE);
  await fc.assert(
    fc.asyncProperty(fc.nat(glb.length - 1), fc.constantFrom(0, 45, 48, 57, 127, 255), async (at, byte) => {
      const outcome = await read(glb.with(at, byte)).catch((error: unknown) => error);
      if (outcome instanceof GltfFault) return;
      const { positions, normals, indices } = outcome as Surface;
      expect([...positions, ...normals].every(Number.isFinite)).toBe(true);
      expect(Math.max(...indices)).toBeLessThan(positions.length / 3);
    }),
    { seed: 11, numRuns: 500 },
  );
});
