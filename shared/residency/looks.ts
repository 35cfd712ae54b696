import { hasPaintedFaces } from '../geometry/painted-faces.ts';
import { paletteOf, type Material } from '../level/materials.ts';
import { materialOfTerrain } from '../quadtree/patch-table.ts';
import type { Solid } from '../solids/solid.ts';
import type { Terrain } from '../solids/terrain.ts';
import { glowLookOf, glowsOf } from './glows.ts';
import { NO_DETAIL_LOOK, PAINTED_LOOK, VEIL_LOOK, VEIL_LOOKS } from './placements.ts';

/** A level's materials, each as the look that a placement holds. */
export class Looks {
  /** The strengths that a look's glow names. */
  readonly glows: readonly number[];
  readonly #byMaterial = new Map<string, number>();

  constructor(materials: readonly Material[]) {
    this.glows = glowsOf(materials);
    for (const { id, color, detail, emissive } of paletteOf(materials).values()) {
      const flags = (detail ? 0 : NO_DETAIL_LOOK) | glowLookOf(this.glows, emissive);
      this.#byMaterial.set(id, Number.parseInt(color.slice(1), 16) | flags);
    }
  }

  ofMaterial(material: string): number {
    return this.#byMaterial.get(material)!;
  }

  ofSolid(solid: Solid): number {
    return (
      VEIL_LOOKS[solid.role] ?? this.ofMaterial(solid.material) | (hasPaintedFaces(solid) ? PAINTED_LOOK : 0)
    );
  }

  ofTerrain(terrain: Terrain): number {
    return (VEIL_LOOKS[terrain.role] ?? this.ofMaterial(materialOfTerrain(terrain))) & ~VEIL_LOOK;
  }
}
