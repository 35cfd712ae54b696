import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Sphere, type DataTexture } from 'three';
import type { DrawList } from '../../shared/view/draw-list.ts';
import { TableTexture } from './table-texture.ts';

/** The GPU's copy of a draw list. It has no vertex attributes: the shader pulls everything by index. */
export class ListGeometry {
  readonly items = new TableTexture();
  readonly geometry = Object.assign(new BufferGeometry(), { boundingSphere: new Sphere() });
  #revision = -1;

  follow(list: DrawList, upload: (texture: DataTexture) => void): void {
    const { geometry } = this;
    this.items.follow(list.items, upload);
    if (geometry.index?.array !== list.indices) {
      geometry.dispose();
      geometry.setIndex(new BufferAttribute(list.indices, 1).setUsage(DynamicDrawUsage));
    } else if (list.revision !== this.#revision && list.indexCount > 0) {
      geometry.index.clearUpdateRanges();
      geometry.index.addUpdateRange(0, list.indexCount);
      geometry.index.needsUpdate = true;
    }
    geometry.setDrawRange(0, list.indexCount);
    this.#revision = list.revision;
  }

  /** It can follow another list afterwards. */
  dispose(): void {
    this.items.dispose();
    this.geometry.dispose();
    this.geometry.setIndex(null);
  }
}
