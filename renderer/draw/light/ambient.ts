/** Sky light and bounce light as a reading, at a point measured from the eye. */
export const AMBIENT_GLSL = /* glsl */ `
vec3 ambientAt(vec3 point, vec3 normal) {
  return skyRadiance * (0.7 + 0.3 * normal.y);
}
`;
