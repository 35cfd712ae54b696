import { Vector3 } from 'three';
import type { Lighting } from '../../../shared/level/lighting.ts';
import { sunlightOf } from '../../../shared/lighting/units.ts';
import { BASE_EXPOSURE } from './tone.ts';

/** The level's sky and sun, for every material. */
export class LightUniforms {
  readonly toSun = { value: new Vector3() };
  readonly sunReading = { value: new Vector3() };
  readonly skyRadiance = { value: new Vector3() };
  readonly exposure = { value: BASE_EXPOSURE };

  set({ sky, sun }: Lighting): void {
    const { toSun, reading } = sunlightOf(sun);
    this.toSun.value.set(...toSun);
    this.sunReading.value.set(...reading);
    this.skyRadiance.value.set(...sky);
  }
}
