import { glslColour, SCENE_GLSL } from './glsl.ts';
import { LIT_GLSL } from './light/lit-fragment.ts';
import { SHADOW_FILTER_GLSL } from './light/shadow-filter.ts';
import { SUN_SHADOW_GLSL } from './light/sun-shadows.ts';
import { varyings } from './surface-vertex.ts';

export const MIRRORED_HAT_COLOUR = '#fff4d6';
export const HAT_COLOURS = ['#2f6fb5', '#3f9bd1', '#35b0a0', '#7566c9'];

/** The one fragment shader. Its defines are set from the view mode, and `terrainText` is empty but for terrain. */
export const surfaceFragmentShader = (terrainText: string): string => /* glsl */ `
#define FRAGMENT
${SCENE_GLSL}
${varyings('in')}

out vec4 pixel;

#ifdef VEIL
const float OPACITY = 0.25;
#else
const float OPACITY = 1.0;
#endif

#ifdef BARE
void main() {
  pixel = vec4(litColour, OPACITY);
}
#else
uniform float pixelRatio;
uniform float hazeMetres;
uniform vec3 sight;

#ifdef SCENIC
${SHADOW_FILTER_GLSL}
${SUN_SHADOW_GLSL}
#endif
#ifdef LIT
${LIT_GLSL}
#endif

/** \`sun\` is the share of the sun that is not in shadow. */
vec3 daylight(vec3 normal, float sun) {
  vec3 ambient = mix(vec3(0.27, 0.25, 0.23), vec3(0.38, 0.43, 0.52), normal.y * 0.5 + 0.5);
  // A little light from the side keeps the faces that the sun misses apart.
  float fill = 0.03 + 0.075 * dot(normal.xz, vec2(-TO_SUN.z, TO_SUN.x));
  return sqrt(ambient + fill + vec3(0.82, 0.74, 0.6) * sun * max(dot(normal, TO_SUN), 0.0));
}

/** How much of the pixel lies within this many pixels of an edge. Faces only a few pixels across get no line. */
float edgeLine(vec4 pixelsToEdge, vec4 pixelsAcross, float width) {
  vec4 lines = clamp(width + 0.5 - pixelsToEdge, 0.0, 1.0) * smoothstep(1.5, 9.0, pixelsAcross / pixelRatio);
  return max(max(lines.x, lines.y), max(lines.z, lines.w));
}

#ifdef HAT_COLOURS
vec3 hatColour() {
  if ((hat & 1u) == 1u) return ${glslColour(MIRRORED_HAT_COLOUR)};
  uint scrambled = (hat >> 1) * 2654435769u;
  vec3 colours[4] = vec3[4](${HAT_COLOURS.map(glslColour).join(', ')});
  return colours[scrambled >> 30] * (0.8 + 0.4 * float((scrambled >> 22) & 255u) / 255.0);
}
#endif

${terrainText}

void main() {
  vec3 colour = colourAndHighlight.rgb;
  float highlight = colourAndHighlight.a;
  vec3 normal = normalize(surfaceNormal);
  vec3 litNormal = normal;
#ifdef PATCH
  // Darkening the groove draws each hat's whole outline, whichever way the light falls.
  float groove = min(4.0 * distance(normalize(reliefNormal), normal), 1.0);
#endif
#ifdef GROUND
  Ground ground = groundHere();
  litNormal = ground.normal;
#endif
#ifdef HAT_COLOURS
  colour = hatColour() * (1.0 - 0.6 * groove);
  litNormal = normalize(reliefNormal);
#elif defined(PATCH)
  colour *= 1.0 - 0.07 * groove * reliefAt(fromEye);
  litNormal = normalize(mix(normal, reliefNormal, 0.3 * reliefAt(fromEye)));
#endif

#if defined(GROUND_RULE)
  colour = groundRule(ground);
#elif defined(OVER_GROUND)
  // The land is dear to shade and hats are many, so they only lighten and darken what is there.
  pixel = vec4(vec3(0.5 - 0.035 * groove * reliefAt(fromEye) + 0.2 * dot(litNormal - normal, TO_SUN)), 1.0);
  return;
#elif defined(GROUND) && defined(LIT)
  colour = underLights(underSea(ground, landColour(ground, colour)), normal, litNormal);
#elif defined(GROUND) && defined(SCENIC)
  colour = underSea(ground, landColour(ground, colour) * landLight(litNormal, sunShare(coveredPoint, TO_SUN)));
#elif defined(SCENIC)
  vec3 lines = gridLines(fromEye + gridOrigin) * (1.0 - smoothstep(0.72, 0.9, abs(normal)));
  colour *= 1.0 - 0.17 * max(lines.x, max(lines.y, lines.z));
#ifdef LIT
  colour = mix(underLights(colour, normal, litNormal), ACCENT, 0.2 * highlight * highlight);
#else
  colour = mix(colour, ACCENT, 0.3 * highlight * highlight) * daylight(litNormal, sunShare(coveredPoint, normal));
#endif
#else
  colour *= 0.8 + 0.2 * dot(litNormal, TO_SUN);
#endif

  vec4 pixelsAcross = inversesqrt(max(dFdx(edges) * dFdx(edges) + dFdy(edges) * dFdy(edges), 1e-14));
  vec4 pixelsToEdge = edges * pixelsAcross;
  colour *= 1.0 - 0.55 * edgeLine(pixelsToEdge, pixelsAcross, 0.6 * pixelRatio);

  // A smooth solid has no edges, so its outline is drawn where it turns away: there the square of
  // this cosine falls to zero in step with the distance on the screen.
#ifdef ORTHOGRAPHIC
  float turning = dot(normal, sight);
  turning *= turning;
  float pixelsToRim = turning / max(fwidth(turning), 1e-9);
#else
  float eyeDistance = length(fromEye);
  float turning = dot(normal, fromEye) / eyeDistance;
  turning *= turning;
  // The radius of the curve is the same on every facet. The slope of the cosine is not, and would blotch.
  vec3 stepX = dFdx(fromEye), stepY = dFdy(fromEye), bendX = dFdx(normal), bendY = dFdy(normal);
  float radius = abs(dot(stepX, bendX) + dot(stepY, bendY)) / max(dot(bendX, bendX) + dot(bendY, bendY), 1e-12);
  float pixelsToRim = 0.5 * turning * radius * eyeDistance / max(length(cross(stepX, fromEye)), 1e-12);
#endif
  float isCurved = step(1e-4, dot(fwidth(surfaceNormal), vec3(1.0)));
#ifdef TERRAIN
  isCurved = 0.0;
#endif
  float rim = isCurved * step(turning, 0.25) * clamp(2.5 * pixelRatio - pixelsToRim, 0.0, 1.0);
  float outline = max(rim, edgeLine(pixelsToEdge, pixelsAcross + 9.0 * pixelRatio, (0.5 + highlight) * pixelRatio));
  colour = mix(colour * (1.0 - 0.2 * rim), mix(vec3(1.0), ACCENT, highlight), outline * step(0.25, highlight));

#if defined(SCENIC) && !defined(LIT)
  colour = mix(colour, HORIZON, 0.7 * eyeDistance / (eyeDistance + hazeMetres));
#endif
  pixel = vec4(colour, mix(OPACITY, 1.0, 0.8 * outline));
}
#endif
`;
