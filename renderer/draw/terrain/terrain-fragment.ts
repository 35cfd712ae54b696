import { VERTEX_WORDS } from '../../../shared/geometry/vertex.ts';
import { LEVELLED_MASK, TILE_SAMPLES } from '../../../shared/quadtree/patch-grid.ts';
import { TEXEL_WORDS } from '../../../shared/residency/texel-table.ts';
import { liveShaderText } from '../../../shared/terrain/shader/live-shader.ts';
import { glslColour, TEXEL_GLSL } from '../glsl.ts';
import { terrainVaryings } from './terrain-vertex.ts';

const VERTEX_TEXELS = VERTEX_WORDS / TEXEL_WORDS;
const MOST_TERMS_PER_PIXEL = 96;

/** What the fragment shader has for terrain. `groundRule` is a view's own colouring of it. */
export const terrainFragmentText = (groundRule: string | undefined): string => /* glsl */ `
${terrainVaryings('in')}
uniform highp usampler2D vertices;
${TEXEL_GLSL}

vec4 terrainTexel(int index) {
  return uintBitsToFloat(texelFetch(vertices, texelAt(patchTerms() * ${VERTEX_TEXELS}u + uint(index)), 0));
}
${liveShaderText()}

/** The height and its gradient, without the terms that are too fine for a pixel of \`footprint\` metres. */
vec3 formulaAt(vec2 point, float footprint) {
  return terrainSample(point, 0, int(patchTermCount()), footprint);
}

/** The height, the gradient, and how far the ground is levelled. */
vec4 tileSample(uint index) {
  uvec4 pair = texelFetch(vertices, texelAt(patchTile() * ${VERTEX_TEXELS}u + (index >> 1)), 0);
  uvec2 words = (index & 1u) == 0u ? pair.xy : pair.zw;
  return vec4(uintBitsToFloat(words.y), unpackHalf2x16(words.x), float(words.y & ${LEVELLED_MASK}u) / ${LEVELLED_MASK}.0);
}

vec4 tileHere() {
  vec2 at = clamp(groundPoint.zw, 0.0, ${TILE_SAMPLES - 1}.0 - 1e-3);
  uint first = uint(at.y) * ${TILE_SAMPLES}u + uint(at.x);
  vec2 part = fract(at);
  vec4 near = mix(tileSample(first), tileSample(first + 1u), part.x);
  vec4 far = mix(tileSample(first + ${TILE_SAMPLES}u), tileSample(first + ${TILE_SAMPLES + 1}u), part.x);
  return mix(near, far, part.y);
}

vec3 normalOf(vec2 gradient) {
  return normalize(terrainY - gradient.x * terrainX - gradient.y * cross(terrainX, terrainY));
}

struct Ground {
  float height;
  vec2 gradient;
  vec3 normal;
  /** The metres that a pixel covers. */
  float footprint;
  float levelled;
};

Ground groundHere() {
  vec4 across = dFdx(groundPoint), down = dFdy(groundPoint);
  float footprint = sqrt(max(length(across.xy) * length(down.xy), 1e-12));
  float samplePixels = inversesqrt(max(length(across.zw) * length(down.zw), 1e-12));
  vec4 here = tileHere();
  // A patch's vertices are its parent's tile, so it comes in looking as its parent did, and sharpens from there.
  here.yz = mix(vertexGradient, here.yz, smoothstep(1.0, 2.0, samplePixels));
#ifdef FORMULA
  // Under the eye a tile would be magnified into a blur.
  if (samplePixels > 3.0 && patchTermCount() <= ${MOST_TERMS_PER_PIXEL}u)
    here.yz = mix(here.yz, formulaAt(groundPoint.xy, footprint).yz, smoothstep(3.0, 6.0, samplePixels));
#endif
  return Ground(here.x, here.yz, here.x > patchSeaLevel() ? normalOf(here.yz) : terrainY, footprint, here.w);
}

/** From −1 to 1, and fading to 0 as its blotches shrink to a pixel. */
float blotches(float metres, Ground ground) {
  float strength = 1.0 - smoothstep(0.2, 0.6, ground.footprint / metres);
  if (strength <= 0.0) return 0.0;
  vec2 at = mat2(0.8, 0.6, -0.6, 0.8) * groundPoint.xy / metres;
  uvec2 cell = uvec2(ivec2(floor(at)));
  uvec4 corners = (cell.x + uvec4(0, 1, 0, 1)) * 2654435769u ^ (cell.y + uvec4(0, 0, 1, 1)) * 2246822519u;
  vec4 values = vec4(ivec4((corners ^ (corners >> 15)) * 3266489917u)) / 2147483648.0;
  vec2 part = smoothstep(0.0, 1.0, fract(at));
  vec2 rows = mix(values.xz, values.yw, part.x);
  return strength * mix(rows.x, rows.y, part.y);
}

vec3 landColour(Ground ground, vec3 material) {
  float broad = 0.65 * blotches(113.0, ground) + 0.45 * blotches(37.0, ground);
  float fine = 0.6 * blotches(9.1, ground) + 0.4 * blotches(2.3, ground);
  float grain = 0.035 * blotches(0.41, ground) + 0.035 * blotches(0.07, ground);
  vec3 lines = gridLines(fromEye + gridOrigin);
  vec3 colour = coverColour(material, ground.height, length(ground.gradient), broad, fine, ground.levelled);
  return colour * (1.0 + grain - 0.07 * max(lines.x, lines.z));
}

/** For the land the sun stands lower, and to the side of the first camera, as gentle slopes need to be seen. */
vec3 landLight(vec3 normal, float share) {
  float sun = mix(0.2, 1.0, share) * max(dot(normal, normalize(vec3(-0.3, 0.44, 0.85))), 0.0);
  vec3 sky = vec3(0.36, 0.41, 0.5) * (0.6 + 0.4 * normal.y + 0.15 * dot(normal.xz, TO_SUN.xz));
  return sky + vec3(1.6, 1.42, 1.14) * sun * (1.0 - 0.45 * sun);
}

vec3 underSea(Ground ground, vec3 land) {
  float depth = patchSeaLevel() - ground.height;
  float depthPerPixel = max(fwidth(ground.height), 1e-4);
  if (depth < -0.3 - depthPerPixel) return land;
  float swell = blotches(5.0, ground), chop = blotches(0.9, ground);
  vec3 mirrored = reflect(normalize(fromEye), normalOf(0.025 * vec2(swell + chop, blotches(3.1, ground))));
  float grazing = 1.0 - abs(dot(mirrored, terrainY));
  vec3 sky = mix(${glslColour('#6f97c6')}, HORIZON, pow(grazing, 6.0));
  vec3 water = mix(waterColour(land, max(depth, 0.0)), sky, 0.05 + 0.65 * pow(grazing, 6.0));
  water += vec3(1.0, 0.95, 0.8) * 0.25 * pow(max(dot(mirrored, TO_SUN), 0.0), 200.0);
  float foam = 1.0 - smoothstep(0.0, 0.12 + 0.08 * chop + 0.5 * depthPerPixel, depth);
  vec3 wet = land * (1.0 - 0.14 * smoothstep(-0.3, -0.1, depth));
  return mix(wet, mix(water, vec3(0.95), 0.6 * foam), clamp(0.5 + depth / depthPerPixel, 0.0, 1.0));
}

${groundRule === undefined ? '' : `uniform mat4 clipFromEye;\nvec3 groundRule(Ground ground) {${groundRule}\n}`}
`;
