import { THINNEST_HALF_SIZE } from '../../shared/geometry/shape.ts';
import {
  EDGES_WORD,
  HAT_WORD,
  NORMAL_WORD,
  PAGE_BITS,
  PAGE_VERTICES,
  RELIEF_NORMAL_WORD,
  VERTEX_WORDS,
} from '../../shared/geometry/vertex.ts';
import { MOST_GLOWS } from '../../shared/residency/glows.ts';
import { MARKS_WORD, PLACEMENT_WORDS, SELECTED_MARK } from '../../shared/residency/placements.ts';
import { TEXEL_WORDS } from '../../shared/residency/texel-table.ts';
import { ITEM_FIELDS, TERRAIN_ITEM_FIELDS } from '../../shared/view/draw-list.ts';
import { glslColour, SCENE_GLSL, TEXEL_GLSL } from './glsl.ts';
import { TERRAIN_VERTEX_GLSL } from './terrain/terrain-vertex.ts';

const ITEM_ACCESSORS = Object.entries({ ...ITEM_FIELDS, ...TERRAIN_ITEM_FIELDS })
  .map(
    ([name, { word, shift, bits }]) =>
      `uint ${name}Of(uvec4 item) { return (item[${word}] >> ${shift}) & ${2 ** bits - 1}u; }`,
  )
  .join('\n');

/** Picks a word of a table's record out of the texel that holds it. */
const inTexel = (word: number): string => `[${word % TEXEL_WORDS}]`;

/** Passed from the vertex to the fragment stage, with `in` or `out` as `direction`. */
export const varyings = (direction: string): string => /* glsl */ `
const vec3 ACCENT = ${glslColour('#ffb347')};
#ifdef BARE
${direction} vec3 litColour;
#else
flat ${direction} vec4 colourAndHighlight;
${direction} vec3 fromEye;
${direction} vec3 surfaceNormal;
#ifdef SCENIC
/** As \`fromEye\`, but never off the triangle, where it might be on the bright side of a wall. */
centroid ${direction} vec3 coveredPoint;
#endif
${direction} vec4 edges;
#ifdef LIT
flat ${direction} float glow;
#endif
#ifdef PATCH
flat ${direction} uint hat;
${direction} vec3 reliefNormal;
#endif
#endif

/** Full relief up close, and none where patches end, so that nothing pops. */
uniform vec3 patchCentre;
uniform float patchReach;
float reliefAt(vec3 point) {
  return 1.0 - smoothstep(0.45 * patchReach, 0.95 * patchReach, distance(point, patchCentre));
}
`;

/**
 * The one vertex shader. An index names a draw item and a vertex of its page, and the item names a
 * placement. `colourRule` is the body of a function of `item`, `material` and `seed` that returns a colour.
 */
