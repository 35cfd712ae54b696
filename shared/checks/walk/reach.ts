import type { Vec3 } from '../../math/vector.ts';
import type { Mover } from '../movers.ts';
import { spanOf, type Point } from '../outline.ts';
import { footingsNear, type Footing, type Island } from './islands.ts';
import { obstacleIn } from './jump.ts';
import type { NavMesh, Site } from './nav-mesh.ts';
import { planOf } from './obstacle.ts';
import { rideMovers } from './rides.ts';
import { TERRAIN_METRES } from './terrain-ground.ts';
import type { Tile } from './tile.ts';

/** The search ends here, which is about 3 km² of ground. */
const MOST_TILES = 20_000;
/** Or once the tiles hold this many cells and obstacles, so that memory cannot run out. */
const MOST_PARTS = 1_500_000;
/** Open land has no end to speak of: so many of its triangles are searched about the spawn, and for a goal. */
const OPEN_TRIANGLES_NEARBY = 5000;
export const MOST_OPEN_TRIANGLES = 150_000;
/** A tile costs as much as this many more. */
const TILE_IN_TRIANGLES = 100;
/** A marker is seen from the ground by a line this thin. */
export const SIGHT = { radius: 0.002, height: 0.01 };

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
    const grounds = await groundNear(mesh, position, metres, [
      -Infinity,
      position[1] + Math.max(step, TERRAIN_METRES),
    ]);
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

/** The ground from which a goal is reached. One that stands on a ledge is not reached from the foot of it. */
export async function groundOfGoal(mesh: NavMesh, position: Vec3): Promise<Site[]> {
  const { radius, rise, player } = mesh.body;
  const step = Math.max(mesh.body.step, TERRAIN_METRES);
  const near = await groundNear(mesh, position, 1.5 * radius, [
    position[1] - rise - player.height,
    position[1] + step,
  ]);
  const own = near.filter(({ height }) => position[1] - height <= step);
  return own.length > 0 ? own : near;
}

const cornerOf = ({ tile }: Site): Point => [tile.extent[0], tile.extent[1]];

/** Takes from `waiting` the site that is nearest to any of `aims`. */
function takeNearest(waiting: Site[], aims: readonly Site[]): Site {
  const spans = waiting.map((site) => Math.min(...aims.map((aim) => spanOf(cornerOf(site), cornerOf(aim)))));
  return waiting.splice(spans.indexOf(Math.min(...spans)), 1)[0];
}

/**
 * All that can be got to. Walking goes first, so jumps are tried only to ground that needs them. Open land
 * waits until nothing else is left, and is then crossed toward the `goals` that have not been reached.
 */
export async function flood(
  mesh: NavMesh,
  starts: readonly Site[],
  goals: readonly (readonly Site[])[],
  movers: readonly Mover[],
): Promise<Reach> {
  const reached = new Set(starts.map(({ island }) => island));
  const tiles = new Set<Tile>();
  const sites = [...starts];
  const neighbours = new Map<Tile, Tile[]>();
  const waiting: Site[] = [];
  const unused = new Set(movers);
  let [walked, jumped, parts, searched] = [0, 0, 0, 0];
  while (neighbours.size < MOST_TILES && parts < MOST_PARTS) {
    if (jumped === sites.length && unused.size > 0) {
      for (const site of await rideMovers(mesh, unused, reached, [...tiles])) {
        reached.add(site.island);
        sites.push(site);
      }
    }
    if (jumped === sites.length) {
      const missed = goals
        .filter((ground) => !ground.some(({ island }) => reached.has(island)))
        .flatMap((ground) => ground.slice(0, 1));
      if (
        waiting.length === 0 ||
        searched >= (missed.length > 0 ? MOST_OPEN_TRIANGLES : OPEN_TRIANGLES_NEARBY)
      )
        break;
      sites.push(takeNearest(waiting, missed.length > 0 ? missed : starts));
      const { tile } = sites[jumped];
      if (!neighbours.has(tile)) searched += tile.obstacles.length + TILE_IN_TRIANGLES;
    }
    const isWalk = walked < sites.length;
    const from = sites[isWalk ? walked++ : jumped++];
    const around = neighbours.get(from.tile) ?? (await mesh.tilesAround(from.tile));
    neighbours.set(from.tile, around);
    for (const tile of around) {
      if (!tiles.has(tile))
        parts += tile.islands.reduce((sum, { cells }) => sum + cells.length, tile.obstacles.length);
      tiles.add(tile);
      for (const island of tile.islands) {
        if (reached.has(island)) continue;
        const to = { tile, island };
        if (!(isWalk ? mesh.walks(from, to) : mesh.jumps(from, to, around))) continue;
        reached.add(island);
        (tile.isOpenLand ? waiting : sites).push(to);
      }
    }
  }
  return { reached, tiles, isWhole: jumped === sites.length && waiting.length === 0 };
}
