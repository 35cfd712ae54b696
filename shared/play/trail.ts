import { cross, distance, dot, length, normalise, subtract, type Vec3 } from '../math/vector.ts';

const SPACING_METRES = 0.2;
/** The sine of a bend too slight to keep a point for. */
const STRAIGHT = 0.01;
const MOST_SEGMENTS = 4000;

/** The path walked, as straight segments. Past a limit, the oldest are dropped. */
export class Trail {
  readonly segments: [Vec3, Vec3][] = [];
  #end: Vec3 | undefined;

  /** The next point begins a new line. */
  lift(): void {
    this.#end = undefined;
  }

  extend(point: Vec3): void {
    const end = (this.#end ??= point);
    if (distance(end, point) < SPACING_METRES) return;
    this.#end = point;
    const last = this.segments.at(-1);
    if (last?.[1] === end) {
      const [along, onward] = [subtract(end, last[0]), subtract(point, end)].map(normalise);
      if (dot(along, onward) > 0 && length(cross(along, onward)) < STRAIGHT) {
        last[1] = point;
        return;
      }
    }
    if (this.segments.push([end, point]) > MOST_SEGMENTS) this.segments.shift();
  }
}
