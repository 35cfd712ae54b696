import { heightAbove, planeThrough, type Plane } from '../math/plane.ts';
import { rotate, unrotate } from '../math/rotation.ts';
import { add, cross, dot, normalise, scale, subtract, vectorAt, type Vec3 } from '../math/vector.ts';
import { parametricKindOf } from '../solids/kinds.ts';
import type { SizedSolid } from '../solids/solid.ts';
import type { Body } from './body.ts';
import type { Region } from './regions.ts';
import { ASKEW } from './shared-planes.ts';

/** The normal that a round face is shaded with, at a point of one of its flat sides. */
export type Shading = (point: Vec3) => Vec3;

interface RoundTriangle extends Plane {
  readonly face: string;
  readonly corners: readonly Vec3[];
  readonly normals: readonly Vec3[];
}

const FLAT_COSINE = 1 - 1e-6;
/** A surface has 32-bit corners, so its planes are only this near to those of the pieces. */
const SAME_SIDE_COSINE = 1 - 1e-5;
const SAME_SIDE_SHARE = 1e-3;

/** Differs by at most 1 between planes that are the same side. */
const leanOf = ({ normal }: Plane): number => Math.round(dot(normal, ASKEW) / Math.acos(SAME_SIDE_COSINE));

/** Finds the normals that the kinds' own surfaces have. */
export class Shadings {
  readonly #triangles = new Map<Body, Map<number, RoundTriangle[]>>();

  /** Nothing, for a region that is shaded flat. */
  of({ side, normal }: Region): Shading | undefined {
    const { body, source } = side;
    if (!source) return undefined;
    if (!this.#triangles.has(body)) this.#triangles.set(body, Map.groupBy(roundTrianglesOf(body), leanOf));
    const byLean = this.#triangles.get(body)!;
    let best: RoundTriangle | undefined;
    let nearest = SAME_SIDE_COSINE;
    for (const triangle of [-1, 0, 1].flatMap((step) => byLean.get(leanOf(source) + step) ?? [])) {
      const cosine = dot(triangle.normal, source.normal);
      if (cosine <= nearest || triangle.face !== source.face) continue;
      if (Math.abs(heightAbove(source, triangle.corners[0])) > SAME_SIDE_SHARE * body.radius) continue;
      [best, nearest] = [triangle, cosine];
    }
    if (!best) return undefined;
    const { corners, normals } = best;
    const sign = Math.sign(dot(normal, side.normal));
    return (point) => {
      const local = unrotate(body.basis, subtract(point, body.origin));
      const spokes = corners.map((corner) => subtract(corner, local));
      const weighted = normals.map((each, at) =>
        scale(each, sign * dot(source.normal, cross(spokes[(at + 1) % 3], spokes[(at + 2) % 3]))),
      );
      return rotate(body.basis, normalise(weighted.reduce(add)));
    };
  }
}

function roundTrianglesOf({ form }: Body): RoundTriangle[] {
  const surface = parametricKindOf(form).surface(form as SizedSolid);
  const triangles: RoundTriangle[] = [];
  surface.triangleFaces.forEach((face, at) => {
    const vertices = [0, 1, 2].map((corner) => 3 * surface.indices[3 * at + corner]);
    const normals = vertices.map((vertex) => vectorAt(surface.normals, vertex));
    if (normals.every((normal) => dot(normal, normals[0]) > FLAT_COSINE)) return;
    const corners = vertices.map((vertex) => vectorAt(surface.positions, vertex));
    const { normal, offset } = planeThrough(corners[0], corners[1], corners[2]);
    triangles.push({ normal, offset, face: surface.faces[face].name, corners, normals });
  });
  return triangles;
}
