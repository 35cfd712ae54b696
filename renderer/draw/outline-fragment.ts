import { SCENE_GLSL } from './glsl.ts';
import { varyings } from './surface-vertex.ts';

/** Draws only the edges of faces, through whatever is in front of them. */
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
  float strength = mix(mix(0.3, 0.8, smoothstep(0.5, 5.0, narrowest / pixelRatio)), 1.0, isMarked);
  vec3 ink = mix(mix(colourAndHighlight.rgb, vec3(0.85, 0.9, 0.96), 0.45), mix(vec3(1.0), ACCENT, step(0.75, highlight)), isMarked);
  float alpha = max(strength * line, 0.07 * highlight * highlight);
  if (alpha == 0.0) discard;
  pixel = vec4(ink, alpha);
  // In front of every surface, and a marked line in front of the other lines.
  gl_FragDepth = (1.0 - highlight * step(0.5, line)) * 1e-5;
}
`;
