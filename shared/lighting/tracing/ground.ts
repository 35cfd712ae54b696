import type { Terrain } from '../../solids/terrain.ts';
import { fieldOf, newSample, type Field } from '../../terrain/field.ts';
import { FRONT, INSIDE, setContact, type TracedForm } from './form.ts';
import { HeightGrid } from './height-grid.ts';
import { RAY_END, type FlatRay } from './ray-tree.ts';

const LEAST_STEP_METRES = 0.25;
/** A step is at least this part of the way so far. */
const STEP_GROWTH = 0.4;
const HALVINGS = 5;

/**
 * A terrain's formula. Steps that can miss no crossing would take a hundred times as long, so these grow with
 * the distance: a ray may pass through the tip of a far hill, which soft light does not show.
 */
export class Ground implements TracedForm {
  readonly faces = [{ name: 'top' }, { name: 'sea' }];
  readonly #field: Field;
  readonly #heights: HeightGrid;
  readonly #sea: number;
  readonly #reach: readonly number[];
  readonly #sample = newSample();

  constructor(terrain: Terrain) {
    this.#field = fieldOf(terrain, 'drawn');
    this.#heights = new HeightGrid(this.#field, terrain.size[0], terrain.size[2]);
    this.#sea = terrain.seaLevel ?? -Infinity;
    this.#reach = terrain.size.map((metres) => metres / 2);
  }

  trace(ray: FlatRay): boolean {
    const field = this.#field;
    let above = 0;
    let end = ray[RAY_END];
    for (let axis = 0; axis < 3; axis += 2) {
      const rate = ray[3 + axis] || 1e-30;
      const reach = Math.sign(rate) * this.#reach[axis];
      above = Math.max(above, (-reach - ray[axis]) / rate);
      end = Math.min(end, (reach - ray[axis]) / rate);
    }
    if (above > end) return false;
    let gap = this.#gapAt(ray, above);
    if (gap < 0) {
      if (above > 0) return false;
      ray[RAY_END] = 0;
      return setContact(0, 1, 0, 0, INSIDE);
    }
    if (ray[4] > 0) end = Math.min(end, (Math.max(field.high, this.#sea) - ray[1]) / ray[4]);
    const closing = field.slope * Math.hypot(ray[3], ray[5]) - ray[4];
    while (above < end && closing > 0) {
      let next = Math.min(above + Math.max(gap / closing, LEAST_STEP_METRES + STEP_GROWTH * above), end);
      gap = this.#gapAt(ray, next);
      if (gap >= 0) {
        above = next;
        continue;
      }
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (above + next) / 2;
        if (this.#gapAt(ray, middle) < 0) next = middle;
        else above = middle;
      }
      ray[RAY_END] = above;
      const { height, dx, dz } = field.sample(ray[0] + above * ray[3], ray[2] + above * ray[5], this.#sample);
      return height < this.#sea ? setContact(0, 1, 0, 1, FRONT) : setContact(-dx, 1, -dz, 0, FRONT);
    }
    return false;
  }

  #gapAt(ray: FlatRay, distance: number): number {
    const y = ray[1] + distance * ray[4];
    const height = this.#heights.heightAt(ray[0] + distance * ray[3], y, ray[2] + distance * ray[5]);
    return y - Math.max(height, this.#sea);
  }
}
