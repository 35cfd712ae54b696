import { encode } from 'fast-png';
import { INNER_CONE } from '../../lighting/units.ts';
import { RADIANS_PER_DEGREE } from '../../math/rotation.ts';
import { linearColour, linearOf } from '../../math/srgb.ts';
import type { Solid } from '../../solids/solid.ts';
import type { Look } from '../scene/looks.ts';
import type { Profile } from '../scene/profiles.ts';
import { IMAGE_VIEW } from './binary-plan.ts';

const GRID_PIXELS = 128;
const [LINEAR, LINEAR_MIPMAP_LINEAR] = [9729, 9987];

/** A line is the two pixels on either side of it, so that the picture tiles. */
const isOnLine = (pixel: number, spacing: number): boolean => (pixel + 1) % spacing < 2;

/** One square metre, white but for its border and fainter quarter lines. The material's colour tints it. */
export function gridImage(): Uint8Array {
  const data = new Uint8Array(3 * GRID_PIXELS ** 2).map((_, at) => {
    const [x, y] = [Math.floor(at / 3) % GRID_PIXELS, Math.floor(at / 3 / GRID_PIXELS)];
    if (isOnLine(x, GRID_PIXELS) || isOnLine(y, GRID_PIXELS)) return 170;
    return isOnLine(x, GRID_PIXELS / 4) || isOnLine(y, GRID_PIXELS / 4) ? 238 : 255;
  });
  return encode({ width: GRID_PIXELS, height: GRID_PIXELS, channels: 3, data });
}

export const GRID_TEXTURE = {
  textures: [{ sampler: 0, source: 0 }],
  samplers: [{ magFilter: LINEAR, minFilter: LINEAR_MIPMAP_LINEAR }],
  images: [{ name: 'Grid', mimeType: 'image/png', bufferView: IMAGE_VIEW }],
};

export const materialOf = ({ name, colour, style, twoSided }: Look): object => ({
  name,
  pbrMetallicRoughness: {
    baseColorFactor: [...colour.map(linearOf), style === 'unseen' ? 0 : 1],
    ...(style === 'grid' && { baseColorTexture: { index: 0 } }),
    metallicFactor: 0,
  },
  // Unlike a blended surface, a masked one casts no shadow and writes no depth.
  ...(style === 'unseen' && { alphaMode: 'MASK' }),
  ...(twoSided && { doubleSided: true }),
});

export function lightOf(name: string, { color, intensity, range, cone }: Solid, profile: Profile): object {
  const outerConeAngle = (Number(cone) / 2) * RADIANS_PER_DEGREE;
  const isSpot = outerConeAngle > 0;
  return {
    name,
    type: isSpot ? 'spot' : 'point',
    color: linearColour(String(color)),
    intensity: Number(intensity) * profile.lampIntensity,
    range,
    ...(isSpot && { spot: { innerConeAngle: INNER_CONE * outerConeAngle, outerConeAngle } }),
  };
}
