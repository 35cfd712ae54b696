import { BufferAttribute, Mesh, MeshStandardMaterial, Scene, Vector3, type BufferGeometry } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { groupByShape, worldFromUnit, type RawSolid } from './parts.ts';

/** The little of the browser's `FileReader` that the exporter uses. */
class BlobReader {
  result: ArrayBuffer | undefined;
  onloadend: (() => void) | undefined;

  readAsArrayBuffer(blob: Blob): void {
    void blob.arrayBuffer().then((buffer) => {
      this.result = buffer;
      return this.onloadend?.();
    });
  }
}

/** A box keeps the normals of its shape, and every solid the indices. The exporter writes those once. */
function baked(unit: BufferGeometry, { x, y, z }: Vector3, isBox: boolean): BufferGeometry {
  const geometry = unit.clone().scale(x, y, z).setIndex(unit.index);
  if (isBox) geometry.setAttribute('normal', unit.attributes.normal);
  const { array, count } = geometry.attributes.position;
  // Only their number matters here.
  return geometry.setAttribute('uv', new BufferAttribute(array.slice(0, 2 * count), 2));
}

/**
 * With `bakesSizes`, equal solids share a geometry and every scale is 1, as engines want. Without it,
 * all solids of a shape share one, which leaves a far smaller file with no UVs in metres.
 */
export function sceneOfSolids(solids: readonly RawSolid[], bakesSizes: boolean): Scene {
  const scene = new Scene();
  const material = new MeshStandardMaterial();
  for (const [{ geometry }, members] of groupByShape(solids)) {
    const bySize = new Map<string, BufferGeometry>();
    for (const solid of members) {
      const mesh = new Mesh(geometry, material);
      worldFromUnit(solid).decompose(mesh.position, mesh.quaternion, mesh.scale);
      if (bakesSizes) {
        const key = solid.size.join();
        if (!bySize.has(key)) bySize.set(key, baked(geometry, mesh.scale, solid.kind === 'block'));
        mesh.geometry = bySize.get(key)!;
        mesh.scale.setScalar(1);
      }
      const { id, kind, size } = solid as RawSolid & { id: string };
      scene.add(Object.assign(mesh, { name: id, userData: { id, kind, size } }));
    }
  }
  return scene;
}

/** Returns the bytes of the GLB. */
export async function exportWithThree(scene: Scene): Promise<number> {
  Object.assign(globalThis, { FileReader: BlobReader });
  return ((await new GLTFExporter().parseAsync(scene, { binary: true, trs: true })) as ArrayBuffer)
    .byteLength;
}
