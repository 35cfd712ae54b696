import type { Bounds } from '../../math/bounds.ts';
import { blocks } from '../../solids/solid.ts';
import { isTerrain } from '../../solids/terrain.ts';
import type { LevelIndex, Placed } from '../level-index.ts';
import { areaOf, extentOf, extentsMeet, outlineOfExtent, overlapOf, type Extent } from '../outline.ts';
import { grown, rampedPiecesOf, worldPiecesOf } from '../pieces.ts';
import type { Body } from './body.ts';
import { cellsOf, floorsOfPiece, type Floor } from './cells.ts';
import { islandsOf, type Island } from './islands.ts';
import { BORDER_METRES, floorsOfTriangles, obstaclesOfTriangles } from './loose-triangles.ts';
import { planExtentOf, type Obstacle } from './obstacle.ts';
import { groundOfTerrain } from './terrain-ground.ts';

/**
 * The world-space triangles, nine numbers each, of a solid that has no convex pieces, as far as they may
 * touch `bounds`. This is where models come in.
 */
export type TriangleSource = (placed: Placed, bounds: Bounds) => readonly number[];

/** One square of the navigation mesh, from the lowest floor to the highest. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly extent: Extent;
  readonly islands: readonly Island[];
  /** All that a body whose middle is in the tile could touch, the largest first. */
  readonly obstacles: readonly Obstacle[];
  /** It holds terrain and nothing else. */
  readonly isOpenLand: boolean;
}

export interface TileSources {
  readonly index: LevelIndex;
  readonly trianglesOf: TriangleSource;
  readonly body: Body;
}

export const ANY_HEIGHT = 1e9;

export const marginOf = (body: Body): number => body.radius + BORDER_METRES;

const girthOf = ({ bounds: { min, max } }: Obstacle): number => max[0] - min[0] + max[2] - min[2];

export async function buildTile(
  extent: Extent,
  { index, trianglesOf, body }: TileSources,
): Promise<Pick<Tile, 'islands' | 'obstacles' | 'isOpenLand'>> {
  const margin = marginOf(body);
  const bounds = grown({ min: [extent[0], 0, extent[1]], max: [extent[2], 0, extent[3]] }, [
    margin,
    ANY_HEIGHT,
    margin,
  ]);
  const found: (readonly Obstacle[])[] = [];
  const floors: Floor[] = [];
  let triangles: number[] = [];
  const gentle = new Set<Obstacle | undefined>();
  const solids = index.near(bounds).filter(({ solid }) => blocks(solid));
  for (const placed of solids) {
    const { solid } = placed;
    if (isTerrain(solid)) {
      const { min, max } = index.boundsOf(placed);
      const within: Bounds = {
        min: [bounds.min[0], min[1] - 1, bounds.min[2]],
        max: [bounds.max[0], max[1] + 1, bounds.max[2]],
      };
      const ground = groundOfTerrain(solid, within, body);
      for (const floor of ground.floors) {
        floors.push(floor);
        gentle.add(floor.piece);
      }
      found.push(ground.triangles);
      continue;
    }
    const pieces = (body.player.stairsAsRamps ? rampedPiecesOf : worldPiecesOf)(solid);
    for (const piece of pieces) floors.push(...floorsOfPiece(piece, body));
    const loose = trianglesOf(placed, bounds);
    found.push(pieces, obstaclesOfTriangles(loose, solid.id));
    if (loose.length > 0) triangles = triangles.concat(loose);
  }
  const obstacles = found
    .flat()
    .filter((obstacle) => extentsMeet(planExtentOf(obstacle.bounds), extent, body.radius))
    .toSorted((a, b) => girthOf(b) - girthOf(a));
  const all = obstacles.map((obstacle) => ({ obstacle, plan: planExtentOf(obstacle.bounds) }));
  // Terrain that can be walked is not in the way of the terrain beside it, but may be in that of another.
  const isOneLand = solids.filter(({ solid }) => isTerrain(solid)).length === 1;
  const steep = isOneLand ? all.filter(({ obstacle }) => !gentle.has(obstacle)) : all;

  const square = outlineOfExtent(extent);
  const cells = floors.concat(await floorsOfTriangles(triangles, extent, body)).flatMap((floor) => {
    const outline = overlapOf(floor.outline, square);
    if (areaOf(outline) <= 0) return [];
    const own = extentOf(outline);
    const near = (gentle.has(floor.piece) ? steep : all)
      .filter(({ plan }) => extentsMeet(plan, own, body.radius))
      .map(({ obstacle }) => obstacle);
    return cellsOf({ ...floor, outline }, near, body);
  });
  const isOpenLand = solids.length > 0 && solids.every(({ solid }) => isTerrain(solid));
  return { islands: islandsOf(cells, body), obstacles, isOpenLand };
}
