import { boundsOfPositions, type Bounds } from '../../math/bounds.ts';
import type { Vec3 } from '../../math/vector.ts';
import type { Surface } from '../../solids/surface.ts';

/** How a face differs from the rest of its solid. A material goes before a colour. */
export interface Finish {
  readonly material?: string;
  readonly colour?: number;
  readonly twoSided?: true;
}

/** UVs that are worked out for each stretch, so that they are always in metres. */
interface Projection {
  /** For each vertex: a side of the box, from −X, +X to +Z, or `OWN_PLANE`. */
  readonly sides: Uint8Array;
  readonly origin: Vec3;
}

/** The triangles of a surface that have one finish. */
export interface Part {
  readonly finish: Finish;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Projection | Float32Array;
  readonly indices: Uint32Array;
  readonly bounds: Bounds;
  /** Bit `a` is set if some normal leans between the two axes other than `a`. */
  readonly leanings: number;
}

export const OWN_PLANE = 6;
const PROJECTIONS = OWN_PLANE + 1;
/** A smaller share of a normal is rounding error. */
const LEAST_LEAN = 1e-7;

/** `finishes` has one for each face. */
export function partsOf(surface: Surface, finishes: readonly Finish[], origin: Vec3): Part[] {
  const { indices, triangleFaces } = surface;
  const sets = new Map<string, { finish: Finish; triangles: number[] }>();
  const trianglesByFace = finishes.map((finish) => {
    const key = `${finish.twoSided} ${finish.colour} ${finish.material === undefined} ${finish.material}`;
    if (!sets.has(key)) sets.set(key, { finish, triangles: [] });
    return sets.get(key)!.triangles;
  });
  triangleFaces.forEach((face, triangle) => trianglesByFace[face].push(triangle));

  // A vertex is split for each projection that its triangles use. Copies count from 1, through all parts.
  const copies = new Uint32Array((surface.positions.length / 3) * PROJECTIONS);
  let copied = 0;
  return [...sets.values()]
    .filter(({ triangles }) => triangles.length > 0)
    .map(({ finish, triangles }): Part => {
      const first = copied + 1;
      const sources: number[] = [];
      const own = new Uint32Array(3 * triangles.length);
      triangles.forEach((triangle, at) => {
        const side = sideOf(surface, triangle);
        for (let corner = 0; corner < 3; corner++) {
          const source = indices[3 * triangle + corner] * PROJECTIONS + side;
          if (copies[source] < first) {
            copies[source] = ++copied;
            sources.push(source);
          }
          own[3 * at + corner] = copies[source] - first;
        }
      });
      const [positions, normals] = [surface.positions, surface.normals].map((all) => gathered(all, sources));
      const sides = new Uint8Array(sources.map((source) => source % PROJECTIONS));
      const bounds = boundsOfPositions(positions);
      const leanings = leaningsOf(normals);
      return { finish, positions, normals, uvs: { sides, origin }, indices: own, bounds, leanings };
    });
}

function gathered(vectors: Float32Array, sources: readonly number[]): Float32Array {
  const copy = new Float32Array(3 * sources.length);
  sources.forEach((source, at) => {
    const from = 3 * Math.floor(source / PROJECTIONS);
    for (let axis = 0; axis < 3; axis++) copy[3 * at + axis] = vectors[from + axis];
  });
  return copy;
}

/** A flat triangle is projected on its own plane, and a smooth one on the side of the box that it faces most. */
function sideOf({ indices, normals }: Surface, triangle: number): number {
  const a = 3 * indices[3 * triangle];
  const b = 3 * indices[3 * triangle + 1];
  const c = 3 * indices[3 * triangle + 2];
  let [side, most, axes, isFlat] = [0, 0, 0, true];
  for (let axis = 0; axis < 3; axis++) {
    const sum = normals[a + axis] + normals[b + axis] + normals[c + axis];
    isFlat &&= normals[a + axis] === normals[b + axis] && normals[a + axis] === normals[c + axis];
    if (Math.abs(sum) > LEAST_LEAN) axes++;
    if (Math.abs(sum) <= most) continue;
    most = Math.abs(sum);
    side = 2 * axis + Number(sum > 0);
  }
  return isFlat && axes > 1 ? OWN_PLANE : side;
}

function leaningsOf(normals: Float32Array): number {
  let leanings = 0;
  for (let at = 0; at < normals.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const lean = normals[at + ((axis + 1) % 3)] * normals[at + ((axis + 2) % 3)];
      if (Math.abs(lean) > LEAST_LEAN) leanings |= 1 << axis;
    }
  }
  return leanings;
}
