import { BOX_FLOATS, type Shape } from '../geometry/shape.ts';
import { POSITION_WORD, VERTEX_WORDS, viewsOf } from '../geometry/vertex.ts';
import type { Bounds, OrientedBox } from '../math/bounds.ts';
import { AXES } from '../math/vector.ts';

/** The tight bounds of placed meshlets, which for a turned sphere are smaller than those of its box. */
export class SurfaceBounds {
  readonly #min: [number, number, number] = [Infinity, Infinity, Infinity];
  readonly #max: [number, number, number] = [-Infinity, -Infinity, -Infinity];

  add(shape: Shape, { centre, basis, halfSize }: OrientedBox): void {
    for (const axis of AXES) {
      const x = basis[0][axis] * halfSize[0];
      const y = basis[1][axis] * halfSize[1];
      const z = basis[2][axis] * halfSize[2];
      const reach = Math.abs(x) + Math.abs(y) + Math.abs(z);
      if (centre[axis] - reach >= this.#min[axis] && centre[axis] + reach <= this.#max[axis]) continue;

      const { floats } = viewsOf(shape.vertices);
      const { firstTriangle, page, boxes } = shape.clusters;
      for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++) {
        const box = meshlet * BOX_FLOATS;
        let low = centre[axis];
        let high = centre[axis];
        for (let local = 0; local < 3; local++) {
          const step = local === 0 ? x : local === 1 ? y : z;
          low += step * boxes[box + local + (step < 0 ? 3 : 0)];
          high += step * boxes[box + local + (step < 0 ? 0 : 3)];
        }
        if (low >= this.#min[axis] && high <= this.#max[axis]) continue;
        for (let corner = 3 * firstTriangle[meshlet]; corner < 3 * firstTriangle[meshlet + 1]; corner++) {
          const at = (page[meshlet] + shape.triangles[corner]) * VERTEX_WORDS + POSITION_WORD;
          const value = centre[axis] + floats[at] * x + floats[at + 1] * y + floats[at + 2] * z;
          this.#min[axis] = Math.min(this.#min[axis], value);
          this.#max[axis] = Math.max(this.#max[axis], value);
        }
      }
    }
  }

  result(): Bounds | null {
    return this.#min[0] === Infinity ? null : { min: this.#min, max: this.#max };
  }
}
