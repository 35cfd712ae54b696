import { boundsMeet, boundsOfPoints } from '../math/bounds.ts';
import { heightAbove } from '../math/plane.ts';
import { enterConvex, pointAlong } from '../math/ray.ts';
import type { Vec3 } from '../math/vector.ts';
import { blocks, isSeen, type Solid } from '../solids/solid.ts';
import type { LevelIndex } from './level-index.ts';
import { worldPiecesOf } from './pieces.ts';

export interface Strike {
  readonly distance: number;
  readonly normal: Vec3;
  readonly solid: Solid;
}

const ON_SURFACE_METRES = 1e-5;

/** Whether the point is in, or on, a solid that `counts`. */
export function isCovered(
  index: LevelIndex,
  point: Vec3,
  counts: (solid: Solid) => boolean = isSeen,
): boolean {
  return index
    .near({ min: point, max: point }, ON_SURFACE_METRES)
    .some(
      ({ solid }) =>
        counts(solid) &&
        worldPiecesOf(solid).some(({ faces }) =>
          faces.every(({ side }) => heightAbove(side, point) <= ON_SURFACE_METRES),
        ),
    );
}

/** The first thing that would stop a player along a ray. */
export function strike(index: LevelIndex, origin: Vec3, direction: Vec3, most: number): Strike | undefined {
  const ray = { origin, direction };
  const bounds = boundsOfPoints([origin, pointAlong(ray, most)]);
  let first: Strike | undefined;
  for (const { solid } of index.near(bounds)) {
    for (const piece of blocks(solid) ? worldPiecesOf(solid) : []) {
      const entry =
        boundsMeet(piece.bounds, bounds) &&
        enterConvex(
          ray,
          piece.faces.map(({ side }) => side),
        );
      if (entry && entry.distance < (first?.distance ?? most))
        first = { distance: entry.distance, normal: entry.side.normal, solid };
    }
  }
  return first;
}
