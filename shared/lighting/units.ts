import type { Sun } from '../level/lighting.ts';
import type { Material } from '../level/materials.ts';
import { clamp } from '../math/clamp.ts';
import { basisFromRotation, cosineOfDegrees, sineOfDegrees } from '../math/rotation.ts';
import { linearColour } from '../math/srgb.ts';
import { scale, type Vec3 } from '../math/vector.ts';
import type { Marker } from '../solids/marker.ts';

// All light is linear, and measured as a reading: irradiance / π. A surface sends out the radiance
// `albedo × reading + emission`, so a white one under a whole sky of 1 is as bright as that sky.

export interface Sunlight {
  /** A unit vector. */
  readonly toSun: Vec3;
  /** On a surface that faces it. */
  readonly reading: Vec3;
}

export function sunlightOf({ azimuth, elevation, color, intensity }: Sun): Sunlight {
  const level = cosineOfDegrees(elevation);
  return {
    toSun: [level * sineOfDegrees(azimuth), sineOfDegrees(elevation), -level * cosineOfDegrees(azimuth)],
    reading: scale(linearColour(color), intensity),
  };
}

export const albedoOf = ({ color }: Material): Vec3 => linearColour(color);
export const emissionOf = (material: Material): Vec3 => scale(albedoOf(material), material.emissive);

export interface Lamp {
  readonly position: Vec3;
  /** The unit vector along which a spot light shines. */
  readonly axis: Vec3;
  /** On a surface that faces it from one metre, were its range endless. */
  readonly reading: Vec3;
  readonly range: number;
  /** Of the angles from the axis at which its light ends, and at which it is whole. Under −1 for a point light. */
  readonly outerCosine: number;
  readonly innerCosine: number;
}

/** An ordinary lamp reads 1 from two metres. */
const LAMP_READING = 4;
/** A lamp grows no brighter within this distance. */
const BULB_METRES = 0.5;
/** The share of a spot light's cone that is at full strength. */
export const INNER_CONE = 0.8;

export const isLamp = ({ marker }: Marker): boolean => marker === 'light';

export function lampOf(marker: Marker): Lamp {
  const halfAngle = (marker.cone as number) / 2;
  return {
    position: marker.position,
    axis: scale(basisFromRotation(marker.rotation)[2], -1),
    reading: scale(linearColour(marker.color as string), LAMP_READING * (marker.intensity as number)),
    range: marker.range as number,
    outerCosine: halfAngle > 0 ? cosineOfDegrees(halfAngle) : -3,
    innerCosine: halfAngle > 0 ? cosineOfDegrees(INNER_CONE * halfAngle) : -2,
  };
}

/** The part of a lamp's reading that arrives this far away, at this cosine from its axis. */
export function lampFalloff(
  { range, outerCosine, innerCosine }: Lamp,
  metres: number,
  cosine: number,
): number {
  const reach = (metres * metres) / (range * range);
  const fade = Math.max(1 - reach * reach, 0);
  const cone = clamp((cosine - outerCosine) / Math.max(innerCosine - outerCosine, 1e-6), 0, 1);
  return (fade * fade * cone * cone) / Math.max(metres * metres, BULB_METRES * BULB_METRES);
}

/** The same, for shaders. */
export const LAMP_FALLOFF_GLSL = /* glsl */ `
float lampFalloff(float range, float outerCosine, float innerCosine, float metres, float cosine) {
  float reach = (metres * metres) / (range * range);
  float fade = max(1.0 - reach * reach, 0.0);
  float cone = clamp((cosine - outerCosine) / max(innerCosine - outerCosine, 1e-6), 0.0, 1.0);
  return (fade * fade * cone * cone) / max(metres * metres, ${(BULB_METRES ** 2).toFixed(4)});
}
`;
