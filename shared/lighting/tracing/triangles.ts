import { forEachTriangle, fullTriangleCount, type Shape } from '../../geometry/shape.ts';
import type { Surface, SurfaceFace } from '../../solids/surface.ts';
import { BACK, FRONT, setContact, type TracedForm } from './form.ts';
import { ITEM_FLOATS, RAY_END, treeOverAll, type FlatRay, type RayTarget, type RayTree } from './ray-tree.ts';

const TRIANGLE_FLOATS = 9;
/** Triangles overlap by this part of themselves, so that no ray slips between two. */
const OVERLAP = 1e-6;

/** A model at full detail, or a solid with too many planes to try one by one. */
export class Triangles implements TracedForm, RayTarget {
  readonly faces: readonly SurfaceFace[];
  readonly #corners: Float32Array;
  readonly #triangleFaces: Uint16Array;
  readonly #tree: RayTree;

  constructor(corners: Float32Array, { faces, triangleFaces }: Pick<Surface, 'faces' | 'triangleFaces'>) {
    this.faces = faces;
    this.#corners = corners;
    this.#triangleFaces = triangleFaces;
    const boxes = new Float64Array((corners.length / TRIANGLE_FLOATS) * ITEM_FLOATS);
    for (let at = 0, to = 0; at < corners.length; at += TRIANGLE_FLOATS, to += ITEM_FLOATS) {
      for (let axis = 0; axis < 3; axis++) {
        boxes[to + axis] = Math.min(corners[at + axis], corners[at + 3 + axis], corners[at + 6 + axis]);
        boxes[to + 3 + axis] = Math.max(corners[at + axis], corners[at + 3 + axis], corners[at + 6 + axis]);
      }
    }
    this.#tree = treeOverAll(boxes);
  }

  trace(ray: FlatRay, stopsAtFirst: boolean): boolean {
    return this.#tree.cast(ray, this, stopsAtFirst);
  }

  meet(triangle: number, ray: FlatRay): boolean {
    const corners = this.#corners;
    const at = triangle * TRIANGLE_FLOATS;
    const bx = corners[at + 3] - corners[at];
    const by = corners[at + 4] - corners[at + 1];
    const bz = corners[at + 5] - corners[at + 2];
    const cx = corners[at + 6] - corners[at];
    const cy = corners[at + 7] - corners[at + 1];
    const cz = corners[at + 8] - corners[at + 2];
    const nx = by * cz - bz * cy;
    const ny = bz * cx - bx * cz;
    const nz = bx * cy - by * cx;
    const approach = -(ray[3] * nx + ray[4] * ny + ray[5] * nz);
    const x = ray[0] - corners[at];
    const y = ray[1] - corners[at + 1];
    const z = ray[2] - corners[at + 2];
    const distance = (x * nx + y * ny + z * nz) / approach;
    if (!(distance >= 0 && distance < ray[RAY_END])) return false;
    const sx = y * ray[5] - z * ray[4];
    const sy = z * ray[3] - x * ray[5];
    const sz = x * ray[4] - y * ray[3];
    const u = (cx * sx + cy * sy + cz * sz) / approach;
    const v = -(bx * sx + by * sy + bz * sz) / approach;
    if (u < -OVERLAP || v < -OVERLAP || u + v > 1 + OVERLAP) return false;
    ray[RAY_END] = distance;
    const face = this.#triangleFaces[triangle];
    if (approach > 0) return setContact(nx, ny, nz, face, FRONT);
    return setContact(-nx, -ny, -nz, face, this.faces[face].twoSided ? FRONT : BACK);
  }
}

/** In its unit space. */
export function trianglesOfShape(shape: Shape): Triangles {
  const corners = new Float32Array(fullTriangleCount(shape) * TRIANGLE_FLOATS);
  for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++)
    forEachTriangle(shape, meshlet, (a, b, c, at) => corners.set([...a, ...b, ...c], at * TRIANGLE_FLOATS));
  return new Triangles(corners, shape);
}

export function trianglesOfSurface(surface: Surface): Triangles {
  const { indices, positions } = surface;
  const corners = new Float32Array(3 * indices.length);
  for (let at = 0; at < corners.length; at++)
    corners[at] = positions[3 * indices[Math.floor(at / 3)] + (at % 3)];
  return new Triangles(corners, surface);
}
