import { SCENE_GLSL } from './glsl.ts';
import { varyings } from './surface-vertex.ts';

/** Draws only the edges of faces: with `HIDDEN` all of them dimly, and without it those in front or marked. */
export const OUTLINE_FRAGMENT_SHADER = /* glsl */ `
${SCENE_GLSL}
${varyings('in')}

uniform vec3 sight;
uniform float pixelRatio;
out vec4 pixel;

void main() {
  float highlight = colourAndHighlight.a;
  float isMarked = step(0.25, highlight);
  float width = (1.1 + 1.15 * highlight) * pixelRatio;
  vec4 pixelsAcross = inversesqrt(max(dFdx(edges) * dFdx(edges) + dFdy(edges) * dFdy(edges), 1e-14));
  vec4 lines = clamp(width + 0.5 - edges * pixelsAcross, 0.0, 1.0);
  float line = max(max(lines.x, lines.y), max(lines.z, lines.w));

  // A smooth solid is outlined where it turns away.
  float turning = dot(normalize(surfaceNormal), sight);
  turning *= turning;
  float isCurved = step(1e-4, dot(fwidth(surfaceNormal), vec3(1.0)));
  line = max(line, isCurved * step(turning, 0.3) * clamp(width + 0.7 - turning / max(fwidth(turning), 1e-9), 0.0, 1.0));

  // Faces of a few pixels are all edge, and a city of them would be white.
  float narrowest = min(min(pixelsAcross.x, pixelsAcross.y), min(pixelsAcross.z, pixelsAcross.w));
  float strength = mix(mix(0.35, 0.9, smoothstep(0.5, 5.0, narrowest / pixelRatio)), 1.0, isMarked);
  vec3 ink = mix(colourAndHighlight.rgb, vec3(0.85, 0.9, 0.96), 0.45);
#ifdef HIDDEN
  // However many lie over each other, they stay dimmer than the edges in front.
  pixel = line > 0.0 ? vec4(0.66 * ink, strength * line) : vec4(ACCENT, 0.07 * highlight * highlight);
#else
  pixel = vec4(mix(1.1 * ink, mix(vec3(1.0), ACCENT, step(0.75, highlight)), isMarked), strength * line);
  // A marked line is in front of everything. Any other is just in front of its own face.
  gl_FragDepth = mix(gl_FragCoord.z - fwidth(gl_FragCoord.z) - 1e-6, (1.0 - highlight) * 1e-5, isMarked);
#endif
  if (pixel.a == 0.0) discard;
}
`;
