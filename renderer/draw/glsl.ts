import { CustomBlending, DstColorFactor, OneFactor, SrcColorFactor, ZeroFactor } from 'three';
import { ROW_TEXEL_BITS } from '../../shared/residency/texel-table.ts';

/** A reach with no end, for a uniform, where infinity would make NaNs. */
export const EVERYWHERE_METRES = 1e12;

/** For a material that is laid over the picture by its alpha, and leaves the picture opaque. */
export const OVER_PICTURE = {
  blending: CustomBlending,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
} as const;

/** For a material that multiplies the picture by twice its colour, so that mid grey changes nothing. */
export const SHADING_OVER = {
  ...OVER_PICTURE,
  blendSrc: DstColorFactor,
  blendDst: SrcColorFactor,
  depthWrite: false,
} as const;

/** A colour written as `#rrggbb`, as a GLSL literal. */
export function glslColour(hex: string): string {
  const channels = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(4));
  return `vec3(${channels.join(', ')})`;
}

/** Picks from `colours` by an unsigned expression, staying at the last for any greater value. */
export function glslPalette(colours: readonly string[], index: string): string {
  const list = `vec3[${colours.length}](${colours.map(glslColour).join(', ')})`;
  return `${list}[min(${index}, ${colours.length - 1}u)]`;
}

/** What the surface and the backdrop agree on. Colours are sRGB throughout, and light is applied with a gamma of 2. */
export const SCENE_GLSL = /* glsl */ `
precision highp float;
precision highp int;

#if defined(SCENIC) && !defined(ORTHOGRAPHIC)
uniform vec3 toSun;
#define TO_SUN toSun
#else
const vec3 TO_SUN = normalize(vec3(0.34, 0.78, 0.53));
#endif
const vec3 HORIZON = ${glslColour('#b9c6d4')};

/** The eye's place within a large cell of the world grid, which keeps grid lines steady far from the origin. */
uniform vec3 gridOrigin;

#ifdef FRAGMENT
/** How much of a pixel the nearest line at each whole number covers, fading as lines crowd together. */
vec3 gridLines(vec3 cells) {
  vec3 cellsPerPixel = max(fwidth(cells), 1e-6);
  vec3 pixels = abs(fract(cells + 0.5) - 0.5) / cellsPerPixel;
  return clamp(1.0 - pixels, 0.0, 1.0) * (1.0 - smoothstep(0.04, 0.25, cellsPerPixel));
}
#endif
`;

export const TEXEL_GLSL = /* glsl */ `
ivec2 texelAt(uint index) {
  return ivec2(index & ${2 ** ROW_TEXEL_BITS - 1}u, index >> ${ROW_TEXEL_BITS});
}`;

/** Grid lines repeat at divisors of this many metres. */
export const GRID_PERIOD_METRES = 1000;
