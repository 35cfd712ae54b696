import { perAxis, type Vec3 } from './vector.ts';

/** Both are from 0 to 1. */
export const linearOf = (srgb: number): number =>
  srgb <= 0.040_45 ? srgb / 12.92 : Math.min(((srgb + 0.055) / 1.055) ** 2.4, 1);

/** From sRGB as `#rrggbb` or 0xRRGGBB. */
export function linearColour(srgb: string | number): Vec3 {
  const packed = typeof srgb === 'string' ? Number.parseInt(srgb.slice(1), 16) : srgb;
  return perAxis((channel) => linearOf(((packed >> (16 - 8 * channel)) & 255) / 255));
}

/** To sRGB as `#rrggbb`, from channels that are at most 1. */
export function hexOf(linear: Vec3): string {
  const bytes = linear.map((part) =>
    Math.round(255 * (part <= 0.003_130_8 ? 12.92 * part : 1.055 * part ** (1 / 2.4) - 0.055)),
  );
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
