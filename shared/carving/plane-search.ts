import type { Plane } from '../math/plane.ts';
import type { Vec3 } from '../math/vector.ts';

/** Finds, in their order, the planes with `normal · point − weight × offset ≥ least`. */
export type PlaneSearch<Side> = (point: Vec3, weight: number, least: number) => Side[];

/** A round solid lists its sides in rings, so a short run of them is alike enough to be passed over whole. */
const RUN = 16;

export function planeSearchOf<Side extends Plane>(planes: readonly Side[]): PlaneSearch<Side> {
  const table = Float64Array.from(planes.flatMap(({ normal, offset }) => [...normal, offset]));
  const lows = new Float64Array(4 * Math.ceil(planes.length / RUN)).fill(Infinity);
  const highs = lows.map(() => -Infinity);
  table.forEach((value, at) => {
    const part = 4 * Math.floor(at / (4 * RUN)) + (at % 4);
    lows[part] = Math.min(lows[part], value);
    highs[part] = Math.max(highs[part], value);
  });
  return ([x, y, z], weight, least) => {
    const found: Side[] = [];
    const [xs, ys, zs, offsets] = [x, y, z, -weight].map((factor) => (factor > 0 ? highs : lows));
    for (let run = 0; run < lows.length; run += 4) {
      if (xs[run] * x + ys[run + 1] * y + zs[run + 2] * z - offsets[run + 3] * weight < least) continue;
      const end = Math.min((run + 4) * RUN, table.length);
      for (let at = run * RUN; at < end; at += 4) {
        const value = table[at] * x + table[at + 1] * y + table[at + 2] * z - table[at + 3] * weight;
        if (value >= least) found.push(planes[at / 4]);
      }
    }
    return found;
  };
}
