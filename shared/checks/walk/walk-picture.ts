import type { Vec3 } from '../../math/vector.ts';
import { heightOn } from './obstacle.ts';
import type { Reach } from './reach.ts';

export const PICTURE_FLOATS = 4;

/** The navigation mesh as triangles. Each corner is x, y and z from `origin`, then 1 if it is reached. */
export interface WalkPicture {
  readonly origin: Vec3;
  readonly corners: Float32Array;
}

export function pictureOf({ tiles, reached }: Reach, origin: Vec3): WalkPicture {
  const floats: number[] = [];
  for (const { islands } of tiles) {
    for (const island of islands) {
      const flag = Number(reached.has(island));
      for (const { outline, incline, roughness = 0, piece } of island.cells) {
        if (piece?.hidden) continue;
        for (let at = 2; at < outline.length; at++) {
          for (const point of [outline[0], outline[at], outline[at - 1]])
            floats.push(
              point[0] - origin[0],
              heightOn(incline, point) + roughness / 2 - origin[1],
              point[1] - origin[2],
              flag,
            );
        }
      }
    }
  }
  return { origin, corners: Float32Array.from(floats) };
}
