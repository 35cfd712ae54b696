import { AMBIENT_GLSL } from './ambient.ts';
import { LAMP_GLSL } from './lamp-lights.ts';
import { BRICK_COLOUR_GLSL } from './probe-scene.ts';
import { TONE_GLSL } from './tone.ts';

/** What the fragment shader has in the Lit view. */
export const LIT_GLSL = /* glsl */ `
${TONE_GLSL}
${AMBIENT_GLSL}
${LAMP_GLSL}
${BRICK_COLOUR_GLSL}

/** The screen's colour for an sRGB one. \`normal\` is the surface's own, and \`litNormal\` has its relief. */
vec3 underLights(vec3 colour, vec3 normal, vec3 litNormal) {
#ifdef BRICKS
  return brickColour(coveredPoint, normal);
#endif
  vec3 ambient = ambientAt(coveredPoint, normal);
  vec3 direct = sunReading * max(dot(litNormal, TO_SUN), 0.0) * sunShare(coveredPoint, normal);
  direct += lampLight(coveredPoint, normal, litNormal);
  vec3 radiance = linearOf(colour) * (direct + ambient + glow);
  // Haze takes its light from the place, so that a dark hall stays dark.
  float metres = length(coveredPoint);
  return displayed(mix(radiance, ambient, 0.35 * metres / (metres + hazeMetres)));
}
`;
