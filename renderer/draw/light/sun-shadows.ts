import { Matrix3, Vector2, Vector3, type WebGLRenderer } from 'three';
import { clearanceAround } from '../../../shared/math/tree-queries.ts';
import { dot, subtract, ZERO, type Vec3 } from '../../../shared/math/vector.ts';
import type { World } from '../../../shared/residency/world.ts';
import { cascadesFor, MOST_CASCADES, sunViewpoint } from '../../../shared/view/cascades.ts';
import type { CasterScene } from './caster-scene.ts';
import { DepthAtlas } from './depth-atlas.ts';

const EVERYWHERE_METRES = 1e12;
/** Maps as coarse as this cover whole districts, and leave small solids out. */
const DISTRICT_TEXEL_METRES = 0.25;
const SMALLEST_IN_DISTRICT_TEXELS = 3;

export const SUN_SHADOW_GLSL = /* glsl */ `
uniform highp sampler2DShadow sunMaps;
uniform vec2 sunAtlasTexels;
/** Its columns run across a map, up it, and away from the sun. */
uniform mat3 sunAxes;
uniform int cascadeCount;
/** From the eye, along those axes. */
uniform vec3 cascadeOrigins[${MOST_CASCADES}];
/** In metres: a texel, the depth, and the reach. */
uniform vec3 cascadeSizes[${MOST_CASCADES}];

/** How much of the sun reaches a point measured from the eye. Each map fades into the next, and the last into none. */
float sunShare(vec3 point, vec3 normal) {
  float cosine = dot(normal, TO_SUN);
  float metres = length(point);
  float side = sunAtlasTexels.y;
  float seen = 0.0;
  float rest = step(0.0, cosine);
  for (int cascade = cascadeCount - 1; cascade >= 0 && rest > 0.0; cascade--) {
    vec3 sizes = cascadeSizes[cascade];
    if (metres >= sizes.z) continue;
    // From afar a round solid is drawn from a parent, which may lie a pixel inside the surface that casts.
    vec3 lifted = liftedOff(point, normal, cosine, sizes.x) + normal * min(metres * 1e-3, sizes.x);
    vec3 at = (lifted * sunAxes - cascadeOrigins[cascade]) / sizes.xxy;
    at.xy = clamp(at.xy + 0.5 * side, 2.0, side - 2.0) + vec2(float(cascade) * side, 0.0);
    float share = rest * (1.0 - smoothstep(0.8 * sizes.z, sizes.z, metres));
    seen += share * filteredLight(sunMaps, sunAtlasTexels, vec3(at.xy, min(at.z, 1.0)), sizes.x);
    rest -= share;
  }
  return seen + rest;
}
`;

const vectors = (): Vector3[] => Array.from({ length: MOST_CASCADES }, () => new Vector3());

/** The sun's maps. One is drawn again only when the solids, the sun or its own place has changed. */
export class SunShadows {
  readonly uniforms = {
    sunMaps: new DepthAtlas(),
    sunAtlasTexels: { value: new Vector2() },
    sunAxes: { value: new Matrix3() },
    cascadeCount: { value: 0 },
    cascadeOrigins: { value: vectors() },
    cascadeSizes: { value: vectors() },
  };
  readonly #casters: CasterScene;

  constructor(casters: CasterScene) {
    this.#casters = casters;
  }

  /** With no `toSun` there is no sun to cast any. */
  follow(renderer: WebGLRenderer, world: World, eye: Vec3, toSun: Vec3 | undefined, texels: number): void {
    const { sunMaps, sunAtlasTexels, sunAxes, cascadeCount, cascadeOrigins, cascadeSizes } = this.uniforms;
    const { bounds } = world;
    const cascades =
      toSun && bounds
        ? cascadesFor({ toSun, bounds, eye, clearance: clearanceAround(world.tree, eye), texels })
        : [];
    sunMaps.reserve(renderer, texels, cascades.length, 1);
    sunAtlasTexels.value.set(sunMaps.width, sunMaps.height);
    cascadeCount.value = cascades.length;
    if (!toSun) return;

    const { right, up, forward } = sunViewpoint(toSun, ZERO, 1, 1);
    sunAxes.value.fromArray([...right, ...up, ...forward]);
    cascades.forEach(({ origin, texelMetres, depth, reach }, tile) => {
      const offset = subtract(origin, eye);
      cascadeOrigins.value[tile].set(dot(offset, right), dot(offset, up), dot(offset, forward));
      cascadeSizes.value[tile].set(texelMetres, depth, Math.min(reach, EVERYWHERE_METRES));
      const key = [world.geometryRevision, toSun, origin, texelMetres, depth].join();
      if (sunMaps.keys[tile] === key) return;
      sunMaps.keys[tile] = key;
      const sight = {
        viewpoint: sunViewpoint(toSun, origin, texelMetres, texels),
        smallestPixels: texelMetres > DISTRICT_TEXEL_METRES ? SMALLEST_IN_DISTRICT_TEXELS : 1,
      };
      sunMaps.draw(renderer, tile, 0, () => this.#casters.draw(renderer, world, sight, depth));
    });
  }

  release(): void {
    this.uniforms.sunMaps.dispose();
  }
}
