import { buildShape, prototypeOf } from '../../geometry/build-shape.ts';
import { hierarchyOfLevels } from '../../geometry/coarse-hierarchy.ts';
import { packShape, unitFrameOf } from '../../geometry/pack-shape.ts';
import { forEachTriangle, type Shape } from '../../geometry/shape.ts';
import { newSolid } from '../../level/new-solid.ts';
import { boundsOfPositions, centredBounds } from '../../math/bounds.ts';
import { heightAbove, planeThrough } from '../../math/plane.ts';
import { basisFromRotation, unrotate } from '../../math/rotation.ts';
import { distance, multiply, perAxis, subtract, ZERO, type Vec3 } from '../../math/vector.ts';
import { nickedBox } from '../../residency/testing/worlds.ts';
import { findKind } from '../../solids/kinds.ts';
import type { SizedSolid } from '../../solids/solid.ts';
import { NO_EDGES, SurfaceBuilder } from '../../solids/surface.ts';
import type { DetailCandidate, DetailedSolid } from '../candidate.ts';

/** A lumpy torus with no edge coordinates and no kind to unroll it, as an imported model is. */
function modelShape(): Shape {
  const [around, across] = [36, 18];
  const builder = new SurfaceBuilder(['model']);
  for (let vertex = 0; vertex < around * across; vertex++) {
    const a = (2 * Math.PI * Math.floor(vertex / across)) / around;
    const b = (2 * Math.PI * vertex) / across;
    const normal: Vec3 = [Math.cos(a) * Math.cos(b), Math.sin(b), -Math.sin(a) * Math.cos(b)];
    const tube = 0.3 + 0.03 * Math.sin(5 * a);
    const centre = [0.65 * Math.cos(a), 0, -0.65 * Math.sin(a)];
    builder.vertex(
      perAxis((axis) => centre[axis] + tube * normal[axis]),
      normal,
      NO_EDGES,
    );
  }
  const at = (a: number, b: number): number => (a % around) * across + (b % across);
  for (let a = 0; a < around; a++) {
    for (let b = 0; b < across; b++) {
      builder.fan('model', [at(a, b), at(a + 1, b), at(a + 1, b + 1), at(a, b + 1)]);
    }
  }
  return packShape(hierarchyOfLevels(builder.finish(), []), centredBounds([2, 0.7, 2]));
}

/** A solid of a kind, or else the model, at the origin. */
export function specimen(kind: string, size: Vec3, sides = 32): DetailedSolid {
  const fitted: Vec3 = findKind(kind)?.sheet ? [size[0], 0, size[2]] : size;
  const thickness = Math.min(...size) / 4;
  const solid = newSolid(findKind(kind) ? kind : 'mesh', {
    id: kind,
    size: fitted,
    planes: nickedBox(size),
    sides,
    thickness,
    slab: thickness,
  }) as SizedSolid;
  const { halfSize } = unitFrameOf(centredBounds(solid.size));
  const shape = findKind(kind) ? buildShape(prototypeOf(solid)) : modelShape();
  return { slot: 0, solid, shape, box: { centre: ZERO, basis: basisFromRotation(ZERO), halfSize } };
}

/** In the solid's local metres. */
export function trianglesOf({ shape, box }: DetailedSolid, cluster: number): Vec3[][] {
  const triangles: Vec3[][] = [];
  forEachTriangle(shape, cluster, (a, b, c) => {
    triangles.push([a, b, c].map((corner) => multiply(corner, box.halfSize)));
  });
  return triangles;
}

export const meshletsOf = (owner: DetailedSolid): DetailCandidate[] =>
  Array.from({ length: owner.shape.meshletCount }, (_, cluster) => ({ owner, cluster, distance: 0 }));

/** The meshlets with a triangle turned toward the eye. */
export function candidatesOf(owner: DetailedSolid, worldEye: Vec3): DetailCandidate[] {
  const eye = unrotate(owner.box.basis, subtract(worldEye, owner.box.centre));
  return meshletsOf(owner).flatMap(({ cluster }) => {
    const triangles = trianglesOf(owner, cluster);
    if (triangles.every(([a, b, c]) => heightAbove(planeThrough(a, b, c), eye) <= 0)) return [];
    const { min, max } = boundsOfPositions(triangles.flat(2));
    const nearest = perAxis((axis) => Math.min(Math.max(eye[axis], min[axis]), max[axis]));
    return [{ owner, cluster, distance: distance(eye, nearest) }];
  });
}