export const surfaceVertexShader = (colourRule: string): string => /* glsl */ `
${SCENE_GLSL}
${varyings('out')}

uniform highp usampler2D items;
uniform highp usampler2D placements;
uniform highp usampler2D vertices;
uniform mat4 clipFromEye;
/** The eye as a 32-bit float and what rounding left over, like a placement's centre. */
uniform vec3 eye;
uniform vec3 eyeRemainder;
uniform int hoveredSlot;
uniform vec3 sight;
uniform float pixelMetres;
uniform float glows[${MOST_GLOWS}];

/** A plane that lies in another solid's face is the one that shows. */
const float SHEET_LIFT = 1e-4;

${ITEM_ACCESSORS}

${TEXEL_GLSL}

vec3 unpackNormal(uint word) {
  return vec3(ivec3(uvec3(word) << uvec3(22, 12, 2)) >> 22);
}

/** Consecutive numbers get hues far apart, and vary in lightness too. */
vec3 distinctColour(uint number, uint seed) {
  float hue = float((number * 2654435769u + seed * 40503u) >> 8) / 16777216.0;
  vec3 pure = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
  float tone = float(number % 3u);
  return mix(vec3(1.0), pure, 0.5 + 0.13 * tone) * (1.0 - 0.09 * tone);
}

#ifdef TERRAIN
${TERRAIN_VERTEX_GLSL}
#define slotOf patchSlotOf
#endif

vec3 colourRule(uvec4 item, vec3 material, uint seed) {
  ${colourRule}
}

void main() {
  uvec4 item = texelFetch(items, texelAt(uint(gl_VertexID) >> ${PAGE_BITS}), 0);
  ivec2 placementAt = texelAt(slotOf(item) * ${PLACEMENT_WORDS / TEXEL_WORDS}u);
  vec4 x = uintBitsToFloat(texelFetch(placements, placementAt, 0));
  vec4 y = uintBitsToFloat(texelFetch(placements, placementAt + ivec2(1, 0), 0));
  vec4 z = uintBitsToFloat(texelFetch(placements, placementAt + ivec2(2, 0), 0));
  uvec4 rest = texelFetch(placements, placementAt + ivec2(3, 0), 0);
  uint vertexIndex = firstVertexOf(item) + (uint(gl_VertexID) & ${PAGE_VERTICES - 1}u);
  ivec2 vertexAt = texelAt(vertexIndex * ${VERTEX_WORDS / TEXEL_WORDS}u);
  uvec4 vertex = texelFetch(vertices, vertexAt, 0);
#ifdef GROUND
  vertex.xyz = folded(vertex.xyz, vertexAt, coarserSidesOf(item));
#endif

  mat3 worldFromUnit = mat3(x.xyz, y.xyz, z.xyz);
  vec3 centre = (vec3(x.w, y.w, z.w) - eye) + (uintBitsToFloat(rest.xyz) - eyeRemainder);
  vec3 point = centre + worldFromUnit * uintBitsToFloat(vertex.xyz);
  vec3 squaredHalfSize = vec3(dot(x.xyz, x.xyz), dot(y.xyz, y.xyz), dot(z.xyz, z.xyz));
  vec3 normal = normalize(worldFromUnit * (unpackNormal(vertex${inTexel(NORMAL_WORD)}) / squaredHalfSize));
  // Sliding toward the eye moves nothing on the screen, and wins the depth test against the surface below.
  float lift = LIFT + (squaredHalfSize.y < ${(2 * THINNEST_HALF_SIZE) ** 2} ? SHEET_LIFT : 0.0);
#ifdef HAT_COLOURS
  // A software rasteriser misplaces a very large face by a little of its size, which would bury its hats.
  lift += min(2e-5 * sqrt(dot(squaredHalfSize, vec3(1.0))), 0.05);
#endif
#ifdef CASTER
  gl_Position = clipFromEye * vec4(point, 1.0);
  // What lies before the near plane of the sun's map still casts.
  if (clipFromEye[3].w == 1.0) gl_Position.z = max(gl_Position.z, -1.0);
  return;
#elif defined(ORTHOGRAPHIC)
  // A sheet that is edge on would cover no pixel, so it is leant over until it is a line.
  if (squaredHalfSize.y < ${(2 * THINNEST_HALF_SIZE) ** 2} && abs(dot(normal, sight)) < 1e-3)
    point += normal * pixelMetres * sign(dot(point - centre, sight));
  gl_Position = clipFromEye * vec4(point, 1.0);
  gl_Position.z -= 0.02 * lift;
#else
  gl_Position = clipFromEye * vec4(point * (1.0 - lift), 1.0);
#endif

  uint marks = rest${inTexel(MARKS_WORD)};
  float highlight = (marks & ${SELECTED_MARK}u) != 0u ? 1.0 : int(slotOf(item)) == hoveredSlot ? 0.5 : 0.0;
  vec3 material = vec3((uvec3(colourOf(item)) >> uvec3(16, 8, 0)) & 255u) / 255.0;
#ifdef TERRAIN
  // A tint over the whole landscape would hide what an edit does to it.
  highlight = 0.0;
#if defined(GROUND) || defined(BARE)
  material = passGround(placementAt, worldFromUnit, uintBitsToFloat(vertex.xyz), normal, material);
#endif
#endif
  vec3 colour = colourRule(item, material, marks >> 1);

#if defined(PATCH) || !defined(BARE)
  uvec4 more = texelFetch(vertices, vertexAt + ivec2(1, 0), 0);
#endif
#ifdef PATCH
  vec3 relief = normalize(worldFromUnit * (unpackNormal(more${inTexel(RELIEF_NORMAL_WORD)}) * inversesqrt(squaredHalfSize)));
#endif

#ifdef BARE
#ifdef PATCH
  normal = normalize(mix(normal, relief, 0.5 * reliefAt(point)));
#endif
  float light = LIGHTING * sqrt(0.3 + 0.7 * max(dot(normal, TO_SUN), 0.0)) + (1.0 - LIGHTING);
#if defined(TERRAIN) && defined(ORTHOGRAPHIC)
  // A plan is dim, and needs more than the sun to show the lie of the land.
  light *= 1.5 + 1.2 * dot(normal.xz, TO_SUN.xz);
#endif
  litColour = mix(colour, ACCENT, TINT * LIGHTING * highlight * highlight) * light;
#else
  colourAndHighlight = vec4(colour, highlight);
  fromEye = point;
  surfaceNormal = normal;
#ifdef SCENIC
  coveredPoint = point;
#endif
#ifdef LIT
  glow = glows[glowOf(item)];
#endif
  edges = vec4(unpackHalf2x16(more${inTexel(EDGES_WORD)}), unpackHalf2x16(more${inTexel(EDGES_WORD + 1)}));
#ifdef PATCH
  hat = more${inTexel(HAT_WORD)};
  reliefNormal = relief;
#endif
#endif
}
`;
