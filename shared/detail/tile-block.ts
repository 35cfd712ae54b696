import { boundsOfPositions, type Bounds } from '../math/bounds.ts';
import {
  areaOf,
  CHART_TOLERANCE_METRES,
  clipConvex,
  perimeterOf,
  rectangleAround,
  sidesOf,
  type ChartPoint,
  type ChartRectangle,
} from './chart.ts';
import { localPositionOf, type Facet } from './facet.ts';
import { TRIANGLES_PER_SQUARE_METRE } from './hat-relief.ts';

/** Tiles are the squares of one grid over the chart, so they line up across facets and meshlets. */
const TILE_METRES = 0.5;

/** What cutting through hats adds to a piece's triangles: the measured mean, and a quarter more. */
const TRIANGLES_PER_CUT_METRE = 95;
const TRIANGLES_PER_PIECE = 2;

/** The part of a meshlet in a block of tiles. It is halved only when looked into, so its size costs nothing. */
export interface TileBlock {
  /** Only those that reach into the block. */
  readonly facets: readonly Facet[];
  /** In the chart, on the grid of tiles. */
  readonly rectangle: ChartRectangle;
  /** In the solid's local metres. */
  readonly bounds: Bounds;
  /** An estimate that errs high over any few tiles, though one tile alone may have more. */
  readonly triangles: number;
}

const estimateTriangles = (piece: readonly ChartPoint[]): number =>
  Math.ceil(
    areaOf(piece) * TRIANGLES_PER_SQUARE_METRE +
      perimeterOf(piece) * TRIANGLES_PER_CUT_METRE +
      TRIANGLES_PER_PIECE,
  );

/** A sliver along the far side of `within` stays in it, or it would pass for the tile beyond. */
function tilesAround(points: readonly ChartPoint[], within?: ChartRectangle): ChartRectangle {
  const { min, max } = rectangleAround(points);
  const first = min.map((metres, axis) =>
    Math.min(
      Math.floor((metres + CHART_TOLERANCE_METRES) / TILE_METRES),
      (within?.max[axis] ?? Infinity) / TILE_METRES - 1,
    ),
  );
  const end = max.map((metres) => Math.ceil((metres - CHART_TOLERANCE_METRES) / TILE_METRES));
  return {
    min: first.map((tile) => tile * TILE_METRES),
    max: end.map((tile, axis) => Math.max(tile, first[axis] + 1) * TILE_METRES),
  };
}

/** The smallest block that holds what the facets have in the rectangle, or all of them. None, if that is nothing. */
export function blocksOf(facets: readonly Facet[], within?: ChartRectangle): TileBlock[] {
  const sides = within ? sidesOf(within) : [];
  const pieces = facets.map((facet) => clipConvex(facet.corners, sides));
  const corners = pieces.flat();
  if (corners.length === 0) return [];
  return [
    {
      facets: facets.filter((_, at) => pieces[at].length > 0),
      rectangle: tilesAround(corners, within),
      bounds: boundsOfPositions(corners.flatMap(localPositionOf)),
      triangles: pieces.reduce((sum, piece) => sum + (piece.length > 0 ? estimateTriangles(piece) : 0), 0),
    },
  ];
}

export const isOneTile = ({ rectangle: { min, max } }: TileBlock): boolean =>
  max[0] - min[0] === TILE_METRES && max[1] - min[1] === TILE_METRES;

export function halvesOf({ facets, rectangle: { min, max } }: TileBlock): TileBlock[] {
  const axis = max[0] - min[0] >= max[1] - min[1] ? 0 : 1;
  const middle = Math.floor((min[axis] + max[axis]) / 2 / TILE_METRES) * TILE_METRES;
  return [
    ...blocksOf(facets, { min, max: max.with(axis, middle) }),
    ...blocksOf(facets, { min: min.with(axis, middle), max }),
  ];
}
