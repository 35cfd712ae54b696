import { Matrix3, Vector2, Vector3, type WebGLRenderer } from 'three';
import { clearanceAround } from '../../../shared/math/tree-queries.ts';
import { dot, subtract, type Vec3 } from '../../../shared/math/vector.ts';
import type { World } from '../../../shared/residency/world.ts';
import {
  cascadesFor,
  MOST_CASCADES,
  sunAxesOf,
  wholeMap,
  windowOver,
  windowViewpoint,
} from '../../../shared/view/cascades.ts';
import { EVERYWHERE_METRES } from '../glsl.ts';
import type { CasterScene } from './caster-scene.ts';
import { DepthAtlas } from './depth-atlas.ts';

/** Maps as coarse as this cover whole districts, and leave small solids out. */
const DISTRICT_TEXEL_METRES = 0.25;
const SMALLEST_IN_DISTRICT_TEXELS = 3;

export const SUN_SHADOW_GLSL = /* glsl */ `
uniform highp sampler2DShadow sunMaps;
uniform vec2 sunAtlasTexels;
/** Its columns run across a map, up it, and away from the sun. */
uniform mat3 sunAxes;
/** From the eye, along those axes. */
uniform vec3 cascadeOrigins[${MOST_CASCADES}];
/** In metres: a texel, the depth, and the reach, which is 0 for one not in use. */
uniform vec3 cascadeSizes[${MOST_CASCADES}];
/** A software rasteriser is slow at loops and at indices that vary. */
#define OF_CASCADE(list, at) (at == 0 ? list[0] : at == 1 ? list[1] : list[2])

float cascadeShare(int cascade, vec3 point, vec3 normal, float cosine, float metres) {
  vec3 sizes = OF_CASCADE(cascadeSizes, cascade);
  float side = sunAtlasTexels.y;
  // From afar a round solid is drawn from a parent, which may lie a pixel inside the surface that casts.
  vec3 lifted = liftedOff(point, normal, cosine, sizes.x) + normal * min(metres * 1e-3, sizes.x);
  vec3 at = (lifted * sunAxes - OF_CASCADE(cascadeOrigins, cascade)) / sizes.xxy;
  at.xy = clamp(at.xy + 0.5 * side, 2.0, side - 2.0) + vec2(float(cascade) * side, 0.0);
  return filteredLight(sunMaps, sunAtlasTexels, vec3(at.xy, min(at.z, 1.0)), sizes.x);
}

/** How much of the sun reaches a point measured from the eye. Each map fades into the next, and the last into none. */
float sunShare(vec3 point, vec3 normal) {
  float cosine = dot(normal, TO_SUN);
  float metres = length(point);
  // Neighbouring pixels change maps at different distances, which blends two maps for one lookup.
  float dithered = metres * (1.0 + 0.2 * fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.56984))));
  int cascade = int(dithered < cascadeSizes[1].z) + int(dithered < cascadeSizes[2].z);
  float fade = smoothstep(0.8, 1.0, metres / max(cascadeSizes[0].z, 1e-6));
  return step(0.0, cosine) * mix(cascadeShare(cascade, point, normal, cosine, metres), 1.0, fade);
}
`;

interface SunRequest {
  readonly eye: Vec3;
  /** Absent where there is no sun. */
  readonly toSun: Vec3 | undefined;
  readonly texels: number;
  readonly withTerrain: boolean;
}

const vectors = (): Vector3[] => Array.from({ length: MOST_CASCADES }, () => new Vector3());

/** The sun's maps. One is drawn anew when the sun or its own place changes, and after an edit only where that shows. */
export class SunShadows {
  readonly uniforms = {
    sunMaps: new DepthAtlas(),
    sunAtlasTexels: { value: new Vector2() },
    sunAxes: { value: new Matrix3() },
    cascadeOrigins: { value: vectors() },
    cascadeSizes: { value: vectors() },
  };
  readonly #casters: CasterScene;
  /** Of the world's disturbances, when the maps were last brought up to date. */
  #revision = 0;

  constructor(casters: CasterScene) {
    this.#casters = casters;
  }

  follow(renderer: WebGLRenderer, world: World, { eye, toSun, texels, withTerrain }: SunRequest): void {
    const { sunMaps, sunAtlasTexels, sunAxes, cascadeOrigins, cascadeSizes } = this.uniforms;
    const { bounds, disturbances } = world;
    const changed = disturbances.since(this.#revision);
    this.#revision = disturbances.revision;
    const clearance = clearanceAround(world.tree, eye);
    const cascades = toSun && bounds ? cascadesFor({ toSun, bounds, eye, clearance, texels }) : [];
    sunMaps.reserve(renderer, texels, cascades.length, 1);
    // A map that is not in use misses the changes meanwhile.
    sunMaps.keys.splice(cascades.length);
    sunAtlasTexels.value.set(sunMaps.width, sunMaps.height);
    for (const unused of cascadeSizes.value.slice(cascades.length)) unused.set(1, 1, 0);
    if (!toSun) return;

    const axes = sunAxesOf(toSun);
    sunAxes.value.fromArray(axes.flat());
    cascades.forEach((cascade, tile) => {
      const { origin, texelMetres, depth, reach } = cascade;
      cascadeOrigins.value[tile].fromArray(axes.map((axis) => dot(subtract(origin, eye), axis)));
      cascadeSizes.value[tile].set(texelMetres, depth, Math.min(reach, EVERYWHERE_METRES));
      const key = [toSun, origin, texelMetres, depth, withTerrain && world.terrains.revision].join();
      const part =
        sunMaps.keys[tile] === key
          ? changed && windowOver(toSun, cascade, texels, changed)
          : wholeMap(texels);
      sunMaps.keys[tile] = key;
      if (!part) return;
      const sight = {
        viewpoint: windowViewpoint(toSun, cascade, texels, part),
        smallestPixels: texelMetres > DISTRICT_TEXEL_METRES ? SMALLEST_IN_DISTRICT_TEXELS : 1,
        withTerrain,
      };
      sunMaps.draw(renderer, tile, 0, part, () => this.#casters.draw(renderer, world, sight, depth));
    });
  }

  /** It can follow another world afterwards. */
  release(): void {
    this.uniforms.sunMaps.dispose();
    this.#revision = 0;
  }
}
