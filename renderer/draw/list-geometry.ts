import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Sphere, type DataTexture } from 'three';
import { grown } from '../../shared/math/grow.ts';
import type { DrawList } from '../../shared/view/draw-list.ts';
import { TableTexture } from './table-texture.ts';

/** With no attributes, for a shader that works from the vertex number. The sphere stops three from measuring it. */
export function bareGeometry(vertexCount: number): BufferGeometry {
  const geometry = Object.assign(new BufferGeometry(), { boundingSphere: new Sphere() });
  geometry.setDrawRange(0, vertexCount);
  return geometry;
}

/** The GPU's copy of a draw list, as triangles or as their edges. */
export class ListGeometry {
  readonly items: TableTexture;
  readonly geometry = bareGeometry(0);
  readonly #asEdges: boolean;
  #edges = new Uint32Array(0);
  #revision = -1;

  /** Given the geometry of a list's triangles, it becomes that of their edges and shares its items. */
  constructor(triangles?: ListGeometry) {
    this.items = triangles?.items ?? new TableTexture();
    this.#asEdges = triangles !== undefined;
  }

  follow(list: DrawList, upload: (texture: DataTexture) => void): void {
    const { geometry } = this;
    this.items.follow(list.items, upload);
    if (geometry.index && list.revision === this.#revision) return;
    this.#revision = list.revision;

    const indices = this.#asEdges ? this.#edgesOf(list) : list.indices;
    const count = this.#asEdges ? 2 * list.indexCount : list.indexCount;
    geometry.setDrawRange(0, count);
    if (geometry.index?.array !== indices) {
      geometry.dispose();
      geometry.setIndex(new BufferAttribute(indices, 1).setUsage(DynamicDrawUsage));
    } else if (count > 0) {
      geometry.index.clearUpdateRanges();
      geometry.index.addUpdateRange(0, count);
      geometry.index.needsUpdate = true;
    }
  }

  /** It can follow another list afterwards. */
  dispose(): void {
    if (!this.#asEdges) this.items.dispose();
    this.geometry.dispose();
    this.geometry.setIndex(null);
    this.geometry.setDrawRange(0, 0);
    this.#edges = new Uint32Array(0);
  }

  #edgesOf({ indices, indexCount }: DrawList): Uint32Array {
    const edges = (this.#edges = grown(this.#edges, 2 * indexCount));
    for (let corner = 0; corner < indexCount; corner++) {
      edges[2 * corner] = indices[corner];
      edges[2 * corner + 1] = indices[corner % 3 === 2 ? corner - 2 : corner + 1];
    }
    return edges;
  }
}
