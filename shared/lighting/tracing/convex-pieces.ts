import { boundsOfPoints } from '../../math/bounds.ts';
import { polyhedronOf } from '../../math/convex.ts';
import type { ConvexPiece } from '../../solids/kind.ts';
import type { SurfaceFace } from '../../solids/surface.ts';
import { FRONT, INSIDE, setContact, type TracedForm } from './form.ts';
import { RAY_END, treeOverAll, type FlatRay, type RayTarget, type RayTree } from './ray-tree.ts';

/** A normal, an offset and the index of a face. */
const PLANE_FLOATS = 5;
const FAR = 1e9;

/** A solid's analytic form, cuts included. */
export class ConvexPieces implements TracedForm, RayTarget {
  readonly faces: readonly SurfaceFace[];
  readonly #planes: Float64Array;
  /** Where each piece's planes start, and the last one's end. */
  readonly #starts = [0];
  readonly #tree: RayTree | undefined;

  constructor(pieces: readonly ConvexPiece[]) {
    const planes = pieces.flat();
    const names = [...new Set(planes.map(({ face }) => face))];
    this.faces = names.map((name) => ({ name }));
    this.#planes = Float64Array.from(
      planes.flatMap(({ normal, offset, face }) => [...normal, offset, names.indexOf(face)]),
    );
    for (const piece of pieces) this.#starts.push(this.#starts.at(-1)! + piece.length * PLANE_FLOATS);
    this.#tree = pieces.length === 1 ? undefined : treeOverAll(Float64Array.from(pieces.flatMap(boxOfPiece)));
  }

  trace(ray: FlatRay, stopsAtFirst: boolean): boolean {
    return this.#tree ? this.#tree.cast(ray, this, stopsAtFirst) : this.meet(0, ray);
  }

  meet(piece: number, ray: FlatRay): boolean {
    const planes = this.#planes;
    let enter = 0;
    let leave = ray[RAY_END];
    let side = -1;
    for (let at = this.#starts[piece], end = this.#starts[piece + 1]; at < end; at += PLANE_FLOATS) {
      const height = planes[at] * ray[0] + planes[at + 1] * ray[1] + planes[at + 2] * ray[2] - planes[at + 3];
      const rate = planes[at] * ray[3] + planes[at + 1] * ray[4] + planes[at + 2] * ray[5];
      if (height > 0) {
        if (rate >= 0) return false;
        const distance = -height / rate;
        if (distance <= enter) continue;
        enter = distance;
        side = at;
      } else if (rate > 0 && -height / rate < leave) leave = -height / rate;
      if (enter > leave) return false;
    }
    ray[RAY_END] = enter;
    if (side < 0) return setContact(0, 1, 0, 0, INSIDE);
    return setContact(planes[side], planes[side + 1], planes[side + 2], planes[side + 4], FRONT);
  }
}

function boxOfPiece(piece: ConvexPiece): number[] {
  const hull = polyhedronOf(piece);
  if (typeof hull === 'string') return [-FAR, -FAR, -FAR, FAR, FAR, FAR];
  const { min, max } = boundsOfPoints(hull.corners);
  return [...min, ...max];
}
