import { perAxis, type Vec3 } from './vector.ts';

/** Both are from 0 to 1. */
export const linearOf = (srgb: number): number =>
  srgb <= 0.040_45 ? srgb / 12.92 : Math.min(((srgb + 0.055) / 1.055) ** 2.4, 1);

/** From sRGB as `#rrggbb` or 0xRRGGBB. */
export function linearColour(srgb: string | number): Vec3 {
  const packed = typeof srgb === 'string' ? Number.parseInt(srgb.slice(1), 16) : srgb;
  return perAxis((channel) => linearOf(((packed >> (16 - 8 * channel)) & 255) / 255));
}
