import type { DecoderModule } from 'draco3dgltf';

/** One triangle, as Draco's encoder writes it. */
const DRACO_TRIANGLE = 'RFJBQ08CAgEAAAABAwEAAQIBAQAJAwAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAAA==';

/** A small job for each WebAssembly module that the editor's workers use. */
const probes = {
  /** The longest side of a mesh's box. */
  async simplifier(): Promise<number> {
    const { MeshoptSimplifier } = await import('meshoptimizer/simplifier');
    await MeshoptSimplifier.ready;
    return MeshoptSimplifier.getScale(new Float32Array([0, 0, 0, 2, 1, 0]), 3);
  },

  /** The one index of a sequence: a header, four times the index, and padding. */
  async meshopt(): Promise<number> {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const index = new Uint8Array(4);
    MeshoptDecoder.decodeIndexSequence(index, 1, 4, Uint8Array.of(0xd1, 4 * 7, 0, 0, 0, 0));
    return index[0];
  },

  /** A mesh's triangles. */
  async draco(): Promise<number> {
    const { newDracoDecoder } = await import('../../../shared/models/gltf/draco.ts');
    const { Decoder, DecoderBuffer, Mesh } = (await newDracoDecoder()) as DecoderModule;
    const bytes = Int8Array.from(atob(DRACO_TRIANGLE), (letter) => letter.charCodeAt(0));
    const [buffer, mesh] = [new DecoderBuffer(), new Mesh()];
    buffer.Init(bytes, bytes.length);
    new Decoder().DecodeBufferToMesh(buffer, mesh);
    return mesh.num_faces();
  },

  /** The points of a path over an open floor: its two ends. */
  async recast(): Promise<number> {
    const { init, NavMeshQuery } = await import('recast-navigation');
    const { generateSoloNavMesh } = await import('recast-navigation/generators');
    await init();
    const { navMesh } = generateSoloNavMesh([0, 0, 0, 0, 0, 4, 4, 0, 4, 4, 0, 0], [0, 1, 2, 0, 2, 3]);
    if (!navMesh) return 0;
    return new NavMeshQuery(navMesh).computePath({ x: 1, y: 0, z: 1 }, { x: 3, y: 0, z: 2 }).path.length;
  },
};

export type ProbeName = keyof typeof probes;

addEventListener('message', ({ data }: MessageEvent<ProbeName>) => {
  probes[data]().then(
    (value) => postMessage({ value }),
    (error: unknown) => postMessage({ error: String(error) }),
  );
});
