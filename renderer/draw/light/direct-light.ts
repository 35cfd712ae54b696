import { Vector3, type IUniform, type WebGLRenderer } from 'three';
import type { LightQuality } from '../../../shared/level/lighting.ts';
import { sunlightOf } from '../../../shared/lighting/units.ts';
import { MOST_GLOWS } from '../../../shared/residency/glows.ts';
import type { World } from '../../../shared/residency/world.ts';
import type { Viewpoint } from '../../../shared/view/camera.ts';
import type { ViewMode } from '../view-modes/view-mode.ts';
import type { WorldTables } from '../world-tables.ts';
import { CasterScene } from './caster-scene.ts';
import { LampLights, MOST_LAMPS } from './lamp-lights.ts';
import { SunShadows } from './sun-shadows.ts';
import { BASE_EXPOSURE } from './tone.ts';

const BUDGETS: Readonly<Record<LightQuality, { sunTexels: number; lamps: number }>> = {
  draft: { sunTexels: 1024, lamps: 8 },
  normal: { sunTexels: 1536, lamps: 16 },
  fine: { sunTexels: 2560, lamps: MOST_LAMPS },
};

/** It is always day in the Shaded view. */
const LOWEST_DAYLIGHT_DEGREES = 5;

interface LightPicture {
  readonly viewpoint: Viewpoint;
  readonly mode: ViewMode;
  /** In stops. */
  readonly exposure: number;
}

/** The sky, the sun and the lamps with their shadows, as uniforms for a pane's materials. */
export class DirectLight {
  readonly #casters: CasterScene;
  readonly #sun: SunShadows;
  readonly #lamps: LampLights;
  readonly #own = {
    toSun: { value: new Vector3() },
    sunReading: { value: new Vector3() },
    skyRadiance: { value: new Vector3() },
    exposure: { value: BASE_EXPOSURE },
    glows: { value: new Float32Array(MOST_GLOWS) },
  };

  constructor(tables: WorldTables) {
    this.#casters = new CasterScene(tables);
    this.#sun = new SunShadows(this.#casters);
    this.#lamps = new LampLights(this.#casters);
  }

  get uniforms(): Record<string, IUniform> {
    return { ...this.#own, ...this.#sun.uniforms, ...this.#lamps.uniforms };
  }

  /** Draws the shadow maps that are out of date. A picture that has no shadows holds no maps. */
  follow(renderer: WebGLRenderer, world: World, { viewpoint, mode, exposure }: LightPicture): void {
    if (mode.finish !== 'scenic' || viewpoint.orthographic) return this.release();
    const { sky, sun, quality } = world.document.settings.lighting;
    const elevation = mode.isLit ? sun.elevation : Math.max(sun.elevation, LOWEST_DAYLIGHT_DEGREES);
    const { toSun, reading } = sunlightOf({ ...sun, elevation });
    const own = this.#own;
    own.toSun.value.set(...toSun);
    own.sunReading.value.set(...reading);
    own.skyRadiance.value.set(...sky);
    own.exposure.value = BASE_EXPOSURE * 2 ** exposure;
    own.glows.value.set(world.glows);

    const { sunTexels, lamps } = BUDGETS[quality];
    const shines = !mode.isLit || sun.intensity > 0;
    this.#sun.follow(renderer, world, {
      eye: viewpoint.eye,
      toSun: shines ? toSun : undefined,
      texels: sunTexels,
      // Daylight has a sun of its own for the land, which streams too often to redraw for cheaply.
      withTerrain: mode.isLit === true && world.terrains.count > 0,
    });
    if (mode.isLit) this.#lamps.follow(renderer, world, viewpoint, lamps);
    else this.#lamps.release();
  }

  /** Frees the maps. It can follow another world afterwards. */
  release(): void {
    for (const part of [this.#sun, this.#lamps, this.#casters]) part.release();
  }

  dispose(): void {
    this.release();
    this.#casters.dispose();
  }
}
