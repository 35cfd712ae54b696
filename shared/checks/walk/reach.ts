import type { Vec3 } from '../../math/vector.ts';
import { spanOf } from '../outline.ts';
import { footingsNear, type Footing, type Island } from './islands.ts';
import { obstacleIn } from './jump.ts';
import type { NavMesh, Site } from './nav-mesh.ts';
import { planOf } from './obstacle.ts';
import type { Tile } from './tile.ts';

/** The search ends here, which is about 3 km² of ground. */
const MOST_TILES = 20_000;
/** A marker is seen from the ground by a line this thin. */
const SIGHT = { radius: 0.002, height: 0.01 };

export interface Reach {
  readonly reached: ReadonlySet<Island>;
  /** Those that were looked at: all that hold reached ground, and their neighbours. */
  readonly tiles: ReadonlySet<Tile>;
  readonly isWhole: boolean;
}

interface Ground extends Site, Footing {}

/** The ground within `metres` of a point in plan, and from `low` to `high`, with nothing between the two. */
export async function groundNear(
  mesh: NavMesh,
  position: Vec3,
  metres: number,
  [low, high]: readonly [number, number],
): Promise<Ground[]> {
  const point = planOf(position);
  const tiles = await mesh.tilesAt(point, metres);
  const isSeen = (footing: Footing): boolean => {
    const ankle = footing.height + mesh.body.knee;
    const level = Math.max(ankle, position[1] + 0.05);
    return !tiles.some(
      ({ obstacles }) =>
        obstacleIn(obstacles, SIGHT, [footing.point, point], level) ??
        obstacleIn(obstacles, SIGHT, [footing.point, footing.point], ankle, level),
    );
  };
  return tiles.flatMap((tile) =>
    tile.islands.flatMap((island) => {
      if (island.high < low || island.low > high) return [];
      const footing = footingsNear(island, point, metres)
        .filter(({ height }) => height >= low && height <= high)
        .toSorted((a, b) => spanOf(a.point, point) - spanOf(b.point, point))
        .find(isSeen);
      return footing ? { tile, island, ...footing } : [];
    }),
  );
}

/** Where a player who starts here comes to stand. It slides off a small thing, to the ground beside it. */
export async function landingUnder(mesh: NavMesh, position: Vec3): Promise<Site | undefined> {
  const { radius, step, player } = mesh.body;
  for (const metres of [radius, 2 * player.height]) {
    const grounds = await groundNear(mesh, position, metres, [-Infinity, position[1] + step]);
    const cost = ({ point, height }: Ground): number =>
      Math.abs(position[1] - height) + spanOf(point, planOf(position));
    if (grounds.length > 0)
      return grounds.reduce((best, ground) => (cost(ground) < cost(best) ? ground : best));
    const [{ obstacles }] = await mesh.tilesAt(planOf(position), 0);
    const point = planOf(position);
    if (!obstacleIn(obstacles, mesh.body, [point, point], -1e9, position[1])) break;
  }
  return undefined;
}

/** All that can be got to. Walking goes first, so jumps are tried only to ground that needs them. */
export async function flood(mesh: NavMesh, starts: readonly Site[]): Promise<Reach> {
  const reached = new Set(starts.map(({ island }) => island));
  const tiles = new Set<Tile>();
  const sites = [...starts];
  const neighbours = new Map<Tile, Tile[]>();
  let [walked, jumped] = [0, 0];
  while (jumped < sites.length && neighbours.size < MOST_TILES) {
    const isWalk = walked < sites.length;
    const from = sites[isWalk ? walked++ : jumped++];
    const around = neighbours.get(from.tile) ?? (await mesh.tilesAround(from.tile));
    neighbours.set(from.tile, around);
    for (const tile of around) {
      tiles.add(tile);
      for (const island of tile.islands) {
        if (reached.has(island)) continue;
        const to = { tile, island };
        if (!(isWalk ? mesh.walks(from, to) : mesh.jumps(from, to, around))) continue;
        reached.add(island);
        sites.push(to);
      }
    }
  }
  return { reached, tiles, isWhole: jumped === sites.length };
}
