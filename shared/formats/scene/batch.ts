import { boundsOfPositions } from '../../math/bounds.ts';
import { grown } from '../../math/grow.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { PosedVertices } from './baking.ts';
import type { Finish, Part } from './part.ts';

/** Gathers the triangles of many solids into one part about an origin. */
export class Batch {
  readonly #origin: Vec3;
  #positions = new Float32Array(0);
  #normals = new Float32Array(0);
  #uvs = new Float32Array(0);
  #indices = new Uint32Array(0);
  #vertices = 0;
  #corners = 0;

  constructor(origin: Vec3) {
    this.#origin = origin;
  }

  /** Takes only the vertices that `indices` use. */
  add({ positions, normals, uvs }: PosedVertices, indices: Uint32Array): void {
    const copies = new Int32Array(positions.length / 3).fill(-1);
    const most = this.#vertices + copies.length;
    this.#positions = grown(this.#positions, 3 * most);
    this.#normals = grown(this.#normals, 3 * most);
    this.#uvs = grown(this.#uvs, 2 * most);
    this.#indices = grown(this.#indices, this.#corners + indices.length);
    for (const vertex of indices) {
      if (copies[vertex] < 0) {
        const copy = (copies[vertex] = this.#vertices++);
        for (let axis = 0; axis < 3; axis++) {
          this.#positions[3 * copy + axis] = positions[3 * vertex + axis] - this.#origin[axis];
          this.#normals[3 * copy + axis] = normals[3 * vertex + axis];
        }
        this.#uvs[2 * copy] = uvs[2 * vertex];
        this.#uvs[2 * copy + 1] = uvs[2 * vertex + 1];
      }
      this.#indices[this.#corners++] = copies[vertex];
    }
  }

  toPart(finish: Finish): Part {
    const positions = this.#positions.subarray(0, 3 * this.#vertices);
    return {
      finish,
      positions,
      normals: this.#normals.subarray(0, 3 * this.#vertices),
      uvs: this.#uvs.subarray(0, 2 * this.#vertices),
      indices: this.#indices.subarray(0, this.#corners),
      bounds: boundsOfPositions(positions),
      leanings: 0b111,
    };
  }
}
