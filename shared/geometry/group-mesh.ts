import type { Surface } from '../solids/surface.ts';
import { numberRecords, type Numbering } from './distinct.ts';
import type { Cluster } from './hierarchy.ts';

export const NO_VERTEX = -1;

/**
 * A group's triangles over vertices of their own, welded wherever position and face agree. Split normals
 * and unwelded triangles then hold nothing back, while the borders of faces stay seams.
 */
export interface GroupMesh {
  readonly indices: Uint32Array;
  readonly positions: Float32Array;
  readonly faces: Uint16Array;
  readonly locks: Uint8Array;
  /** For each welded vertex, the first of a list that runs through `split.next`. */
  readonly firstSplit: Int32Array;
  /** The vertices before welding. */
  readonly split: {
    readonly positions: Float32Array;
    readonly normals: Float32Array;
    readonly next: Int32Array;
    /** Each one's index in the surface. */
    readonly sources: Uint32Array;
  };
}

/** Cuts groups out of a surface, in which no vertex may serve two faces, at the cost of the group alone. */
export class GroupMesher {
  readonly #surface: Surface;
  readonly #points: Uint32Array;
  /** A point and a face for each vertex of the surface. */
  readonly #keys: Uint32Array;
  readonly #welds: Uint32Array;
  /** The place in the group at hand of each vertex, and of each weld. */
  readonly #splitOf: Int32Array;
  readonly #weldedOf: Int32Array;

  constructor(surface: Surface, points: Numbering) {
    const { indices, triangleFaces } = surface;
    const keys = new Uint32Array(2 * points.numbers.length);
    for (let vertex = 0; vertex < points.numbers.length; vertex++) keys[2 * vertex] = points.numbers[vertex];
    for (let at = 0; at < indices.length; at++) keys[2 * indices[at] + 1] = triangleFaces[Math.floor(at / 3)];
    const welds = surface.faces.length > 1 ? numberRecords(keys, 2) : points;
    this.#surface = surface;
    this.#points = points.numbers;
    this.#keys = keys;
    this.#welds = welds.numbers;
    this.#splitOf = new Int32Array(points.numbers.length).fill(NO_VERTEX);
    this.#weldedOf = new Int32Array(welds.count).fill(NO_VERTEX);
  }

  meshOf(members: readonly Cluster[], lockedPoints: Uint8Array): GroupMesh {
    const welds = this.#welds;
    const splitOf = this.#splitOf;
    const weldedOf = this.#weldedOf;
    const indices = new Uint32Array(members.reduce((sum, member) => sum + member.indices.length, 0));
    const sources = new Uint32Array(indices.length);
    let splitCount = 0;
    let weldedCount = 0;
    let corner = 0;
    for (const member of members) {
      for (let at = 0; at < member.indices.length; at++) {
        const vertex = member.indices[at];
        if (splitOf[vertex] === NO_VERTEX) sources[(splitOf[vertex] = splitCount++)] = vertex;
        if (weldedOf[welds[vertex]] === NO_VERTEX) weldedOf[welds[vertex]] = weldedCount++;
        indices[corner++] = weldedOf[welds[vertex]];
      }
    }
    const mesh = this.#gather(indices, sources.subarray(0, splitCount), weldedCount, lockedPoints);
    for (let at = 0; at < splitCount; at++) splitOf[sources[at]] = weldedOf[welds[sources[at]]] = NO_VERTEX;
    return mesh;
  }

  #gather(
    indices: Uint32Array,
    sources: Uint32Array,
    weldedCount: number,
    lockedPoints: Uint8Array,
  ): GroupMesh {
    const surface = this.#surface;
    const positions = new Float32Array(3 * weldedCount);
    const faces = new Uint16Array(weldedCount);
    const locks = new Uint8Array(weldedCount);
    const firstSplit = new Int32Array(weldedCount).fill(NO_VERTEX);
    const split = {
      positions: new Float32Array(3 * sources.length),
      normals: new Float32Array(3 * sources.length),
      next: new Int32Array(sources.length),
      sources,
    };
    for (let at = 0; at < sources.length; at++) {
      const vertex = sources[at];
      const welded = this.#weldedOf[this.#welds[vertex]];
      for (let axis = 0; axis < 3; axis++) {
        positions[3 * welded + axis] = split.positions[3 * at + axis] = surface.positions[3 * vertex + axis];
        split.normals[3 * at + axis] = surface.normals[3 * vertex + axis];
      }
      faces[welded] = this.#keys[2 * vertex + 1];
      locks[welded] = lockedPoints[this.#points[vertex]];
      split.next[at] = firstSplit[welded];
      firstSplit[welded] = at;
    }
    return { indices, positions, faces, locks, firstSplit, split };
  }
}
