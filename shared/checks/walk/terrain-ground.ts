import { boundsOfBox, boundsOfPoints, boxOfBounds, type Bounds } from '../../math/bounds.ts';
import { planeThrough } from '../../math/plane.ts';
import { basisFromRotation, rotate, unrotate } from '../../math/rotation.ts';
import { add, subtract, vectorAt, type Vec3 } from '../../math/vector.ts';
import type { Terrain } from '../../solids/terrain.ts';
import { groundWithin } from '../../terrain/ground-mesh.ts';
import { outlineAround } from '../outline.ts';
import type { Body } from './body.ts';
import type { Floor } from './cells.ts';
import { TRIANGLE_FACES } from './loose-triangles.ts';
import { inclineOf, planOf, type Obstacle } from './obstacle.ts';

/** How far a tile's triangles may lie from the ground field. */
export const TERRAIN_METRES = 0.1;

/** A terrain's triangles are few and meet exactly, so each is a floor or a wall as it stands. */
export function groundOfTerrain(
  terrain: Terrain,
  bounds: Bounds,
  body: Body,
): { floors: Floor[]; triangles: Obstacle[] } {
  const basis = basisFromRotation(terrain.rotation);
  const { centre, basis: axes, halfSize } = boxOfBounds(bounds);
  const toLocal = (vector: Vec3): Vec3 => unrotate(basis, vector);
  const local = boundsOfBox({
    centre: toLocal(subtract(centre, terrain.position)),
    basis: [toLocal(axes[0]), toLocal(axes[1]), toLocal(axes[2])],
    halfSize,
  });
  const mesh = groundWithin(terrain, local, TERRAIN_METRES);
  const floors: Floor[] = [];
  const triangles: Obstacle[] = [];
  for (let at = 0; mesh && at < mesh.indices.length; at += 3) {
    const corners = [0, 1, 2].map((corner) =>
      add(terrain.position, rotate(basis, vectorAt(mesh.positions, 3 * mesh.indices[at + corner]))),
    );
    const plane = planeThrough(corners[0], corners[1], corners[2]);
    const triangle = { corners, faces: TRIANGLE_FACES, bounds: boundsOfPoints(corners), id: terrain.id };
    triangles.push(triangle);
    if (plane.normal[1] < body.leastUp) continue;
    const outline = outlineAround(corners.map(planOf));
    floors.push({ outline, incline: inclineOf(plane), roughness: TERRAIN_METRES, piece: triangle });
  }
  return { floors, triangles };
}
