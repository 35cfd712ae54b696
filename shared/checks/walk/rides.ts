import { centreOf, sizeOf, type Bounds } from '../../math/bounds.ts';
import type { Mover } from '../movers.ts';
import { extentsMeet } from '../outline.ts';
import { footingsNear, type Island } from './islands.ts';
import type { NavMesh, Site } from './nav-mesh.ts';
import { planExtentOf, planOf } from './obstacle.ts';
import type { Tile } from './tile.ts';

/** The ground of these tiles from which a player gets onto or through something within these bounds. */
function groundBeside({ body }: NavMesh, tiles: readonly Tile[], bounds: Bounds): Site[] {
  const [low, high] = [bounds.min[1] - body.rise, bounds.max[1] + body.step];
  const [centre, metres] = [planOf(centreOf(bounds)), reachAround(bounds, body.radius)];
  return tiles.flatMap((tile) =>
    tile.islands
      .filter((island) =>
        footingsNear(island, centre, metres).some(({ height }) => height >= low && height <= high),
      )
      .map((island) => ({ tile, island })),
  );
}

const reachAround = (bounds: Bounds, radius: number): number =>
  Math.hypot(...planOf(sizeOf(bounds))) / 2 + radius;

/**
 * Takes from `unused` each mover that the player can get to, and gives the ground beside all of its stops:
 * a lift's floors, and both sides of a door. Whether the timing allows it is for Play to show.
 */
export async function rideMovers(
  mesh: NavMesh,
  unused: Set<Mover>,
  reached: ReadonlySet<Island>,
  searched: readonly Tile[],
): Promise<Site[]> {
  const isBoarded = (stop: Bounds): boolean => {
    const near = searched.filter(({ extent }) =>
      extentsMeet(extent, planExtentOf(stop), 2 * mesh.body.radius),
    );
    return groundBeside(mesh, near, stop).some(({ island }) => reached.has(island));
  };
  const sites = new Map<Island, Site>();
  for (const mover of unused) {
    if (!mover.stops.some(isBoarded)) continue;
    unused.delete(mover);
    for (const stop of mover.stops) {
      const metres = Math.min(reachAround(stop, mesh.body.radius), 4 * mesh.tileMetres);
      for (const site of groundBeside(mesh, await mesh.tilesAt(planOf(centreOf(stop)), metres), stop))
        if (!reached.has(site.island)) sites.set(site.island, site);
    }
  }
  return [...sites.values()];
}
