import { ColorUtils, type GLTF } from '@gltf-transform/core';
import { clamp } from '../../math/clamp.ts';
import type { SurfaceFace } from '../../solids/surface.ts';
import { MOST_MODEL_COLOURS } from '../limits.ts';
import { refuseOver } from './survey.ts';

/** A model's faces: one for each look that its materials have, named after the first material with it. */
export class FaceList {
  readonly faces: SurfaceFace[] = [];
  readonly #byLook = new Map<string, number>();

  indexFor(material: GLTF.IMaterial | undefined, twoSided: boolean): number {
    const colour = material && colourOf(material);
    const look = `${colour} ${twoSided}`;
    if (!this.#byLook.has(look)) {
      refuseOver(MOST_MODEL_COLOURS, this.faces.length + 1, 'or more colours');
      const name = String(material?.name || 'surface');
      const face = { name, ...(colour !== undefined && { colour }), ...(twoSided && { twoSided }) };
      this.#byLook.set(look, this.faces.push(face) - 1);
    }
    return this.#byLook.get(look)!;
  }
}

/** Nothing where a texture alone would give the colour, so that the solid's own material shows. */
function colourOf({ pbrMetallicRoughness: base, extensions }: GLTF.IMaterial): number | undefined {
  const older = extensions?.KHR_materials_pbrSpecularGlossiness as { diffuseFactor?: number[] } | undefined;
  const [red, green, blue] = base?.baseColorFactor ?? older?.diffuseFactor ?? [1, 1, 1];
  if (base?.baseColorTexture && Math.min(red, green, blue) >= 1) return undefined;
  return ColorUtils.convertLinearToSRGB([red, green, blue], [0, 0, 0]).reduce(
    (colour, channel) => (colour << 8) | Math.round(255 * clamp(channel, 0, 1)),
    0,
  );
}
