import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import type { Surface } from '../solids/surface.ts';
import { writeTrianglePlane } from './cluster-bounds.ts';
import { inCompactOrder } from './compact-order.ts';
import { GroupMesher, NO_VERTEX, type GroupMesh } from './group-mesh.ts';
import type { Numbering } from './distinct.ts';
import { FEWEST_PARENT_TRIANGLES, type Cluster } from './hierarchy.ts';
import { buildMeshlets } from './meshlets.ts';

/** A group that keeps more of its triangles than this has not shrunk. */
const MOST_KEPT = 0.85;
/** The last collapse may take a few triangles more than were asked for. */
const FEWEST_ASKED = FEWEST_PARENT_TRIANGLES + 4;
/**
 * The least error, in triangle widths. Flat parts lose shading as they lose vertices, and must still give
 * way to their meshlets up close.
 */
const LEAST_ERROR_WIDTHS = 0.02;
/** A corner shares the normal of another at its position if that is this near its triangle's own. */
const SHARED_NORMAL_COSINE = 0.97;

export interface Simplified {
  readonly parents: Cluster[];
  /** How far they stray from the clusters that they were made from, in metres. */
  readonly error: number;
}

/** Halves groups of one surface's clusters. Parents use the surface's own vertices. */
export class GroupSimplifier {
  static readonly ready = MeshoptSimplifier.ready;
  readonly #surface: Surface;
  readonly #mesher: GroupMesher;

  constructor(surface: Surface, points: Numbering) {
    this.#surface = surface;
    this.#mesher = new GroupMesher(surface, points);
  }

  /** `locked` has a flag for each point. Nothing, if the group will not shrink. */
  simplify(members: readonly Cluster[], locked: Uint8Array): Simplified | undefined {
    const mesh = this.#mesher.meshOf(members, locked);
    const strict = halve(mesh, []);
    // Where faces meet too often to be kept apart, they may run into each other by a triangle's width.
    const halved = strict ?? halve(mesh, ['Permissive']);
    if (!halved) return undefined;
    const [indices, error] = halved;
    const leastError = meanEdgeLength(mesh.positions, indices) * (strict ? LEAST_ERROR_WIDTHS : 1);
    return { parents: this.#split(mesh, indices), error: Math.max(error, leastError) };
  }

  #split(mesh: GroupMesh, welded: Uint32Array): Cluster[] {
    const triangleFaces = new Uint16Array(welded.length / 3).map((_, at) => mesh.faces[welded[3 * at]]);
    const { positions, normals, sources } = mesh.split;
    const indices = chooseNormals(mesh, welded);
    const surface = { positions, normals, indices, triangleFaces, faces: this.#surface.faces };
    const parents = buildMeshlets(inCompactOrder(surface, 1), 1);
    for (const parent of parents) {
      for (let at = 0; at < parent.indices.length; at++) parent.indices[at] = sources[parent.indices[at]];
    }
    return parents;
  }
}

function halve(
  { indices, positions, locks }: GroupMesh,
  flags: SimplifierFlags[],
): [Uint32Array, number] | undefined {
  const target = 3 * Math.max(Math.floor(indices.length / 6), FEWEST_ASKED);
  if (target > MOST_KEPT * indices.length) return undefined;
  const noAttributes = new Float32Array(0);
  // prettier-ignore
  const halved = MeshoptSimplifier.simplifyWithAttributes(
    indices, positions, 3, noAttributes, 0, [], locks, target, Infinity, ['ErrorAbsolute', ...flags],
  );
  const kept = halved[0].length;
  return kept >= 3 * FEWEST_PARENT_TRIANGLES && kept <= MOST_KEPT * indices.length ? halved : undefined;
}

function meanEdgeLength(positions: Float32Array, indices: Uint32Array): number {
  let sum = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const from = 3 * indices[at];
    const to = 3 * indices[at + 1];
    let squared = 0;
    for (let axis = 0; axis < 3; axis++) squared += (positions[to + axis] - positions[from + axis]) ** 2;
    sum += Math.sqrt(squared);
  }
  return sum / (indices.length / 3);
}

/** Gives each corner the split vertex, of those welded there, whose normal suits its new triangle. */
function chooseNormals({ positions, firstSplit, split }: GroupMesh, welded: Uint32Array): Uint32Array {
  const { normals, next } = split;
  const chosen = new Uint32Array(welded.length);
  const latest = firstSplit.slice();
  const plane = new Float64Array(4);
  const cosineOf = (vertex: number): number =>
    plane[0] * normals[3 * vertex] + plane[1] * normals[3 * vertex + 1] + plane[2] * normals[3 * vertex + 2];
  for (let at = 0; at < welded.length; at += 3) {
    writeTrianglePlane(plane, 0, positions, 3 * welded[at], 3 * welded[at + 1], 3 * welded[at + 2]);
    for (let corner = at; corner < at + 3; corner++) {
      let best = latest[welded[corner]];
      if (cosineOf(best) < SHARED_NORMAL_COSINE) {
        for (let other = firstSplit[welded[corner]]; other !== NO_VERTEX; other = next[other]) {
          if (cosineOf(other) > cosineOf(best)) best = other;
        }
      }
      chosen[corner] = latest[welded[corner]] = best;
    }
  }
  return chosen;
}
