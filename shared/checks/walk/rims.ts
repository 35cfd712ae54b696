import { after, mix, outwardOf, spanOf, type Point } from '../outline.ts';
import type { Body } from './body.ts';
import { SEAM_METRES } from './cells.ts';
import { footingsNear, type Footing, type Island } from './islands.ts';
import { obstacleIn } from './jump.ts';
import { heightOn } from './obstacle.ts';
import type { Tile } from './tile.ts';

/** A place at the edge of an island from which a player can leave it. */
export interface Brink extends Footing {
  /** Just far enough out for the body to fall past the edge. */
  readonly beyond: Point;
}

const BRINKS_PER_WIDTH = 1.5;
const CLEARANCE_METRES = 0.01;
const HEIGHTS_TRIED = [1, 0, 0.25, 0.5, 0.75];

const rims = new WeakMap<Island, readonly Brink[]>();

/** Edges against a wall have no brinks, so most of a room's cost nothing more. */
export function rimOf(island: Island, tile: Tile, body: Body): readonly Brink[] {
  if (!rims.has(island)) rims.set(island, findRim(island, tile, body));
  return rims.get(island)!;
}

function findRim(island: Island, { extent, obstacles }: Tile, body: Body): Brink[] {
  const spacing = Math.max((2 * body.radius) / BRINKS_PER_WIDTH, 0.2);
  const near = obstacles.filter(
    ({ bounds: { min, max } }) => max[1] > island.low && min[1] < island.high + body.rise + body.height,
  );
  const brinks = new Map<string, Brink>();
  for (const { outline, incline } of island.cells) {
    outline.forEach((from, at) => {
      const to = after(outline, at);
      const span = spanOf(from, to);
      if (span < SEAM_METRES) return;
      const outward = outwardOf(from, to);
      const out = ([x, z]: Point, metres: number): Point => [
        x + outward[0] * metres,
        z + outward[1] * metres,
      ];
      const count = Math.ceil(span / spacing);
      const ends = span > spacing ? [SEAM_METRES / span, 1 - SEAM_METRES / span] : [];
      for (const share of [...ends, ...Array.from({ length: count }, (_, step) => (step + 0.5) / count)]) {
        const point = mix(from, to, share);
        const height = heightOn(incline, point);
        const key = [...point, height, ...out([0, 0], spacing)]
          .map((part) => Math.round((2 * part) / spacing))
          .join();
        const [x, z] = out(point, SEAM_METRES);
        if (brinks.has(key) || x < extent[0] || z < extent[1] || x > extent[2] || z > extent[3]) continue;
        if (footingsNear(island, [x, z], 0).some((footing) => Math.abs(footing.height - height) <= body.step))
          continue;
        const beyond = out(point, body.radius + CLEARANCE_METRES);
        if (HEIGHTS_TRIED.some((part) => !obstacleIn(near, body, [point, beyond], height + part * body.rise)))
          brinks.set(key, { point, height, beyond });
      }
    });
  }
  return [...brinks.values()];
}
