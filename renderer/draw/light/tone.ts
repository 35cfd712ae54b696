/** At no stops of exposure, this shows a sunlit grey wall as light grey and keeps a room with a window readable. */
export const BASE_EXPOSURE = 1.45;

/** The level's light, and the way from it to the screen. Black stays black at any exposure. */
export const TONE_GLSL = /* glsl */ `
uniform vec3 skyRadiance;
uniform vec3 sunReading;
uniform float exposure;

vec3 linearOf(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

vec3 displayed(vec3 radiance) {
  vec3 light = exposure * max(radiance, 0.0);
  float peak = max(max(light.r, light.g), max(light.b, 1e-6));
  vec4 curved = 1.0 - exp(-vec4(light, peak));
  // Colours keep their hue, and pale toward white only as they grow very bright.
  vec3 shown = mix(light * curved.a / peak, curved.rgb, peak / (peak + 5.0));
  return min(12.92 * shown, max(1.055 * pow(shown, vec3(1.0 / 2.4)) - 0.055, 0.04045));
}
`;
