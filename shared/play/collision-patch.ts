import { piecesOf } from '../carving/pieces-of.ts';
import { rampPiecesOf } from '../carving/ramp-pieces.ts';
import { BOX_FLOATS, forEachTriangle } from '../geometry/shape.ts';
import { cornersOf, type Bounds } from '../math/bounds.ts';
import { polyhedronOf } from '../math/convex.ts';
import type { Plane } from '../math/plane.ts';
import { IDENTITY, unrotate } from '../math/rotation.ts';
import { add, AXES, length, multiply, perAxis, subtract, vectorAt, ZERO, type Vec3 } from '../math/vector.ts';
import type { World } from '../residency/world.ts';
import { pieceOfBounds } from '../solids/box-faces.ts';
import { findKind, kindOf } from '../solids/kinds.ts';
import { isMesh } from '../solids/mesh.ts';
import type { SizedSolid, Solid } from '../solids/solid.ts';
import { isTerrain, type Terrain } from '../solids/terrain.ts';
import { groundWithin } from '../terrain/ground-mesh.ts';

/** A cube in a solid's local space. */
export interface Window {
  readonly centre: Vec3;
  readonly halfSize: number;
}

/** What the player can touch of one solid. Its points are in local space, measured from the window's centre if it has one. */
export interface CollisionPatch {
  /** Absent if the patch is the whole solid. */
  readonly window?: Window;
  /** The corners of convex pieces. */
  readonly hulls: readonly Float32Array[];
  /** Nine numbers to a triangle. */
  readonly triangles?: Float32Array;
}

/** Rapier works in 32 bits, so a solid that reaches farther than this from its position is given in part. */
const WHOLE_METRES = 6;
/** How far the ground under the player may stray from a terrain's formula. */
const GROUND_METRES = 0.01;
const SHEET_METRES = 0.001;
/** With more planes than this, corners are quicker read from the surface than worked out. */
const MANY_PLANES = 64;

/** From the analytic form, a terrain's formula or a model's full detail. */
export function collisionPatchOf(
  world: World,
  slot: number,
  solid: Solid,
  window: Window,
  stairsAsRamps: boolean,
): CollisionPatch {
  if (isMesh(solid)) return modelPatch(world, slot, solid, window);
  if (isTerrain(solid)) return terrainPatch(solid, window);
  const { centre, halfSize } = world.boxOf(solid);
  const isWhole = length(subtract(centre, solid.position)) + length(halfSize) <= WHOLE_METRES;
  let pieces: readonly (readonly Plane[])[] = piecesOf(solid);
  if (
    isWhole &&
    solid.size &&
    pieces.length === 1 &&
    pieces[0].length > MANY_PLANES &&
    !solid.cuts &&
    !solid.clips
  ) {
    return { hulls: [Float32Array.from(findKind(solid.kind)!.surface(solid as SizedSolid).positions)] };
  }
  if (kindOf(solid).sheet) pieces = pieces.map((piece) => piece.map(thickened));
  if (stairsAsRamps && solid.kind === 'stairs') pieces = rampPiecesOf(solid);

  const from = isWhole ? ZERO : window.centre;
  const sides = isWhole ? [] : pieceOfBounds(boundsOf(window));
  const hulls = pieces.flatMap((piece) => {
    const hull = polyhedronOf([...sides, ...piece]);
    return typeof hull === 'string' ? [] : [flat(hull.corners.map((corner) => subtract(corner, from)))];
  });
  return { window: isWhole ? undefined : window, hulls };
}

const thickened = ({ normal, offset }: Plane): Plane => ({
  normal,
  offset: normal[1] < 0 ? offset + SHEET_METRES : offset,
});

const flat = (points: readonly Vec3[]): Float32Array => Float32Array.from(points.flat());

const boundsOf = ({ centre, halfSize }: Window): Bounds => ({
  min: perAxis((axis) => centre[axis] - halfSize),
  max: perAxis((axis) => centre[axis] + halfSize),
});

function terrainPatch(terrain: Terrain, window: Window): CollisionPatch {
  const mesh = groundWithin(terrain, boundsOf(window), GROUND_METRES);
  const corners =
    mesh && Array.from(mesh.indices, (at) => subtract(vectorAt(mesh.positions, 3 * at), window.centre));
  return { window, hulls: [], triangles: corners && flat(corners) };
}

/** A model that could not be read is its box, as it is drawn. */
function modelPatch(world: World, slot: number, solid: Solid, window: Window): CollisionPatch {
  const { basis, centre, halfSize } = world.boxOf(solid);
  const offset = subtract(unrotate(basis, subtract(centre, solid.position)), window.centre);
  const shape = world.shapeAt(slot)?.shape;
  if (!shape) return { window, hulls: [flat(cornersOf({ centre: offset, basis: IDENTITY, halfSize }))] };

  const { boxes } = shape.clusters;
  const corners: number[] = [];
  for (let meshlet = 0; meshlet < shape.meshletCount; meshlet++) {
    const at = meshlet * BOX_FLOATS;
    const isNear = AXES.every(
      (axis) =>
        boxes[at + axis] * halfSize[axis] + offset[axis] <= window.halfSize &&
        boxes[at + 3 + axis] * halfSize[axis] + offset[axis] >= -window.halfSize,
    );
    if (!isNear) continue;
    forEachTriangle(shape, meshlet, (a, b, c) => {
      for (const corner of [a, b, c]) corners.push(...add(multiply(corner, halfSize), offset));
    });
  }
  return { window, hulls: [], triangles: corners.length > 0 ? Float32Array.from(corners) : undefined };
}
