/** A filter that reaches this far could see past a 0.25 m wall. */
const WIDEST_SAFE_TEXEL_METRES = 0.1;

/** What the shadows of the sun and of lamps share. */
export const SHADOW_FILTER_GLSL = /* glsl */ `
/**
 * Lifts a point off its surface, by as much as the filter would find that surface in front of it. Unlike
 * a bias toward the light, this moves a point in a room away from the wall and never through it.
 */
vec3 liftedOff(vec3 point, vec3 normal, float cosine, float texelMetres) {
  return point + normal * texelMetres * (0.6 + 1.5 * sqrt(max(1.0 - cosine * cosine, 0.0)));
}

/** How much of the light passes: a tent over 3 × 3 texels. \`at\` is in texels, and then a depth. */
float filteredLight(highp sampler2DShadow atlas, vec2 atlasTexels, vec3 at, float texelMetres) {
  vec4 taps = (at.xyxy + vec4(-0.5, -0.5, 0.5, 0.5)) / atlasTexels.xyxy;
  float sum = texture(atlas, vec3(taps.xy, at.z)) + texture(atlas, vec3(taps.zy, at.z))
    + texture(atlas, vec3(taps.xw, at.z)) + texture(atlas, vec3(taps.zw, at.z));
  // Coarse texels must mostly agree that there is light, or a fringe of it would show under walls.
  float least = clamp(3.0 * (texelMetres - ${WIDEST_SAFE_TEXEL_METRES}), 0.04, 0.6);
  return clamp((0.25 * sum - least) / (0.94 - least), 0.0, 1.0);
}
`;
