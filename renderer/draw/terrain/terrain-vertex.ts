import {
  FOLDED_HEIGHT_WORD,
  FOLDING_SIDE_WORD,
  SIDES_ALONG_Z,
  TILE_SAMPLES,
} from '../../../shared/quadtree/patch-grid.ts';
import { PATCH_FLOATS, PATCH_INTEGERS } from '../../../shared/quadtree/patch-table.ts';
import { PLACEMENT_WORDS } from '../../../shared/residency/placements.ts';
import { TEXEL_WORDS } from '../../../shared/residency/texel-table.ts';
import { PATCH_CELLS } from '../../../shared/terrain/floor-search.ts';
import { COVER_GLSL } from './covers.ts';

const FACTS = [...PATCH_FLOATS, ...PATCH_INTEGERS];
const FACT_TEXELS = Array.from({ length: Math.ceil(FACTS.length / TEXEL_WORDS) }, (_, texel) => texel);

const ACCESSORS = FACTS.map((name, at) => {
  const word = `facts${Math.floor(at / TEXEL_WORDS)}[${at % TEXEL_WORDS}]`;
  const [type, value] = at < PATCH_FLOATS.length ? ['float', `uintBitsToFloat(${word})`] : ['uint', word];
  return `${type} patch${name[0].toUpperCase()}${name.slice(1)}() { return ${value}; }`;
});

/** What both stages know of a terrain patch, with `in` or `out` as `direction`. */
export const terrainVaryings = (direction: string): string => /* glsl */ `
#if defined(BARE) || defined(PATCH)
${FACT_TEXELS.map((texel) => `uvec4 facts${texel};`).join('\n')}
#else
${FACT_TEXELS.map((texel) => `flat ${direction} uvec4 facts${texel};`).join('\n')}
flat ${direction} vec3 terrainX;
flat ${direction} vec3 terrainY;
/** The point's x and z in the terrain's own space, and then in the patch's tile. */
${direction} vec4 groundPoint;
${direction} vec2 vertexGradient;
#endif
${ACCESSORS.join('\n')}
${COVER_GLSL}
`;

export const TERRAIN_VERTEX_GLSL = /* glsl */ `
${terrainVaryings('out')}

uvec3 folded(uvec3 position, ivec2 vertexAt, uint coarserSides) {
  if (coarserSides == 0u) return position;
  uvec4 more = texelFetch(vertices, vertexAt + ivec2(1, 0), 0);
  uint side = more[${FOLDING_SIDE_WORD % TEXEL_WORDS}] & coarserSides;
  if (side == 0u) return position;
  vec3 point = uintBitsToFloat(uvec3(position.x, more[${FOLDED_HEIGHT_WORD % TEXEL_WORDS}], position.z));
  point.xz -= ((side & ${SIDES_ALONG_Z}u) != 0u ? vec2(0.0, 2.0) : vec2(2.0, 0.0)) / ${PATCH_CELLS}.0;
  return floatBitsToUint(point);
}

/** Returns the ground's colour at the vertex, unless each pixel is to find its own. */
vec3 passGround(ivec2 placementAt, mat3 worldFromUnit, vec3 unit, vec3 normal, vec3 material) {
  ${FACT_TEXELS.map((texel) => `facts${texel} = texelFetch(placements, placementAt + ivec2(${PLACEMENT_WORDS / TEXEL_WORDS + texel}, 0), 0);`).join('\n  ')}
  vec3 halfSize = vec3(length(worldFromUnit[0]), length(worldFromUnit[1]), length(worldFromUnit[2]));
  vec3 local = vec3(patchCentreX(), patchCentreY(), patchCentreZ()) + unit * halfSize;
  vec3 localNormal = (normal * worldFromUnit) / halfSize;
  vec2 gradient = -localNormal.xz / max(localNormal.y, 1e-3);
#if !defined(BARE) && !defined(PATCH)
  terrainX = worldFromUnit[0] / halfSize.x;
  terrainY = worldFromUnit[1] / halfSize.y;
  groundPoint = vec4(local.xz, (unit.xz + 1.0) * ${(TILE_SAMPLES - 1) / 2}.0);
  vertexGradient = gradient;
#endif
#if defined(SCENIC) && !defined(BARE)
  return material;
#else
  bool isSea = local.y < patchSeaLevel() + 1e-5 * halfSize.y + 1e-3;
  return isSea ? waterColour(material, 8.0) : coverColour(material, local.y, length(gradient), 0.0, 0.0, 0.0);
#endif
}
`;
