import { COVERS, type Cover } from '../../../shared/solids/terrain.ts';
import { glslColour } from '../glsl.ts';

interface CoverColours {
  /** Level ground, from the bottom of the land to its top. */
  readonly low: string;
  readonly high: string;
  /** Drifts over level ground. */
  readonly mottle: string;
  /** Shows where the ground is steeper than `rockSlope`, a rise over a run. */
  readonly rock: string;
  readonly rockSlope: number;
  /** Lies above `capHeight`, a fraction of the land's height, where it is not too steep. */
  readonly cap: string;
  readonly capHeight: number;
  readonly shore: string;
}

// prettier-ignore
const COLOURS: Readonly<Record<Exclude<Cover, 'material'>, CoverColours>> = {
  meadow: { low: '#5b7d44', high: '#94a061', mottle: '#4a693e', rock: '#8a7c68', rockSlope: 0.75, cap: '#ffffff', capHeight: 9, shore: '#b3a680' },
  alpine: { low: '#4f7340', high: '#958c6a', mottle: '#33502f', rock: '#756f6b', rockSlope: 0.7, cap: '#f2f5fa', capHeight: 0.6, shore: '#9a958a' },
  desert: { low: '#d2a877', high: '#e6c48f', mottle: '#cfa473', rock: '#dbb27c', rockSlope: 0.45, cap: '#ffffff', capHeight: 9, shore: '#ead6a8' },
  tropical: { low: '#6c944f', high: '#557d43', mottle: '#385f37', rock: '#7f7464', rockSlope: 0.85, cap: '#ffffff', capHeight: 9, shore: '#e9dab0' },
  lunar: { low: '#6c6b6d', high: '#9e9c99', mottle: '#706f70', rock: '#989693', rockSlope: 0.5, cap: '#ffffff', capHeight: 9, shore: '#7b7a7b' },
};

const ASSIGNMENTS = Object.entries(COLOURS).map(([cover, colours]) => {
  const values = Object.entries(colours).map(
    ([name, value]) => `${name} = ${typeof value === 'string' ? glslColour(value) : value.toFixed(3)};`,
  );
  return `if (patchCover() == ${COVERS.indexOf(cover as Cover)}u) { ${values.join(' ')} }`;
});

/** Colour by height and slope, for a vertex or a pixel. `broad` and `fine` are noises from −1 to 1. */
export const COVER_GLSL = /* glsl */ `
vec3 coverColour(vec3 material, float height, float slope, float broad, float fine, float levelled) {
  vec3 low = 0.88 * material, high = material, mottle = 0.92 * material, rock = 0.8 * material;
  vec3 cap = material, shore = material;
  float rockSlope = 0.8, capHeight = 9.0;
  ${ASSIGNMENTS.join('\n  else ')}
  float range = max(patchHighest() - patchLowest(), 1.0);
  float rise = (height - patchLowest()) / range + 0.05 * broad + 0.02 * fine;
  vec3 colour = mix(low, high, smoothstep(0.05, min(capHeight - 0.1, 0.9), rise));
  colour = mix(colour, mottle, smoothstep(-0.3, 0.9, broad + 0.6 * fine) * clamp(0.75 - rise, 0.2, 0.7));
  float aboveSea = (height - patchSeaLevel()) / clamp(0.035 * range, 0.4, 2.5);
  colour = mix(shore, colour, smoothstep(0.7, 1.3, aboveSea + 0.3 * fine));
  float bare = slope + 0.1 * fine + 0.4 * smoothstep(capHeight - 0.3, capHeight, rise);
  colour = mix(colour, rock * (1.0 + 0.1 * fine + 0.08 * broad), smoothstep(0.8 * rockSlope, 1.2 * rockSlope, bare));
  colour = mix(colour, cap, smoothstep(-0.025, 0.025, rise - capHeight - 0.22 * (slope - 0.6)));
  return mix(colour, 0.6 * shore + 0.38 * rock, 0.92 * smoothstep(0.82, 1.0, levelled + 0.06 * fine));
}

/** The water itself, over a bed of this colour. */
vec3 waterColour(vec3 bed, float depth) {
  vec3 shallow = mix(bed, ${glslColour('#3fb0b2')}, 1.0 - 0.75 * exp(-0.9 * depth));
  return mix(shallow, ${glslColour('#174a75')}, 1.0 - exp(-0.13 * depth));
}
`;
