import type { Lighting } from '../../level/lighting.ts';
import { paletteOf, type Material } from '../../level/materials.ts';
import { linearColour } from '../../math/srgb.ts';
import { ZERO, type Vec3 } from '../../math/vector.ts';
import { LIFT_METRES, type FieldSampler } from '../field-sampler.ts';
import { albedoOf, emissionOf, sunlightOf, type Lamp } from '../units.ts';
import { directionsOf } from './directions.ts';
import { FRONT } from './form.ts';
import { Lamps } from './lamps.ts';
import type { RayScene } from './ray-scene.ts';
import { newRay, RAY_END } from './ray-tree.ts';

/** All that decides the light but the solids. */
export interface Sources {
  readonly lighting: Lighting;
  readonly materials: readonly Material[];
  readonly lamps: readonly Lamp[];
}

/** No real paint is whiter, and light among perfect whites would never settle. */
const WHITEST = 0.95;
const OFF_SURFACE_METRES = 0.002;
const ENDLESS = 1e12;

const lookOf = (albedo: Vec3, emission: Vec3): Float64Array =>
  Float64Array.of(...albedo.map((part) => Math.min(part, WHITEST)), ...emission);

/** The light that arrives at a point: the sky, and surfaces lit by the sun, the lamps and the field itself. */
export class Radiance {
  readonly #scene: RayScene;
  readonly #sampler: FieldSampler;
  readonly #lamps: Lamps;
  readonly #sky: Float64Array;
  readonly #sun: Float64Array | undefined;
  /** An albedo, then an emission, by the id of a material or by a model's own colour. */
  readonly #looks = new Map<string | number, Float64Array>();
  readonly #ray = newRay();
  readonly #sunRay = newRay();
  readonly #site = new Float64Array(6);
  readonly #colour = new Float64Array(3);

  constructor(scene: RayScene, sampler: FieldSampler, { lighting, materials, lamps }: Sources) {
    this.#scene = scene;
    this.#sampler = sampler;
    this.#lamps = new Lamps(lamps);
    this.#sky = Float64Array.from(lighting.sky);
    const { toSun, reading } = sunlightOf(lighting.sun);
    this.#sun = lighting.sun.intensity > 0 ? Float64Array.from(reading) : undefined;
    this.#sunRay.set(toSun, 3);
    for (const material of paletteOf(materials).values())
      this.#looks.set(material.id, lookOf(albedoOf(material), emissionOf(material)));
  }

  /**
   * Adds the harmonics of each of `count` rays to `light`, and returns how many saw the sky. `turn`, from 0
   * to 1, picks the rays, so the same turn gives the same answer while nothing changes.
   */
  addAround(position: Vec3, count: number, turn: number, light: Float64Array): number {
    const directions = directionsOf(count);
    const ray = this.#ray;
    const [cosine, sine] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
    let skyRays = 0;
    this.#lamps.choice = turn;
    ray.set(position);
    for (let at = 0; at < directions.length; at += 3) {
      ray[3] = cosine * directions[at] - sine * directions[at + 2];
      ray[4] = directions[at + 1];
      ray[5] = sine * directions[at] + cosine * directions[at + 2];
      ray[RAY_END] = ENDLESS;
      let colour = this.#sky;
      if (!this.#scene.trace(ray)) skyRays++;
      else if (this.#scene.side === FRONT) colour = this.#shade();
      else continue;
      for (let channel = 0; channel < 3; channel++) {
        const value = colour[channel];
        light[channel] += value;
        light[3 * channel + 3] += 2 * value * ray[3];
        light[3 * channel + 4] += 2 * value * ray[4];
        light[3 * channel + 5] += 2 * value * ray[5];
      }
    }
    return skyRays;
  }

  #shade(): Float64Array {
    const scene = this.#scene;
    const sampler = this.#sampler;
    const ray = this.#ray;
    const sunRay = this.#sunRay;
    const site = this.#site;
    const colour = this.#colour;
    const look = this.#lookOfHit();
    for (let axis = 0; axis < 3; axis++) {
      site[3 + axis] = scene.normal[axis];
      // Back along the ray, since a step along the normal could cross a thin wall in a corner.
      sunRay[axis] = site[axis] = ray[axis] + Math.max(ray[RAY_END] - OFF_SURFACE_METRES, 0) * ray[3 + axis];
    }
    sampler.begin();
    sampler.gather(
      site[0] + LIFT_METRES * site[3],
      site[1] + LIFT_METRES * site[4],
      site[2] + LIFT_METRES * site[5],
    );
    for (let channel = 0; channel < 3; channel++)
      colour[channel] = sampler.channel(channel, site[3], site[4], site[5]);
    const facing = site[3] * sunRay[3] + site[4] * sunRay[4] + site[5] * sunRay[5];
    sunRay[RAY_END] = ENDLESS;
    if (this.#sun && facing > 0 && !scene.blocks(sunRay))
      for (let channel = 0; channel < 3; channel++) colour[channel] += facing * this.#sun[channel];
    this.#lamps.addLight(scene, site, colour);
    for (let channel = 0; channel < 3; channel++)
      colour[channel] = look[channel] * colour[channel] + look[3 + channel];
    return colour;
  }

  #lookOfHit(): Float64Array {
    const { solid, face } = this.#scene;
    const key = solid.faces?.[face.name]?.material ?? face.colour ?? solid.material;
    let look = this.#looks.get(key);
    if (!look)
      this.#looks.set(key, (look = lookOf(typeof key === 'number' ? linearColour(key) : ZERO, ZERO)));
    return look;
  }
}
