import type { Bounds } from '../../math/bounds.ts';
import { clamp } from '../../math/clamp.ts';
import { extentOf, extentsMeet, spanOf, type Extent, type Point } from '../outline.ts';
import { reachOf, type Body } from './body.ts';
import { SEAM_METRES } from './cells.ts';
import { adjoin, footingsNear, type Footing, type Island } from './islands.ts';
import { canJump, isInReach } from './jump.ts';
import { planExtentOf, type Obstacle } from './obstacle.ts';
import { rimOf } from './rims.ts';
import { buildTile, marginOf, type Tile, type TileSources } from './tile.ts';

const LEAST_TILE_METRES = 12;
const MOST_TILE_METRES = 100;
/** Keeps the borders of tiles off the round numbers where solids have their edges. */
const TILE_SHIFT = 0.4371;
/** For each brink, the nearest few places on the other island are tried. */
const TARGETS_PER_BRINK = 2;

export interface Site {
  readonly tile: Tile;
  readonly island: Island;
}

type Verdicts = WeakMap<Island, WeakMap<Island, boolean>>;

const keyOf = (column: number, row: number): string => `${column} ${row}`;

/** Tiles are built when first asked for, and kept until an edit touches them. */
export class NavMesh {
  readonly body: Body;
  /** Also the farthest that a jump or a fall carries, so that only neighbouring tiles are linked. */
  readonly tileMetres: number;
  tilesBuilt = 0;
  readonly #sources: TileSources;
  readonly #tiles = new Map<string, Tile>();
  /** By the tile that they start in. */
  readonly #jumps = new Map<string, Verdicts>();
  readonly #walks: Verdicts = new WeakMap();

  constructor(sources: TileSources) {
    this.#sources = sources;
    this.body = sources.body;
    this.tileMetres = clamp(1.5 * reachOf(this.body, 0), LEAST_TILE_METRES, MOST_TILE_METRES);
  }

  /** Drops what depends on anything within these bounds. */
  forget(bounds: Bounds): void {
    const [first, top, last, bottom] = this.#rangeOf(planExtentOf(bounds), marginOf(this.body));
    const drop = (column: number, row: number): void => {
      if (column >= first && column <= last && row >= top && row <= bottom)
        this.#tiles.delete(keyOf(column, row));
      if (column >= first - 1 && column <= last + 1 && row >= top - 1 && row <= bottom + 1)
        this.#jumps.delete(keyOf(column, row));
    };
    if ((last - first + 3) * (bottom - top + 3) > this.#tiles.size) {
      for (const { column, row } of this.#tiles.values()) drop(column, row);
      return;
    }
    for (let column = first - 1; column <= last + 1; column++)
      for (let row = top - 1; row <= bottom + 1; row++) drop(column, row);
  }

  /** Those within `metres` of a point. */
  tilesAt(point: Point, metres: number): Promise<Tile[]> {
    return this.#tilesIn(this.#rangeOf(extentOf([point]), metres));
  }

  /** The tile itself and the eight around it. */
  tilesAround({ column, row }: Tile): Promise<Tile[]> {
    return this.#tilesIn([column - 1, row - 1, column + 1, row + 1]);
  }

  walks(from: Site, to: Site): boolean {
    const [a, b] = [from.island, to.island];
    if (from.tile === to.tile || !extentsMeet(a.extent, b.extent, SEAM_METRES)) return false;
    if (a.low > b.high + this.body.height || b.low > a.high + this.body.height) return false;
    return remembered(this.#walks, a, b, () => {
      const near = b.cells.filter(({ extent }) => extentsMeet(extent, a.extent, SEAM_METRES));
      return a.cells.some(
        (cell) =>
          extentsMeet(cell.extent, b.extent, SEAM_METRES) &&
          near.some((other) => adjoin(cell, other, this.body)),
      );
    });
  }

