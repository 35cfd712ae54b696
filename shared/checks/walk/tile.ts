import type { Bounds } from '../../math/bounds.ts';
import type { LevelIndex, Placed } from '../level-index.ts';
import { areaOf, extentOf, extentsMeet, outlineOfExtent, overlapOf, type Extent } from '../outline.ts';
import { blocks, grown, rampedPiecesOf, worldPiecesOf } from '../pieces.ts';
import type { Body } from './body.ts';
import { cellsOf, floorsOfPiece, type Floor } from './cells.ts';
import { islandsOf, type Island } from './islands.ts';
import { BORDER_METRES, floorsOfTriangles, obstaclesOfTriangles } from './loose-triangles.ts';
import { planExtentOf, type Obstacle } from './obstacle.ts';

/**
 * The world-space triangles, nine numbers each, of a solid that has no convex pieces, as far as they may
 * touch `bounds`. This is where models come in, and where any other such kind does.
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
}

export interface TileSources {
  readonly index: LevelIndex;
  readonly trianglesOf: TriangleSource;
  readonly body: Body;
}

const ANY_HEIGHT = 1e9;

export const marginOf = (body: Body): number => body.radius + BORDER_METRES;

const girthOf = ({ bounds: { min, max } }: Obstacle): number => max[0] - min[0] + max[2] - min[2];

export async function buildTile(
  extent: Extent,
  { index, trianglesOf, body }: TileSources,
): Promise<Pick<Tile, 'islands' | 'obstacles'>> {
  const margin = marginOf(body);
  const bounds = grown({ min: [extent[0], 0, extent[1]], max: [extent[2], 0, extent[3]] }, [
    margin,
    ANY_HEIGHT,
    margin,
  ]);
  const found: (readonly Obstacle[])[] = [];
  const floors: Floor[] = [];
  let triangles: number[] = [];
  for (const placed of index.near(bounds)) {
    const { solid } = placed;
    if (!blocks(solid)) continue;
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
  const extents = obstacles.map((obstacle) => planExtentOf(obstacle.bounds));

  const square = outlineOfExtent(extent);
  const cells = floors.concat(await floorsOfTriangles(triangles, extent, body)).flatMap((floor) => {
    const outline = overlapOf(floor.outline, square);
    if (areaOf(outline) <= 0) return [];
    const own = extentOf(outline);
    const near = obstacles.filter((_, at) => extentsMeet(extents[at], own, body.radius));
    return cellsOf({ ...floor, outline }, near, body);
  });
  return { islands: islandsOf(cells, body), obstacles };
}
