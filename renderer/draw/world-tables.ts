import type { DataTexture, WebGLRenderer } from 'three';
import type { World } from '../../shared/residency/world.ts';
import { TableTexture } from './table-texture.ts';

/** The GPU's one copy of a world, which every view of it draws from. */
export class WorldTables {
  readonly placements = new TableTexture();
  readonly groundPlacements = new TableTexture();
  readonly vertices = new TableTexture();

  follow(world: World, upload: (texture: DataTexture) => void, renderer: WebGLRenderer): void {
    this.placements.follow(world.placements.table, upload);
    if (world.terrains.count > 0)
      this.groundPlacements.follow(world.terrains.patches.placements.table, upload);
    this.vertices.follow(world.pool.table, upload, renderer);
  }

  /** It can follow another world afterwards. */
  dispose(): void {
    this.placements.dispose();
    this.groundPlacements.dispose();
    this.vertices.dispose();
  }
}