  /** `around` are the tiles around that of `from`. */
  jumps(from: Site, to: Site, around: readonly Tile[]): boolean {
    const [a, b] = [from.island, to.island];
    if (b.low - a.high > this.body.rise) return false;
    const reach = Math.min(reachOf(this.body, b.low - a.high), this.tileMetres);
    if (!extentsMeet(a.extent, b.extent, reach)) return false;
    const key = keyOf(from.tile.column, from.tile.row);
    if (!this.#jumps.has(key)) this.#jumps.set(key, new WeakMap());
    return remembered(this.#jumps.get(key)!, a, b, () => this.#findsJump(from, to, reach, around));
  }

  #findsJump(from: Site, to: Site, reach: number, around: readonly Tile[]): boolean {
    const { body } = this;
    const leaving = rimOf(from.island, from.tile, body);
    if (leaving.length === 0) return false;
    const tries = (start: Footing, end: Footing): boolean =>
      canJump(this.#obstaclesBetween(start, end, around), body, start, end);
    const nearest = (island: Island, point: Point, fits: (footing: Footing) => boolean): Footing[] =>
      footingsNear(island, point, reach)
        .filter(fits)
        .toSorted((a, b) => spanOf(a.point, point) - spanOf(b.point, point))
        .slice(0, TARGETS_PER_BRINK);
    return (
      leaving.some((brink) =>
        nearest(to.island, brink.beyond, (end) => isInReach(body, brink, end)).some((end) =>
          tries(brink, end),
        ),
      ) ||
      // A ledge overhead is jumped to from the middle of a floor, and not from its edge.
      (to.island.high > from.island.low &&
        rimOf(to.island, to.tile, body).some((brink) =>
          nearest(from.island, brink.beyond, (start) => isInReach(body, start, brink)).some((start) =>
            tries(start, brink),
          ),
        ))
    );
  }

  #obstaclesBetween(from: Footing, to: Footing, tiles: readonly Tile[]): Obstacle[] {
    const { radius, rise, height, knee } = this.body;
    const extent = extentOf([from.point, to.point]);
    const [low, high] = [Math.min(from.height, to.height), from.height + Math.max(rise, knee) + height];
    const found: Obstacle[] = [];
    for (const tile of tiles) {
      if (!extentsMeet(tile.extent, extent)) continue;
      for (const obstacle of tile.obstacles) {
        const { min, max } = obstacle.bounds;
        if (max[1] > low && min[1] < high && extentsMeet(planExtentOf(obstacle.bounds), extent, radius))
          found.push(obstacle);
      }
    }
    return found;
  }

  #rangeOf(extent: Extent, margin: number): Extent {
    const at = (metres: number): number => Math.floor(metres / this.tileMetres + TILE_SHIFT);
    return [at(extent[0] - margin), at(extent[1] - margin), at(extent[2] + margin), at(extent[3] + margin)];
  }

  async #tilesIn([first, top, last, bottom]: Extent): Promise<Tile[]> {
    const edge = (at: number): number => (at - TILE_SHIFT) * this.tileMetres;
    const tiles: Tile[] = [];
    for (let column = first; column <= last; column++) {
      for (let row = top; row <= bottom; row++) {
        let tile = this.#tiles.get(keyOf(column, row));
        if (!tile) {
          const extent: Extent = [edge(column), edge(row), edge(column + 1), edge(row + 1)];
          tile = { column, row, extent, ...(await buildTile(extent, this.#sources)) };
          this.#tiles.set(keyOf(column, row), tile);
          this.tilesBuilt++;
        }
        tiles.push(tile);
      }
    }
    return tiles;
  }
}

function remembered(verdicts: Verdicts, from: Island, to: Island, judge: () => boolean): boolean {
  if (!verdicts.has(from)) verdicts.set(from, new WeakMap());
  const own = verdicts.get(from)!;
  if (!own.has(to)) own.set(to, judge());
  return own.get(to)!;
}
