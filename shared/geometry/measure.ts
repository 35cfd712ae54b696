import { cross, dot, vectorAt, type Vec3 } from '../math/vector.ts';
import type { Surface } from '../solids/surface.ts';
import { unitFrameOf } from './pack-shape.ts';
import { triangleCountOf, type Shape } from './shape.ts';
import { positionOf, VERTEX_WORDS, viewsOf } from './vertex.ts';

/** Numbers the distinct positions that it is shown, so that triangles can be compared by where they are. */
class PointNumbers {
  readonly #numbers = new Map<string, number>();

  of(point: Vec3): number {
    const key = point.join();
    return this.#numbers.get(key) ?? (this.#numbers.set(key, this.#numbers.size), this.#numbers.size - 1);
  }
}

/** The clusters' triangles as three packed vertex indices each. */
function cornersOf({ clusters, triangles }: Shape, chosen: Iterable<number>): number[] {
  const corners: number[] = [];
  for (const cluster of chosen) {
    for (let at = 3 * clusters.firstTriangle[cluster]; at < 3 * clusters.firstTriangle[cluster + 1]; at++) {
      corners.push(clusters.page[cluster] + triangles[at]);
    }
  }
  return corners;
}

function pointsOf(shape: Shape, chosen: Iterable<number>, numbers: PointNumbers): number[] {
  const views = viewsOf(shape.vertices);
  const known: number[] = Array.from({ length: shape.vertices.length / VERTEX_WORDS });
  return cornersOf(shape, chosen).map((vertex) => (known[vertex] ??= numbers.of(positionOf(views, vertex))));
}

export const meshletsOf = (shape: Shape): number[] => [...Array(shape.meshletCount).keys()];

/** Edges that no other triangle runs back along. Vertices at the same position count as one. */
export function countOpenEdges(shape: Shape, clusters: Iterable<number>): number {
  const points = pointsOf(shape, clusters, new PointNumbers());
  const forward: number[] = [];
  const backward: number[] = [];
  points.forEach((from, at) => {
    const to = points[at % 3 === 2 ? at - 2 : at + 1];
    if (from < to) forward.push(from * 2 ** 26 + to);
    if (from > to) backward.push(to * 2 ** 26 + from);
  });
  const { onlyFirst, onlySecond } = countDifferences(forward, backward);
  return onlyFirst + onlySecond;
}

/** The enclosed volume in unit space, where the whole box holds 8. */
export function unitVolumeOf(shape: Shape): number {
  const views = viewsOf(shape.vertices);
  const corners = cornersOf(shape, meshletsOf(shape));
  let sum = 0;
  for (let at = 0; at < corners.length; at += 3) {
    sum += dot(
      positionOf(views, corners[at]),
      cross(positionOf(views, corners[at + 1]), positionOf(views, corners[at + 2])),
    );
  }
  return sum / 6;
}

export interface Coverage {
  readonly missing: number;
  readonly duplicate: number;
}

/** Source triangles that the meshlets lack, and triangles that they hold too often. Winding counts. */
export function coverageOf(shape: Shape, { positions, indices }: Surface): Coverage {
  const { centre, halfSize } = unitFrameOf(shape.box);
  const numbers = new PointNumbers();
  const unit = positions.map((value, at) => (value - centre[at % 3]) / halfSize[at % 3]);
  const known = Array.from({ length: unit.length / 3 }, (_, vertex) =>
    numbers.of(vectorAt(unit, 3 * vertex)),
  );
  const edgeNumbers = new Map<number, number>();
  const keysOf = (points: readonly number[]): number[] =>
    Array.from({ length: points.length / 3 }, (_, triangle) => {
      const [a, b, c] = leastFirst(vectorAt(points, 3 * triangle));
      const edge = a * 2 ** 26 + b;
      if (!edgeNumbers.has(edge)) edgeNumbers.set(edge, edgeNumbers.size);
      return edgeNumbers.get(edge)! * 2 ** 26 + c;
    });
  const source = keysOf(Array.from(indices, (vertex) => known[vertex]));
  const { onlyFirst, onlySecond } = countDifferences(
    source,
    keysOf(pointsOf(shape, meshletsOf(shape), numbers)),
  );
  return { missing: onlyFirst, duplicate: onlySecond };
}

export function largestMeshletOf(shape: Shape): { vertices: number; triangles: number } {
  let vertices = 0;
  let triangles = 0;
  for (const meshlet of meshletsOf(shape)) {
    vertices = Math.max(vertices, new Set(cornersOf(shape, [meshlet])).size);
    triangles = Math.max(triangles, triangleCountOf(shape, meshlet));
  }
  return { vertices, triangles };
}

const leastFirst = ([a, b, c]: Vec3): Vec3 => (a <= b && a <= c ? [a, b, c] : b <= c ? [b, c, a] : [c, a, b]);

/** Compares two collections in which a key may come more than once. */
function countDifferences(first: number[], second: number[]): { onlyFirst: number; onlySecond: number } {
  const a = Float64Array.from(first).toSorted();
  const b = Float64Array.from(second).toSorted();
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared++;
    const step = a[i] - b[j];
    if (step <= 0) i++;
    if (step >= 0) j++;
  }
  return { onlyFirst: a.length - shared, onlySecond: b.length - shared };
}
