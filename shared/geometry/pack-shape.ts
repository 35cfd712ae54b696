import { centreOf, sizeOf, type Bounds } from '../math/bounds.ts';
import { perAxis, type Vec3 } from '../math/vector.ts';
import type { Surface } from '../solids/surface.ts';
import { boundCluster, clearCone } from './cluster-bounds.ts';
import type { Hierarchy, HierarchyCluster } from './hierarchy.ts';
import {
  BOX_FLOATS,
  CONE_FLOATS,
  SPHERE_FLOATS,
  THINNEST_HALF_SIZE,
  type ClusterTable,
  type GroupTable,
  type Shape,
} from './shape.ts';
import {
  EDGES_WORD,
  NORMAL_WORD,
  packNormal,
  PAGE_VERTICES,
  POSITION_WORD,
  VERTEX_WORDS,
  viewsOf,
  type VertexViews,
} from './vertex.ts';

/** Takes a shape's built metres to its unit space. */
export interface UnitFrame {
  readonly centre: Vec3;
  readonly halfSize: Vec3;
}

export function unitFrameOf(box: Bounds): UnitFrame {
  const size = sizeOf(box);
  return { centre: centreOf(box), halfSize: perAxis((axis) => Math.max(size[axis] / 2, THINNEST_HALF_SIZE)) };
}

/** Packs a hierarchy whose surfaces lie within `box`. */
export function packShape(hierarchy: Hierarchy, box: Bounds): Shape {
  const frame = unitFrameOf(box);
  const clusters = allocateClusters(hierarchy);
  const triangleCount = clusters.firstTriangle[clusters.count];
  const triangles = new Uint8Array(3 * triangleCount);
  const triangleFaces = new Uint16Array(triangleCount);
  const pages = new PagePacker(frame);
  hierarchy.clusters.forEach((cluster, index) => {
    const first = clusters.firstTriangle[index];
    clusters.page[index] = pages.add(cluster, triangles.subarray(3 * first));
    triangleFaces.set(cluster.triangleFaces, first);
  });
  const { words, floats } = viewsOf(pages.finish());
  hierarchy.clusters.forEach(({ surface, triangleFaces: [face] }, cluster) => {
    boundCluster(clusters, cluster, triangles, floats);
    if (surface.faces[face].twoSided) clearCone(clusters, cluster);
  });
  return {
    box,
    faces: hierarchy.clusters.at(0)?.surface.faces ?? [],
    vertices: words,
    triangles,
    triangleFaces,
    meshletCount: hierarchy.clusters.filter((cluster) => cluster.level === 0).length,
    clusters,
    groups: packGroups(hierarchy, frame),
  };
}

function allocateClusters({ clusters, groups }: Hierarchy): ClusterTable {
  const count = clusters.length;
  const group = new Int32Array(count);
  groups.forEach(({ members }, index) => members.forEach((member) => (group[member] = index)));
  return {
    count,
    firstTriangle: runningTotals(clusters.map((cluster) => cluster.triangleFaces.length)),
    page: new Uint32Array(count),
    boxes: new Float32Array(count * BOX_FLOATS),
    cones: new Float32Array(count * CONE_FLOATS),
    level: new Uint8Array(clusters.map((cluster) => cluster.level)),
    group,
    source: new Int32Array(clusters.map((cluster) => cluster.source)),
  };
}

function packGroups({ groups }: Hierarchy, frame: UnitFrame): GroupTable {
  const spheres = new Float32Array(groups.length * SPHERE_FLOATS);
  groups.forEach(({ centre, radius }, index) => {
    const unitCentre = perAxis((axis) => (centre[axis] - frame.centre[axis]) / frame.halfSize[axis]);
    spheres.set([...unitCentre, radius], index * SPHERE_FLOATS);
  });
  return {
    count: groups.length,
    firstMember: runningTotals(groups.map((group) => group.members.length)),
    members: new Uint32Array(groups.flatMap((group) => group.members)),
    error: new Float32Array(groups.map((group) => group.error)),
    spheres,
  };
}

function runningTotals(counts: readonly number[]): Uint32Array {
  const totals = new Uint32Array(counts.length + 1);
  counts.forEach((count, index) => (totals[index + 1] = totals[index] + count));
  return totals;
}

/** Shared, as most shapes need no more and each is packed in one go. Every packer writes the same words of it. */
const FIRST_PAGE = viewsOf(new Uint32Array(PAGE_VERTICES * VERTEX_WORDS));

/** Lets consecutive clusters share a page of vertices, so that a small solid is drawn as one item. */
class PagePacker {
  readonly #frame: UnitFrame;
  #views: VertexViews = FIRST_PAGE;
  #count = 0;
  #pageStart = 0;
  #surface: Surface | undefined;
  /** For each vertex of the surface, its latest packed copy. Those before the page are out of reach. */
  #copies = new Int32Array(0);

  constructor(frame: UnitFrame) {
    this.#frame = frame;
  }

  /** Writes the cluster's page-relative indices into `target`, and returns its page's first vertex. */
  add({ surface, indices }: HierarchyCluster, target: Uint8Array): number {
    if (surface !== this.#surface) {
      this.#surface = surface;
      this.#copies = new Int32Array(surface.positions.length / 3).fill(-1);
      this.#pageStart = this.#count;
    }
    const start = this.#count;
    if (!this.#fill(surface, indices, target)) {
      for (let at = 0; at < indices.length; at++) this.#copies[indices[at]] = -1;
      this.#pageStart = this.#count = start;
      this.#fill(surface, indices, target);
    }
    return this.#pageStart;
  }

  finish(): Uint32Array {
    return this.#views.words.slice(0, this.#count * VERTEX_WORDS);
  }

  #fill(surface: Surface, indices: Uint32Array, target: Uint8Array): boolean {
    const copies = this.#copies;
    for (let at = 0; at < indices.length; at++) {
      const vertex = indices[at];
      if (copies[vertex] < this.#pageStart) {
        if (this.#count - this.#pageStart === PAGE_VERTICES) return false;
        copies[vertex] = this.#copy(surface, vertex);
      }
      target[at] = copies[vertex] - this.#pageStart;
    }
    return true;
  }

  #copy({ positions, normals, edges }: Surface, vertex: number): number {
    const at = this.#count * VERTEX_WORDS;
    if (at === this.#views.words.length) {
      const grown = new Uint32Array(2 * at);
      grown.set(this.#views.words);
      this.#views = viewsOf(grown);
    }
    const { words, floats, halves } = this.#views;
    const { centre, halfSize } = this.#frame;
    for (let axis = 0; axis < 3; axis++) {
      floats[at + POSITION_WORD + axis] = (positions[3 * vertex + axis] - centre[axis]) / halfSize[axis];
    }
    words[at + NORMAL_WORD] = packNormal(
      normals[3 * vertex] * halfSize[0],
      normals[3 * vertex + 1] * halfSize[1],
      normals[3 * vertex + 2] * halfSize[2],
    );
    for (let edge = 0; edge < 4; edge++) {
      halves[2 * (at + EDGES_WORD) + edge] = edges ? edges[4 * vertex + edge] : 1;
    }
    return this.#count++;
  }
}
