import {
  boundsOfPoints,
  boundsOfPositions,
  cornersOfBounds,
  sizeOf,
  unionOf,
  type Bounds,
} from '../../math/bounds.ts';
import { cross, dot, length, normalise, scale, subtract, vectorAt, type Vec3 } from '../../math/vector.ts';
import { outlineAround, type Extent } from '../outline.ts';
import type { Body } from './body.ts';
import type { Floor } from './cells.ts';
import { inclineOf, planOf, type Obstacle } from './obstacle.ts';
import { recastGround } from './recast-ground.ts';

// A model has no convex pieces, only triangles, and often far too many to trim one by one. Recast finds
// the ground on them as a few large polygons, which are then trimmed like any other floor.

const VOXEL_METRES = 0.1;
const VOXEL_HEIGHT_METRES = 0.04;
const MOST_VOXELS_ACROSS = 256;
const MOST_VOXELS_HIGH = 8000;
/** Recast leaves its border bare, so it is given more than the tile. */
export const BORDER_METRES = 1;
/** How far Recast's ground may lie from the triangles. */
const ROUGHNESS_METRES = 0.15;
/** Triangles smaller than this block as the box around all that are in one cube of this size. */
const GRAIN_METRES = 0.12;

export const TRIANGLE_FACES = [{ corners: [0, 1, 2] }, { corners: [2, 1, 0] }];
const UPRIGHT_EDGES = [0, 1, 4, 5].map((corner) => ({ corners: [corner, corner + 2] }));

/** `triangles` has nine numbers for each. */
export function obstaclesOfTriangles(triangles: readonly number[], id: string): Obstacle[] {
  const obstacles: Obstacle[] = [];
  const grains = new Map<string, Bounds>();
  for (let at = 0; at < triangles.length; at += 9) {
    const corners = [vectorAt(triangles, at), vectorAt(triangles, at + 3), vectorAt(triangles, at + 6)];
    const bounds = boundsOfPoints(corners);
    if (Math.max(...sizeOf(bounds)) > GRAIN_METRES) {
      obstacles.push({ corners, faces: TRIANGLE_FACES, bounds, id });
      continue;
    }
    const key = bounds.min.map((part) => Math.floor(part / GRAIN_METRES)).join();
    grains.set(key, unionOf(grains.get(key) ?? bounds, bounds));
  }
  for (const bounds of grains.values())
    obstacles.push({ corners: cornersOfBounds(bounds), faces: UPRIGHT_EDGES, bounds, id });
  return obstacles;
}

export async function floorsOfTriangles(
  triangles: readonly number[],
  extent: Extent,
  body: Body,
): Promise<Floor[]> {
  if (triangles.length === 0) return [];
  const { min, max } = boundsOfPositions(triangles);
  // Recast works in floats, so it gets small numbers.
  const origin: Vec3 = [extent[0] - BORDER_METRES, min[1] - 1, extent[1] - BORDER_METRES];
  const [across, high] = [extent[2] - extent[0] + 2 * BORDER_METRES, max[1] - min[1] + 2];
  const positions = Float32Array.from(triangles, (value, at) => value - origin[at % 3]);
  const ch = Math.max(VOXEL_HEIGHT_METRES, high / MOST_VOXELS_HIGH);
  const cs = Math.max(VOXEL_METRES, across / MOST_VOXELS_ACROSS);
  const ground = await recastGround(
    positions,
    upwardIndices(positions),
    { size: [across, high, across], width: cs, height: ch },
    {
      slope: body.player.slope,
      height: Math.max(Math.floor(body.height / ch), 3),
      climb: Math.ceil(Math.max(body.step, 2.5 * cs) / ch),
    },
  );
  return ground.flatMap((triangle) => {
    const corners = triangle.map(([x, y, z]): Vec3 => [x + origin[0], y + origin[1] - 2 * ch, z + origin[2]]);
    const facing = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]));
    if (Math.abs(facing[1]) <= 0.2 * length(facing)) return [];
    const normal = normalise(scale(facing, Math.sign(facing[1])));
    const incline = inclineOf({ normal, offset: dot(normal, corners[0]) });
    return { outline: outlineAround(corners.map(planOf)), incline, roughness: ROUGHNESS_METRES };
  });
}

/** A triangle holds a player up whichever way it faces. */
function upwardIndices(positions: Float32Array): Uint32Array {
  const indices = new Uint32Array(positions.length / 3);
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, 3 * (at + corner)));
    indices.set(
      cross(subtract(b, a), subtract(c, a))[1] >= 0 ? [at, at + 1, at + 2] : [at, at + 2, at + 1],
      at,
    );
  }
  return indices;
}
