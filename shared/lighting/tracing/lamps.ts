import { distanceToBounds } from '../../math/bounds.ts';
import { perAxis } from '../../math/vector.ts';
import { lampFalloff, type Lamp } from '../units.ts';
import type { RayScene } from './ray-scene.ts';
import { newRay, RAY_END } from './ray-tree.ts';

const CELL_METRES = 4;
const CELL_BITS = 10;
/** A lamp that is set on a surface is not hidden by it. */
const CLEARANCE_METRES = 0.01;
/** The spot just beside a lamp bounces no more than this. Few rays find it, so it would blotch the room. */
const BRIGHTEST_SHARE = 0.5;

const ray = newRay();

/** A surface that is lit: a point just off it, then its unit normal. */
export type Site = Float64Array;

/** The part of a lamp's reading that would reach a site if nothing were in the way. */
export function shareOf(lamp: Lamp, site: Site): number {
  const x = lamp.position[0] - site[0];
  const y = lamp.position[1] - site[1];
  const z = lamp.position[2] - site[2];
  const facing = x * site[3] + y * site[4] + z * site[5];
  const squared = x * x + y * y + z * z;
  if (facing <= 0 || squared >= lamp.range * lamp.range) return 0;
  const metres = Math.sqrt(squared);
  const cosine = -(x * lamp.axis[0] + y * lamp.axis[1] + z * lamp.axis[2]) / metres;
  return (facing / metres) * lampFalloff(lamp, metres, cosine);
}

export function isInSight(scene: RayScene, { position }: Lamp, site: Site): boolean {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) {
    ray[axis] = site[axis];
    squared += (position[axis] - site[axis]) ** 2;
  }
  const metres = Math.sqrt(squared);
  for (let axis = 0; axis < 3; axis++) ray[3 + axis] = (position[axis] - site[axis]) / metres;
  ray[RAY_END] = metres - CLEARANCE_METRES;
  return !scene.blocks(ray);
}

interface Cell {
  readonly place: readonly number[];
  readonly lamps: readonly Lamp[];
}

/** Lights a site with one shadow ray however many lamps there are, by choosing one as often as it is bright. */
export class Lamps {
  readonly #all: readonly Lamp[];
  readonly #cells = new Map<number, Cell>();
  /** Where the choice falls among the lamps, from 0 to 1. It moves on with each site. */
  choice = 0;

  constructor(all: readonly Lamp[]) {
    this.#all = all;
  }

  addLight(scene: RayScene, site: Site, reading: Float64Array): void {
    if (this.#all.length === 0) return;
    let choice = (this.choice = (this.choice + 0.618_033_988_75) % 1);
    let chosen: Lamp | undefined;
    let total = 0;
    for (const lamp of this.#near(site)) {
      const strength = Math.min(shareOf(lamp, site), BRIGHTEST_SHARE) * brightnessOf(lamp);
      if (strength === 0) continue;
      const chance = strength / (total += strength);
      if (choice < chance) chosen = lamp;
      choice = choice < chance ? choice / chance : (choice - chance) / (1 - chance);
    }
    if (!chosen || !isInSight(scene, chosen, site)) return;
    for (let channel = 0; channel < 3; channel++)
      reading[channel] += (chosen.reading[channel] * total) / brightnessOf(chosen);
  }

  #near(site: Site): readonly Lamp[] {
    const x = Math.floor(site[0] / CELL_METRES);
    const y = Math.floor(site[1] / CELL_METRES);
    const z = Math.floor(site[2] / CELL_METRES);
    const mask = (1 << CELL_BITS) - 1;
    const key = (x & mask) | ((y & mask) << CELL_BITS) | ((z & mask) << (2 * CELL_BITS));
    const known = this.#cells.get(key);
    if (known && known.place[0] === x && known.place[1] === y && known.place[2] === z) return known.lamps;
    const place = [x, y, z];
    const [min, max] = [0, 1].map((end) => perAxis((axis) => (place[axis] + end) * CELL_METRES));
    const lamps = this.#all.filter(({ position, range }) => distanceToBounds({ min, max }, position) < range);
    this.#cells.set(key, { place, lamps });
    return lamps;
  }
}

const brightnessOf = ({ reading }: Lamp): number => reading[0] + reading[1] + reading[2];
