import { planeThrough } from '../math/plane.ts';
import { add, dot, cross, normalise, scale, subtract, ZERO, type Vec3 } from '../math/vector.ts';

export interface SurfaceFace {
  readonly name: string;
  /** sRGB as 0xRRGGBB, where the surface brings a colour of its own in place of the solid's material. */
  readonly colour?: number;
  /** Its triangles are seen from behind as well. */
  readonly twoSided?: true;
  /** It shares no cluster with another face. */
  readonly apart?: true;
}

/** Indexed triangles, anticlockwise as seen from outside. */
export interface Surface {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** `EdgeCoordinates` for each vertex. Absent where the surface has no edges to draw. */
  readonly edges?: Float32Array;
  readonly indices: Uint32Array;
  /** For each triangle, its index in `faces`. */
  readonly triangleFaces: Uint16Array;
  readonly faces: readonly SurfaceFace[];
}

/**
 * Up to four values in [0, 1] that run linearly over a triangle and reach 0 exactly on an edge of
 * its face. The shader draws lines from them, so edges cost no geometry. Unused ones are 1.
 */
export type EdgeCoordinates = readonly [number, number, number, number];

/** A flat convex polygon, anticlockwise as seen from outside. */
export interface Polygon {
  readonly face: string;
  readonly corners: readonly Vec3[];
}

export const NO_EDGES: EdgeCoordinates = [1, 1, 1, 1];

export class SurfaceBuilder {
  readonly #faces: readonly string[];
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #edges: number[] = [];
  readonly #indices: number[] = [];
  readonly #triangleFaces: number[] = [];

  constructor(faces: readonly string[]) {
    this.#faces = faces;
  }

  vertex(position: Vec3, normal: Vec3, edges: EdgeCoordinates): number {
    this.#positions.push(position[0], position[1], position[2]);
    this.#normals.push(normal[0], normal[1], normal[2]);
    this.#edges.push(edges[0], edges[1], edges[2], edges[3]);
    return this.#positions.length / 3 - 1;
  }

  /** Triangulates a convex run of vertices from its first. */
  fan(face: string, vertices: readonly number[]): void {
    for (let last = 2; last < vertices.length; last++) {
      this.#indices.push(vertices[0], vertices[last - 1], vertices[last]);
      this.#triangleFaces.push(this.#faces.indexOf(face));
    }
  }

  /** Give the normal where the first corners may lie all but on a line. */
  polygon(
    { face, corners }: Polygon,
    normal = planeThrough(corners[0], corners[1], corners[2]).normal,
  ): void {
    if (corners.length <= 4) {
      const edges = edgeCoordinatesOf(corners, normal);
      this.fan(
        face,
        corners.map((corner, index) => this.vertex(corner, normal, edges[index])),
      );
      return;
    }
    // Four coordinates cannot serve more edges one each, but one that falls from a hub serves all.
    const hub = this.vertex(scale(corners.reduce(add, ZERO), 1 / corners.length), normal, NO_EDGES);
    const rim = corners.map((corner) => this.vertex(corner, normal, [0, 1, 1, 1]));
    rim.forEach((vertex, index) => this.fan(face, [hub, vertex, rim[(index + 1) % rim.length]]));
  }

  finish(): Surface {
    return {
      positions: new Float32Array(this.#positions),
      normals: new Float32Array(this.#normals),
      edges: new Float32Array(this.#edges),
      indices: new Uint32Array(this.#indices),
      triangleFaces: new Uint16Array(this.#triangleFaces),
      faces: this.#faces.map((name) => ({ name })),
    };
  }
}

export function surfaceOfPolygons(faces: readonly string[], polygons: readonly Polygon[]): Surface {
  const builder = new SurfaceBuilder(faces);
  for (const polygon of polygons) builder.polygon(polygon);
  return builder.finish();
}

export function edgeCoordinatesOf(corners: readonly Vec3[], normal: Vec3): EdgeCoordinates[] {
  const coordinates = corners.map((): [number, number, number, number] => [1, 1, 1, 1]);
  for (let edge = 0; edge < Math.min(corners.length, 4); edge++) {
    const start = corners[edge];
    const end = (edge + 1) % corners.length;
    const inward = normalise(cross(normal, subtract(corners[end], start)));
    let deepest = 0;
    for (let at = 0; at < corners.length; at++) {
      coordinates[at][edge] = at === end ? 0 : dot(subtract(corners[at], start), inward);
      deepest = Math.max(deepest, coordinates[at][edge]);
    }
    for (let at = 0; at < corners.length; at++)
      coordinates[at][edge] = deepest > 0 ? coordinates[at][edge] / deepest : 0;
  }
  return coordinates;
}
