import type { World } from '../residency/world.ts';
import { NEAREST_METRES, type Viewpoint } from './camera.ts';
import { DrawList } from './draw-list.ts';
import { centreDistance, RADIUS, type EyeBox } from './eye-box.ts';
import { lensOf } from './lens.ts';
import { SolidPass } from './solid-pass.ts';
import { TerrainLayer } from './terrain-layer.ts';
import { DEFAULT_VIEW_OPTIONS } from './view-options.ts';
import { walkSolids } from './walk.ts';

export interface CasterSight {
  readonly viewpoint: Viewpoint;
  /** A solid is left out if it is under this many pixels across. */
  readonly smallestPixels: number;
  /** For a lamp: no solid beyond this casts. */
  readonly range?: number;
  readonly withTerrain: boolean;
}

/**
 * The view pass of a light: it lists what casts shadows, and asks for no work. Veils cast nothing. Faces
 * that are turned away do, as a model may be open, and a lamp may lie in the face of a block.
 */
export class CasterView {
  readonly surfaces = new DrawList();
  readonly ground = new DrawList();
  /** Nothing is ever added to it. */
  readonly #veils = new DrawList();

  update(world: World, { viewpoint, smallestPixels, range, withTerrain }: CasterSight): void {
    const { surfaces, ground } = this;
    const lens = lensOf(viewpoint, NEAREST_METRES);
    const isLamp = range !== undefined;
    const input = {
      world,
      lens: { ...lens, focalPixels: lens.focalPixels / smallestPixels },
      options: {
        ...DEFAULT_VIEW_OPTIONS,
        detail: 'off' as const,
        veils: false,
        seeThrough: true,
        itemPerCluster: isLamp,
      },
      occlusion: isLamp ? { hides: (box: EyeBox) => centreDistance(box) - box[RADIUS] > range } : undefined,
      list: surfaces,
      veils: this.#veils,
      errorPixels: 0.5 / smallestPixels,
    };
    surfaces.clear();
    walkSolids(input, new SolidPass(input), Infinity);
    surfaces.finish();
    ground.clear();
    if (withTerrain) new TerrainLayer(world).listResident({ ...input, list: ground });
    ground.finish();
  }
}
