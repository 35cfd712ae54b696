/** At no stops of exposure, this shows a sunlit grey wall as light grey and keeps a room with a window readable. */
export const BASE_EXPOSURE = 1.6;

/** The level's light, and the way from it to the screen. Black stays black at any exposure. */
export const TONE_GLSL = /* glsl */ `
uniform vec3 skyRadiance;
uniform vec3 sunReading;
uniform float exposure;

vec3 linearOf(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

vec3 displayed(vec3 radiance) {
  vec3 shown = 1.0 - exp(-exposure * max(radiance, 0.0));
  return min(12.92 * shown, max(1.055 * pow(shown, vec3(1.0 / 2.4)) - 0.055, 0.04045));
}
`;
