import { add, cross, normalise, perAxis, scale, type Vec3 } from '../math/vector.ts';
import {
  BRICK_STEPS,
  LIGHT_FLOATS,
  probeIndex,
  probeWord,
  ROUGH,
  type FieldShape,
  type Probes,
} from './probe-layout.ts';

// The shader in renderer/draw/light/ambient.ts samples in the same way, with these same numbers.

/** A surface is read this far in front of itself. */
export const LIFT_METRES = 0.08;
/** A probe's weight falls by e at this depth behind its walls, plus this part of its spacing. */
export const SOFTNESS_METRES = 0.02;
export const SOFTNESS_SPACINGS = 0.02;
/** Where the eight probes around a point weigh less than this, those of the next cells are asked too. */
export const SCANT_WEIGHT = 0.01;
export const SEARCH_SPACINGS = 0.75;
/** The weight of darkness: a point that no probe sees is black, and takes nothing from beyond a wall. */
export const DARK_WEIGHT = 1e-9;
/** Probes farther apart than this miss whole streets, so there the least hidden ones have to do. */
export const WIDEST_STRICT_SPACING = 2;
export const GREATEST_EXPONENT = 72;

export const softnessAt = (spacing: number): number => SOFTNESS_METRES + SOFTNESS_SPACINGS * spacing;

/** Interpolates probes, each weighed by its validity and by whether it sees the point. */
export class FieldSampler {
  /** What has been gathered since `begin`, not yet divided by `weight`. */
  readonly light = new Float64Array(LIGHT_FLOATS);
  weight = 0;
  /** The first word of the probe that weighed most in the last `blend`. */
  heaviest = 0;
  /** Of the brick that the point being lit is in, in metres. */
  spacing = 0;

  readonly #shape: FieldShape;
  readonly #probes: Probes;

  constructor(shape: FieldShape, probes: Probes) {
    this.#shape = shape;
    this.#probes = probes;
  }

  begin(): void {
    for (let at = 0; at < LIGHT_FLOATS; at++) this.light[at] = 0;
    this.weight = 0;
  }

  /** Adds the eight probes of a brick around a place in its steps, as seen from the place plus `away`. */
  // prettier-ignore
  blend(
    slot: number, u: number, v: number, w: number, sharpness: number,
    share = 1, awayU = 0, awayV = 0, awayW = 0,
  ): void {
    const probes = this.#probes;
    const i = Math.min(u | 0, BRICK_STEPS - 1);
    const j = Math.min(v | 0, BRICK_STEPS - 1);
    const k = Math.min(w | 0, BRICK_STEPS - 1);
    let most = 0;
    for (let corner = 0; corner < 8; corner++) {
      const a = i + (corner & 1);
      const b = j + ((corner >> 1) & 1);
      const c = k + (corner >> 2);
      const word = probeWord(slot, probeIndex(a, b, c));
      let weight = share * (1 - Math.abs(u - a)) * (1 - Math.abs(v - b)) * (1 - Math.abs(w - c));
      if (weight <= 0 || probes.stateAt(word) < ROUGH) continue;
      const depth = sharpness * probes.depthBehindWalls(word, u - a + awayU, v - b + awayV, w - c + awayW);
      if (depth > 0) weight *= Math.exp(-Math.min(depth * depth, GREATEST_EXPONENT));
      probes.addLight(word, weight, this.light);
      this.weight += weight;
      if (weight > most) {
        most = weight;
        this.heaviest = word;
      }
    }
  }

  /** The same around a point of the world, as seen from `away` metres beside it. */
  gather(x: number, y: number, z: number, share = 1, away?: Vec3): void {
    const { origin, cellMetres, cells } = this.#shape;
    const { words } = this.#probes;
    const u = (x - origin[0]) / cellMetres;
    const v = (y - origin[1]) / cellMetres;
    const w = (z - origin[2]) / cellMetres;
    if (!(u >= 0 && v >= 0 && w >= 0 && u < cells && v < cells && w < cells)) return;
    let size = cells;
    let link = words[0];
    while ((link & 1) === 0) {
      size >>= 1;
      link = words[(link >> 1) + (u & size ? 1 : 0) + (v & size ? 2 : 0) + (w & size ? 4 : 0)];
    }
    const steps = BRICK_STEPS / size;
    const spacing = cellMetres / steps;
    if (!away) this.spacing = spacing;
    // The walls of a far coarser brick are not placed finely enough to be trusted here.
    else if (spacing > 2 * this.spacing) return;
    this.blend(
      link >> 1,
      (u - (u & -size)) * steps,
      (v - (v & -size)) * steps,
      (w - (w & -size)) * steps,
      spacing / softnessAt(this.spacing),
      share,
      away ? away[0] / spacing : 0,
      away ? away[1] / spacing : 0,
      away ? away[2] / spacing : 0,
    );
  }

  /** One channel of the reading of what has been gathered. */
  channel(channel: number, x: number, y: number, z: number): number {
    const { light, spacing } = this;
    const at = 3 + 3 * channel;
    const sum = light[channel] + light[at] * x + light[at + 1] * y + light[at + 2] * z;
    return sum > 0 ? sum / (this.weight + (spacing > WIDEST_STRICT_SPACING ? 0 : DARK_WEIGHT)) : 0;
  }

  /** Irradiance / π on a surface with this unit normal. */
  read(point: Vec3, normal: Vec3): Vec3 {
    const lifted = add(point, scale(normal, LIFT_METRES));
    this.begin();
    this.gather(...lifted);
    const { spacing } = this;
    const share = SCANT_WEIGHT - this.weight;
    if (share > 0) {
      // The corner of a turned room can poke into a cell that has no probe in that room.
      const across = normalise(cross(normal, Math.abs(normal[1]) < 0.7 ? [0, 1, 0] : [1, 0, 0]));
      const along = cross(normal, across);
      for (const side of [across, along, scale(across, -1), scale(along, -1)]) {
        const shift = scale(add(side, normal), SEARCH_SPACINGS * spacing);
        this.gather(...add(lifted, shift), share, scale(shift, -1));
      }
    }
    return perAxis((channel) => this.channel(channel, ...normal));
  }
}
