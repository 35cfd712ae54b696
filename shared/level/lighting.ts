import type { Vec3 } from '../math/vector.ts';

export const LIGHT_QUALITIES = ['draft', 'normal', 'fine'] as const;
export type LightQuality = (typeof LIGHT_QUALITIES)[number];

export type Sun = {
  /** Degrees clockwise from −Z as seen from above, so at 90 the sun stands toward +X. */
  readonly azimuth: number;
  /** Degrees above the horizon. */
  readonly elevation: number;
  /** sRGB, as `#rrggbb`. */
  readonly color: string;
  readonly intensity: number;
};

export type Lighting = {
  /** A linear radiance, the same from every direction. */
  readonly sky: Vec3;
  readonly sun: Sun;
  readonly quality: LightQuality;
};

/** These are defaults, and so part of the format. */
export const DEFAULT_LIGHTING: Lighting = {
  sky: [0.4, 0.48, 0.62],
  sun: { azimuth: 112, elevation: 48, color: '#fff4de', intensity: 1 },
  quality: 'normal',
};

/** Of the sky, the sun and a material's glow. */
export const BRIGHTEST = 1000;
